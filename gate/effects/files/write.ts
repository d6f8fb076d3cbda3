import { holdsCredential } from "../../core/redact.ts";
import { sendTo } from "../network/requests.ts";
import { baseName, isWithin } from "../paths/place.ts";
import type { Scope } from "../tracing/scope.ts";
import { concat, isKnown, type Value } from "../tracing/value.ts";
import { namesSecret, spellsLiveSecret } from "../words/secrets.ts";
import { changeFile } from "./change.ts";
import { isLikelyNewFolder } from "./folders.ts";
import { throughLinks } from "./links.ts";
import { overwrite } from "./overwrite.ts";
import { COPY_OF_SECRET, show } from "./read.ts";
import { isSaidUntracked } from "./untracked.ts";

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
  if (scope.zone(path) === "nowhere") {
    if (path !== "/dev/null") show(scope, content);
    return;
  }
  const { trace } = scope;
  if (mode !== "append") overwrite(scope, throughLinks(scope, path) ?? path, content);
  const op =
    mode === "append"
      ? "amend"
      : mode !== "move" && isNew(scope, path, mode === "copy" ? content.files?.[0] : undefined)
        ? "make"
        : "replace";
  changeFile(scope, path);
  if (mode !== "move") storesSecret(scope, path, content, mode === "copy");
  if (scope.remote) return;
  const before = mode === "append" ? trace.written.get(path) : undefined;
  trace.written.set(path, before ? concat(before, content) : content);
  scope.readers.recordText(scope, path, op, content);
  if (content.secret) trace.changes.push({ path, op: "amend", adds: [{ kind: "read", entry: COPY_OF_SECRET }] });
}

/** A credential may go in a file that is named for holding one, or be copied whole to where nothing serves it. */
export function storesSecret(scope: Scope, path: string, content: Value, copied = false): void {
  // Tests and manuals are full of tokens that only have the right shape.
  const spelt =
    namesSecret(content.text) ||
    (!/\.mdx?$/i.test(path) && (holdsCredential(content.text) || spellsLiveSecret(content.text)));
  const { project, home } = scope.trace.place;
  const inner = isWithin(path, project) ? path.slice(project.length) : baseName(path);
  if (!content.secret && (!spelt || /test|spec|fixture|example/i.test(inner))) return;
  const zone = scope.zone(path);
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
  if (
    path.includes("*") ||
    ledger?.artifact(path) ||
    isSaidUntracked(scope, path) ||
    changes.some((change) => change.path === path)
  )
    return false;
  if (context.disk?.exists) return !context.disk.exists(path);
  // A copy to a bare name may have gone into a folder of that name, unless it is named after its original.
  if (copyOf !== undefined && !/[^/]\.\w+$/.test(path))
    return path.startsWith(copyOf) || isLikelyNewFolder(scope, path);
  return context.disk?.readText(path) === undefined;
}

export function touchFile(scope: Scope, path: string): void {
  const isTelling = scope.trace.context.disk?.exists || (scope.zone(path) === "outside" && /[^/]\.\w+$/.test(path));
  const isMade = isTelling && !scope.remote && isKnown(path) && isNew(scope, path);
  changeFile(scope, path);
  if (isMade) scope.trace.changes.push({ path, op: "make", adds: [] });
}
