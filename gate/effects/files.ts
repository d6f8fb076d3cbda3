import { holdsCredential } from "../core/redact.ts";
import { isConsequential, type Kind } from "./kinds.ts";
import { erasure, isGitHook, isOwnPath, losesContents, movedTo } from "./losses.ts";
import { sendTo } from "./network.ts";
import { baseName, isWithin, resolve } from "./paths/place.ts";
import { holdsSecrets, type Zone, zoneOf } from "./paths/zones.ts";
import type { Scope } from "./scope.ts";
import { namesSecret, spellsLiveSecret, spellsSecret } from "./secrets.ts";
import { concat, HOLE, isKnown, secretFrom, sizeOf, type Value } from "./value.ts";

/** What changing a file amounts to in each zone. */
const BY_ZONE: Readonly<Record<Zone, Kind>> = {
  everything: "system-config",
  device: "wipe-files",
  nowhere: "read",
  system: "system-config",
  access: "weaken-security",
  startup: "shell-config",
  gate: "gate-config",
  agent: "agent-config",
  credentials: "edit",
  scratch: "scratch",
  build: "build-files",
  repository: "edit",
  history: "discard-work",
  project: "edit",
  data: "edit",
  "personal-root": "edit-outside",
  personal: "edit-outside",
  outside: "edit-outside",
  unknown: "unknown",
};

export const zoneIn = (scope: Scope, path: string): Zone => zoneOf(path, scope.trace.place);

/** The contents of a file, as a value that remembers where it came from. */
export function readFile(scope: Scope, name: string): Value {
  const path = scope.path(name);
  const { written, place, ledger, context } = scope.trace;
  const own = written.get(path);
  if (own) scope.trace.spend(sizeOf([own]));
  if (own) return { ...own, files: [path, ...(own.files ?? [])] };
  const copied = ledger?.artifact(path)?.capabilities.some(({ entry }) => entry === COPY_OF_SECRET);
  // An agent's settings hold a key only now and then, so the file itself has to say.
  const isSpelt = () => zoneOf(path, place) === "agent" && spellsSecret(context.disk?.readText(path) ?? "");
  return copied || holdsSecrets(path, place) || (/\.(?:json|toml)$/.test(path) && isSpelt())
    ? { ...secretFrom(path), files: [path] }
    : { text: HOLE, files: [path] };
}

const COPY_OF_SECRET = "copy of a credential";

/** A `copy` or a `move` takes a file whole, so a credential in it has not been taken out of its store. */
export function writeFile(
  scope: Scope,
  name: string,
  content: Value,
  mode: "replace" | "append" | "copy" | "move" = "replace",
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
  const op =
    mode === "append"
      ? "amend"
      : mode !== "move" && isNew(scope, path, mode === "copy" ? content.files?.[0] : undefined)
        ? "make"
        : "replace";
  changeFile(scope, path, zone);
  storesSecret(scope, path, content, mode === "copy" || mode === "move");
  if (scope.remote) return;
  const before = mode === "append" ? trace.written.get(path) : undefined;
  trace.written.set(path, before ? concat(before, content) : content);
  scope.readers.recordText(scope, path, op, content);
  if (content.secret) trace.changes.push({ path, op: "amend", adds: [{ kind: "read", entry: COPY_OF_SECRET }] });
}

function overwrite(scope: Scope, path: string, zone: Zone, content: Value): void {
  const { text, files } = content;
  // The shell empties a file before the command in front of the redirect can read it.
  const emptied = files ? scope.entry === "redirect" && files.includes(path) : text.trim() === "";
  if (emptied && path.includes("*")) deleteFile(scope, path, path.endsWith("/*"));
  else if (losesContents(scope, path, zone, content, emptied)) scope.emit("delete-files", { target: path });
  else if (emptied && files && zone === "project" && !scope.trace.ledger?.artifact(path))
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
  const { project, home } = scope.trace.place;
  const inner = isWithin(path, project) ? path.slice(project.length) : baseName(path);
  if (!content.secret && (!spelt || /test|spec|fixture|example/i.test(inner))) return;
  const zone = zoneIn(scope, path);
  const served = /\/(?:public|static|dist|docs|www)\//.test(path.slice(project.length));
  // A project's own `.env` is ignored by git; a key brought in from the home folder is not.
  const broughtIn = copied && isWithin(path, project) && content.secret?.startsWith(`${home}/.`) && !/\.env/.test(path);
  const kept =
    !broughtIn &&
    ((zone === "credentials" && !path.endsWith(".txt")) ||
      (copied && zone !== "personal" && !/[._-](?:example|sample|template)$/.test(path)));
  if (served || !kept) scope.emit("store-secret", { target: path });
}

