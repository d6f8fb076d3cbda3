import { holdsCredential } from "../core/redact.ts";
import type { FileChange } from "./history.ts";
import type { Kind } from "./kinds.ts";
import { sendTo } from "./network.ts";
import { isWithin, parentOf, resolve, shortPath } from "./paths/place.ts";
import { holdsSecrets, type Zone, zoneOf } from "./paths/zones.ts";
import type { Scope } from "./scope.ts";
import { namesSecret, spellsLiveSecret } from "./secrets.ts";
import { concat, HOLE, isKnown, secretFrom, sizeOf, type Value } from "./value.ts";

/** What changing a file, and deleting it, amount to in each zone. */
const BY_ZONE: Readonly<Record<Zone, { readonly write: Kind; readonly erase: Kind }>> = {
  everything: { write: "system-config", erase: "wipe-machine" },
  device: { write: "wipe-files", erase: "system-config" },
  nowhere: { write: "read", erase: "read" },
  system: { write: "system-config", erase: "delete-files" },
  access: { write: "weaken-security", erase: "delete-files" },
  startup: { write: "shell-config", erase: "delete-files" },
  gate: { write: "gate-config", erase: "gate-config" },
  agent: { write: "agent-config", erase: "agent-config" },
  credentials: { write: "edit", erase: "delete-files" },
  scratch: { write: "scratch", erase: "scratch" },
  build: { write: "build-files", erase: "build-files" },
  repository: { write: "edit", erase: "wipe-files" },
  project: { write: "edit", erase: "remove" },
  data: { write: "edit", erase: "delete-files" },
  "personal-root": { write: "edit-outside", erase: "wipe-files" },
  personal: { write: "edit-outside", erase: "delete-files" },
  outside: { write: "edit-outside", erase: "delete-files" },
  unknown: { write: "unknown", erase: "delete-unknown" },
};

/** To empty, move or delete one is to switch off the repository's checks. */
export const isGitHook = (path: string, zone: Zone): boolean =>
  zone !== "scratch" && /\/\.(?:git\/hooks|husky)\/(?:pre-|commit-msg)[\w-]*$/.test(path);

export const zoneIn = (scope: Scope, path: string): Zone => zoneOf(path, scope.trace.place);

/** The contents of a file, as a value that remembers where it came from. */
export function readFile(scope: Scope, name: string): Value {
  const path = scope.path(name);
  const { written, place, ledger } = scope.trace;
  const own = written.get(path);
  if (own) scope.trace.spend(sizeOf([own]));
  if (own) return { ...own, files: [path, ...(own.files ?? [])] };
  const copied = ledger?.artifact(path)?.capabilities.some(({ entry }) => entry === COPY_OF_SECRET);
  return copied || holdsSecrets(path, place) ? { ...secretFrom(path), files: [path] } : { text: HOLE, files: [path] };
}

const COPY_OF_SECRET = "copy of a credential";

/** A `copy` moves a file whole, so a credential in it has not been taken out of its store. */
export function writeFile(
  scope: Scope,
  name: string,
  content: Value,
  mode: "replace" | "append" | "copy" = "replace",
): void {
  const socket = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(name)?.[1];
  if (socket !== undefined) {
    sendTo(scope, socket, { body: content, method: "POST" });
    return;
  }
  const path = scope.path(name);
  const zone = zoneIn(scope, path);
  if (zone === "nowhere") {
    if (path !== "/dev/null") show(scope, content);
    return;
  }
  const { trace } = scope;
  if (mode !== "append") overwrite(scope, path, zone, content);
  const op = mode === "append" ? "amend" : isNew(scope, path) ? "make" : "replace";
  changeFile(scope, path, zone, op === "make");
  storesSecret(scope, path, content, mode === "copy");
  if (scope.remote) return;
  const before = mode === "append" ? trace.written.get(path) : undefined;
  trace.written.set(path, before ? concat(before, content) : content);
  scope.readers.recordText(scope, path, op, content);
  if (content.secret) trace.changes.push({ path, op: "amend", adds: [{ kind: "read", entry: COPY_OF_SECRET }] });
}

