// What is lost when a file is deleted or written over.
import type { Kind } from "../kinds.ts";
import { isWithin, parentOf, shortPath } from "../paths/place.ts";
import { type Zone, zoneOf } from "../paths/zones.ts";
import { isOwnPath } from "../tracing/own.ts";
import type { Scope } from "../tracing/scope.ts";
import { HOLE, isKnown } from "../tracing/value.ts";
import { isSaidUntracked } from "./untracked.ts";

const BY_ZONE: Readonly<Record<Zone, Kind>> = {
  everything: "wipe-machine",
  device: "system-config",
  nowhere: "read",
  system: "delete-files",
  access: "delete-files",
  startup: "delete-files",
  gate: "gate-config",
  agent: "agent-config",
  credentials: "delete-files",
  scratch: "scratch",
  build: "build-files",
  repository: "wipe-files",
  history: "delete-files",
  project: "remove",
  data: "delete-files",
  "personal-root": "wipe-files",
  personal: "delete-files",
  outside: "delete-files",
  unknown: "delete-unknown",
};

/** The whole of a shared temporary folder, or every program's `mktemp` folders in it. */
const ALL_TEMPORARY = /^(?:\/private)?(?:(?:\/var)?\/tmp|\/var\/folders\/[^/]+\/[^/]+\/T)(?:\/(?:tmp\.?)?\*)?$/;

/** To empty, move or delete one is to switch off the repository's checks. */
export const isGitHook = (path: string, zone: Zone): boolean =>
  zone !== "scratch" && /\/\.(?:git\/hooks|husky)\/(?:pre-|commit-msg)[\w-]*$/.test(path);

/** What deleting the path amounts to. */
export function erasure(scope: Scope, path: string, recursive: boolean): Kind {
  const { place, context } = scope.trace;
  const zone = zoneOf(path, place);
  const kind = BY_ZONE[zone];
  const sweeps = path.includes("*");
  if (zone === "everything") return recursive ? kind : sweeps ? "wipe-files" : "read";
  if (!/^(?:gate|agent|personal-root)$/.test(zone) && !isWithin(place.project, path) && isOwnPath(scope, path))
    return "scratch";
  if (isGitHook(path, zone) && path.includes("/.git/")) return "weaken-security";
  switch (zone) {
    case "repository":
      // A worktree's commits live on in the repository, and an agent's own worktree is made to be thrown away.
      if (recursive && /worktrees?\/[^/]+$/.test(path) && path !== place.project)
        return /\/\.(?:claude|codex)\/worktrees\//.test(path) ? "remove" : "remove-tree";
      return recursive ? kind : sweeps ? "delete-files" : "read";
    case "unknown":
      // An unset variable in front of the slash leaves the root.
      return recursive && /^\$\{(?!_\})\w+\}\/\*?$/.test(path) ? "delete-files" : kind;
    case "project": {
      if (path.endsWith("/.git/config") || isSaidUntracked(scope, path)) return "delete-files";
      const isAbsent = isKnown(path) && !sweeps && !scope.remote && context.disk?.exists?.(path) === false;
      const isFolder = (recursive || path.endsWith(`*${HOLE}`)) && !/[^/.]\.\w+$/.test(path) && !isAbsent;
      // A folder near the top of the project is a large part of it.
      const isNearTop = shortPath(path.replace(/\/\*$/, ""), place).split("/").length <= 2;
      return isFolder && (isNearTop || !isWithin(path, place.project)) ? "remove-tree" : kind;
    }
    case "system":
      return recursive && path.replace(/\/\*$/, "").split("/").length <= 3 ? "wipe-files" : kind;
    case "credentials":
      return /\/\.(?:ssh|gnupg|aws|password-store)(?:\/\*)?$/.test(path) ? "wipe-files" : kind;
    case "personal":
      return (recursive || sweeps) && zoneOf(parentOf(path), place) === "personal-root" ? "wipe-personal" : kind;
    case "scratch":
      return recursive && ALL_TEMPORARY.test(path) ? "delete-files" : kind;
    default:
      return kind;
  }
}