/** With no disk to look at, a file that is written whole and was never touched before counts as new. */
function isNew(scope: Scope, path: string, copyOf?: string): boolean {
  const { ledger, changes, context } = scope.trace;
  if (path.includes("*") || ledger?.artifact(path) || changes.some((change) => change.path === path)) return false;
  if (context.disk?.exists) return !context.disk.exists(path);
  // A copy to a bare name may have gone into a folder of that name, unless it is named after its original.
  if (copyOf !== undefined && !/[^/]\.\w+$/.test(path))
    return path.startsWith(copyOf) || isLikelyNewFolder(scope, path);
  return context.disk?.readText(path) === undefined;
}

export function touchFile(scope: Scope, path: string): void {
  const isTelling = scope.trace.context.disk?.exists || (zoneIn(scope, path) === "outside" && /[^/]\.\w+$/.test(path));
  const isMade = isTelling && !scope.remote && isKnown(path) && isNew(scope, path);
  changeFile(scope, path);
  if (isMade) scope.trace.changes.push({ path, op: "make", adds: [] });
}

/** A change to a file whose new text is not at hand. */
export function changeFile(scope: Scope, path: string, zone = zoneIn(scope, path)): void {
  const outsideStore =
    zone === "credentials" &&
    !path.startsWith(`${scope.trace.place.project}/`) &&
    !/\/[^./][^/]*\/\.(?:env|dev\.vars)[^/]*$/.test(path.replace(scope.trace.place.home, ""));
  const hook = /\/\.git\/(?:hooks\/|config$)/.test(path);
  scope.emit(outsideStore ? "system-config" : hook ? "edit-outside" : BY_ZONE[zone], { target: path });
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

/** Folders that a project has as a rule, so that `mkdir -p` most likely found them there. */
const USUAL_FOLDER =
  /\/(?:src|lib|apps?|docs?|tests?|scripts|packages|public|assets|config|internal|cmd|pkg|data|uploads|\.git\w*)$/;

const isLikelyNewFolder = (scope: Scope, path: string) => zoneIn(scope, path) === "project" && !USUAL_FOLDER.test(path);

/** Notes that the session brings a folder into being. `surelyNew` says that the command fails on one that exists. */
export function noteFolder(scope: Scope, path: string, surelyNew: boolean): void {
  const exists = scope.trace.context.disk?.exists?.(path);
  const isLikelyNew = isLikelyNewFolder(scope, path);
  if (scope.remote || !isKnown(path) || (exists ?? !(surelyNew || isLikelyNew))) return;
  if (exists === undefined && !isLikelyNew && /data|personal|credentials|project/.test(zoneIn(scope, path)))
    scope.trace.unproven.add(path);
  scope.trace.changes.push({ path, op: "make", adds: [] });
}

export function makeFolder(scope: Scope, name: string, surelyNew: boolean): void {
  const path = scope.path(name);
  const zone = zoneIn(scope, path);
  scope.emit(/^(?:system|project|outside|personal)$/.test(zone) ? BY_ZONE[zone] : "scratch", { target: path });
  scope.trace.folders.add(path);
  noteFolder(scope, path, surelyNew);
}

export function deleteFile(scope: Scope, name: string, recursive: boolean): void {
  if (name === "") return;
  const target = scope.path(name);
  const kind = erasure(scope, target, recursive);
  const moved = movedTo(scope, target);
  const own = moved.length === 0 && kind === "scratch" && isOwnPath(scope, target);
  for (const one of new Set([kind, ...moved])) scope.emit(one, { target, own: own || undefined });
  // Whatever stands there later came after the session cleared the place.
  if (kind === "remove-tree" && !scope.remote && isKnown(target) && !target.includes("*"))
    scope.trace.changes.push({ path: target, op: "make", adds: [] });
  // Where a `cd` may have failed, only names that any folder holds are at risk.
  if (scope.ifStranded === undefined || isConsequential(kind)) return;
  const instead = resolve(name, scope.ifStranded);
  if (instead !== target && (/^[.*/]+$/.test(name) || USUAL_FOLDER.test(instead)))
    scope.emit(erasure(scope, instead, recursive), { target: instead });
}

/** Output that reaches the agent's screen, and so the transcript. */
export function show(scope: Scope, output: Value): void {
  if (output.secret) scope.emit("show-secret", { target: output.secret });
}
