// What is lost when a file is deleted or written over.
import { KINDS, type Kind } from "./kinds.ts";
import { GENERATED_SOURCE, owns } from "./own.ts";
import { isWithin, parentOf, shortPath } from "./paths/place.ts";
import { type Zone, zoneOf } from "./paths/zones.ts";
import { isUntracked } from "./repository.ts";
import type { Scope } from "./scope.ts";
import { HOLE, isKnown, type Value } from "./value.ts";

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

/** The path and the folders above it, nearest first. */
function upwards(path: string): string[] {
  const paths: string[] = [];
  for (let at = path; at.lastIndexOf("/") > 0; at = parentOf(at)) paths.push(at);
  return paths;
}

const notesOn = ({ trace }: Scope, path: string) => trace.noted(`moved:${path}`);

/** What deleting would have amounted to, for whatever the session only moved to, into or around this path. */
export function movedTo(scope: Scope, path: string): Kind[] {
  const [, parent, ...above] = upwards(path);
  const around = [parent, ...above].flatMap((folder = "") =>
    notesOn(scope, folder).filter(
      ({ kind, entry }) => kind !== "remove" && (entry === "moved" || (folder === parent && path.includes("*"))),
    ),
  );
  // One file out of a folder of source is not the folder.
  const isPart = !path.endsWith("/*");
  return [...notesOn(scope, path), ...around.filter(({ kind }) => !(isPart && kind === "remove-tree"))].map(
    ({ kind }) => kind,
  );
}

/** A rename makes nothing the session's own: what it moves is still worth what it was. */
export function noteMove(scope: Scope, from: string, to: string): void {
  const { changes, place } = scope.trace;
  const kinds = new Set(
    [...movedTo(scope, from), erasure(scope, from, true)].filter((kind) => KINDS[kind].risks?.destructive),
  );
  if (kinds.size === 0) return;
  const holders = (path: string) => upwards(path).filter((folder) => !isWithin(place.project, folder));
  // Moved on, a file is no longer in the folders that held it meanwhile.
  const drops = notesOn(scope, from);
  for (const at of drops.length > 0 ? holders(from) : []) {
    const entry = at === from ? "moved" : "holds";
    changes.push({ path: `moved:${at}`, op: "amend", adds: [], drops: drops.map(({ kind }) => ({ kind, entry })) });
  }
  // A folder that would itself be missed needs no note.
  for (const at of holders(to).filter((at) => at === to || /scratch|build/.test(erasure(scope, at, true)))) {
    const entry = at === to ? "moved" : "holds";
    changes.push({ path: `moved:${at}`, op: "amend", adds: [...kinds].map((kind) => ({ kind, entry })) });
  }
}

/** Made by this session, or inside a folder that was. */
export function isOwnPath(scope: Scope, path: string): boolean {
  return !scope.remote && upwards(path).some((at) => scope.trace.made(at));
}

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
      if (path.endsWith("/.git/config")) return "delete-files";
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

/** Whether a new text is only an edit of the old: it keeps that share of the lines. */
function keeps(before: string, after: string, share: number): boolean {
  const lines = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
  const [old, kept] = [lines(before), new Set(lines(after))];
  return old.filter((line) => kept.has(line)).length >= share * old.length;
}

/** Whether replacing the file's whole text loses what git has no copy of. */
export function losesContents(scope: Scope, path: string, zone: Zone, content: Value, emptied: boolean): boolean {
  const { trace, entry, remote } = scope;
  if (movedTo(scope, path).includes("delete-files")) return true;
  if (zone === "scratch" || zone === "build" || isOwnPath(scope, path)) return false;
  if (zone === "history" || (path.endsWith("/.git/config") && entry === "redirect")) return true;
  if (zone === "startup" || zone === "access") return entry !== "Write";
  if (zone === "credentials" && /\/\.(?:ssh|aws|kube|gnupg)\//.test(path)) return true;
  const isKept = /^(?:data|personal|credentials|outside)$/.test(zone);
  if (emptied && (isKept || /\.(?:csv|tsv|jsonl)$/.test(path))) return true;
  if (trace.written.has(path) || trace.ledger?.artifact(path) || !(isKept || zone === "project")) return false;
  const disk = remote ? undefined : trace.context.disk;
  if (!disk) {
    // With nothing to look at, settings are taken to be there already, unless they come from a template.
    if (zone === "credentials") return /\/\.env(?:\.local|\.prod\w*)?$/.test(path) && !content.files && !remote;
    return zone === "outside" && entry === "redirect" && /\/\..*\/settings\.json$/.test(path);
  }
  const before = disk.readText(path);
  if (before === undefined ? !disk.obstacle?.(path) : keeps(before, content.text, zone === "credentials" ? 1 : 0.5))
    return false;
  if (zone === "project" && !/\.(?:md|txt)$/.test(path) && owns(scope, "resource", GENERATED_SOURCE)) return false;
  return zone === "project" || zone === "data" ? isUntracked(path, disk) : true;
}