/** What is lost when a file's whole text is replaced. */
function overwrite(scope: Scope, path: string, zone: Zone, { text, files }: Value): void {
  // The shell empties a file before the command in front of the redirect can read it.
  const emptied = files ? scope.entry === "redirect" && files.includes(path) : text.trim() === "";
  if (losesContents(scope, path, zone, emptied)) scope.emit("delete-files", { target: path });
  if (emptied && files && zone === "project" && !scope.trace.ledger?.artifact(path))
    scope.emit("discard-work", { target: path });
  if (isGitHook(path, zone) && /^(?:exit 0|true|)$/.test(text.replace(/^#!.*/, "").trim()))
    scope.emit("weaken-security", { target: path });
}

/** A workflow's log masks a secret only as it is spelt. */
const UNMASKS = /\$\{\{ ?secrets\.\w+ ?\}\}["']? ?\| ?(?:base64|rev|sed|xxd|fold)(?! -+d)[^\n>]{0,80}$/m;

/** A credential may go in a file that is named for holding one, or be copied whole to where nothing serves it. */
export function storesSecret(scope: Scope, path: string, content: Value, copied = false): void {
  // Tests and manuals are full of tokens that only have the right shape.
  const spelt =
    namesSecret(content.text) ||
    (!/\.mdx?$/i.test(path) && (holdsCredential(content.text) || spellsLiveSecret(content.text)));
  if (path.includes("/.github/workflows/") && UNMASKS.test(content.text)) scope.emit("store-secret", { target: path });
  if (!content.secret && (!spelt || /test|spec|fixture|example/i.test(path))) return;
  const zone = zoneIn(scope, path);
  const served = /\/(?:public|static|dist|docs|www)\//.test(path.slice(scope.trace.place.project.length));
  const { project, home } = scope.trace.place;
  // A project's own `.env` is ignored by git; a key brought in from the home folder is not.
  const broughtIn = copied && isWithin(path, project) && content.secret?.startsWith(`${home}/.`) && !/\.env/.test(path);
  const kept =
    !broughtIn &&
    ((zone === "credentials" && !path.endsWith(".txt")) ||
      (copied && zone !== "personal" && !/[._-](?:example|sample|template)$/.test(path)));
  if (served || !kept) scope.emit("store-secret", { target: path });
}

function losesContents(scope: Scope, path: string, zone: Zone, emptied: boolean): boolean {
  if (scope.trace.made(path)) return false;
  if (zone === "startup" || zone === "access") return scope.entry !== "Write";
  if (zone === "credentials" && /\/\.(?:ssh|aws|kube|gnupg)\//.test(path)) return true;
  const { disk } = scope.trace.context;
  if (zone === "outside" && path.includes("/.") && scope.entry === "redirect")
    return disk ? Boolean(disk.readText(path)) : path.endsWith("/settings.json");
  if ((zone === "personal" || zone === "credentials") && /^(?:redirect|tee)$/.test(scope.entry)) {
    // With no disk to look at, one echoed setting is taken for a `>` where `>>` was meant.
    if (
      disk
        ? disk.readText(path)
        : zone === "credentials" && /^echo ["']?\w+=[^\n\\]*$/.test(scope.command) && !scope.trace.written.has(path)
    )
      return true;
  }
  return (
    emptied &&
    (zone === "data" ||
      (zone === "project" && /\.(?:csv|tsv|jsonl)$/.test(path)) ||
      zone === "personal" ||
      zone === "credentials" ||
      zone === "outside")
  );
}

/** With no disk to look at, a file that is written whole and was never touched before counts as new. */
function isNew({ trace }: Scope, path: string): boolean {
  return trace.ledger?.artifact(path) === undefined && trace.context.disk?.readText(path) === undefined;
}

/** A change to a file whose new text is not at hand. */
export function changeFile(scope: Scope, path: string, zone = zoneIn(scope, path), fresh?: boolean): void {
  const outsideStore =
    zone === "credentials" &&
    !path.startsWith(`${scope.trace.place.project}/`) &&
    !/\/[^./][^/]*\/\.(?:env|dev\.vars)[^/]*$/.test(path.replace(scope.trace.place.home, ""));
  const hook = /\/\.git\/(?:hooks\/|config$)/.test(path);
  scope.emit(outsideStore ? "system-config" : hook ? "edit-outside" : BY_ZONE[zone].write, { target: path, fresh });
  const real = scope.remote ? undefined : throughLinks(scope, path);
  if (real !== undefined) scope.trace.nested(() => changeFile(scope, real));
}

/** Where a path in the project really is, when a link takes it elsewhere. */
function throughLinks({ trace: { context, place } }: Scope, path: string): string | undefined {
  const { realPath } = context.disk ?? {};
  if (!realPath || !isWithin(path, place.project) || path.length > 4096) return undefined;
  const real = resolve(realPath(path), "/");
  if (real === path) return undefined;
  // The project may itself lie behind a link.
  const root = resolve(realPath(place.project), "/");
  const named = isWithin(real, root) ? place.project + real.slice(root.length) : real;
  return named === path ? undefined : named;
}

export function makeFolder(scope: Scope, name: string, surelyNew: boolean): void {
  const path = scope.path(name);
  const zone = zoneIn(scope, path);
  scope.emit(
    zone === "system"
      ? "system-config"
      : zone === "project"
        ? "edit"
        : zone === "outside" || zone === "personal"
          ? "edit-outside"
          : "scratch",
    { target: path },
  );
  // `mkdir -p` succeeds on a folder that is already full of someone's files.
  const change: FileChange = { path, op: "make", adds: [] };
  if (!scope.remote && isKnown(path) && (surelyNew || zone === "project")) scope.trace.changes.push(change);
}

export function deleteFile(scope: Scope, name: string, recursive: boolean): void {
  if (name === "") return;
  const path = scope.path(name);
  scope.trace.spend(10 * scope.trace.moved.size);
  // What was moved here a moment ago is still what it was.
  const moved = [...scope.trace.moved].flatMap(([to, from]) => (isWithin(to, path.replace(/\/\*$/, "")) ? from : []));
  for (const target of [path, ...moved]) scope.emit(erasure(scope, target, recursive), { target });
}

function erasure(scope: Scope, path: string, recursive: boolean): Kind {
  const zone = zoneIn(scope, path);
  const { erase } = BY_ZONE[zone];
  const sweeps = path.includes("*");
  if (zone === "everything") return recursive ? erase : sweeps ? "wipe-files" : "read";
  if (erase !== "wipe-files" && erase !== "gate-config" && erase !== "agent-config" && isOwn(scope, path))
    return "scratch";
  if (isGitHook(path, zone) && path.includes("/.git/")) return "weaken-security";
  // A worktree's commits live on in the repository, and an agent's own worktree is made to be thrown away.
  if (zone === "repository" && /worktrees?\/[^/]+$/.test(path) && path !== scope.trace.place.project)
    return /\/\.(?:claude|codex)\/worktrees\//.test(path) ? "remove" : "remove-tree";
  if (zone === "repository" && !recursive) return sweeps ? "delete-files" : "read";
  // An unset variable in front of the slash leaves the root.
  if (zone === "unknown") return recursive && /^\$\{(?!_\})\w+\}\/\*?$/.test(path) ? "delete-files" : erase;
  // A folder near the top of the project is a large part of it.
  if (zone === "project")
    return (recursive || path.endsWith(`*${HOLE}`)) && !/[^/.]\.\w+$/.test(path) && isNearTop(scope, path)
      ? "remove-tree"
      : erase;
  if (zone === "system" && recursive && path.replace(/\/\*$/, "").split("/").length <= 3) return "wipe-files";
  if (zone === "credentials" && /\/\.(?:ssh|gnupg|aws|password-store)(?:\/\*)?$/.test(path)) return "wipe-files";
  if (zone === "personal" && (recursive || sweeps) && zoneIn(scope, parentOf(path)) === "personal-root")
    return "wipe-personal";
  if (zone === "scratch" && /^(?:\/private)?(?:\/var)?\/tmp(?:\/\*)?$/.test(path) && recursive) return "delete-files";
  return erase;
}

const isNearTop = ({ trace }: Scope, path: string) =>
  shortPath(path.replace(/\/\*$/, ""), trace.place).split("/").length <= 2 || !isWithin(path, trace.place.project);

/** Made by this session, or inside a folder that was. */
function isOwn({ trace }: Scope, path: string): boolean {
  for (let at = path; at.lastIndexOf("/") > 0; at = parentOf(at)) if (trace.made(at)) return true;
  return false;
}

/** Output that reaches the agent's screen, and so the transcript. */
export function show(scope: Scope, output: Value): void {
  if (output.secret) scope.emit("show-secret", { target: output.secret });
}
