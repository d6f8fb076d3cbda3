import { baseName, parentOf, resolve } from "../paths/place.ts";
import { isOwnPath } from "../tracing/own.ts";
import type { Scope } from "../tracing/scope.ts";
import { EMPTY } from "../tracing/value.ts";
import { changeFile } from "./change.ts";
import { deleteFile } from "./delete.ts";
import { isFolder, USUAL_FOLDER } from "./folders.ts";
import { noteLink, throughLinks } from "./links.ts";
import { isGitHook } from "./losses.ts";
import { noteMove } from "./moves.ts";
import { readFile } from "./read.ts";
import { writeFile } from "./write.ts";

/** What is missed where a moved file used to be. */
function moveAway(scope: Scope, from: string): void {
  const zone = scope.zone(from);
  const isVital =
    /^(?:everything|personal-root|history)$/.test(zone) || /\/\.(?:ssh|git(?:\/objects|\/refs)?)$/.test(from);
  if (isVital && !from.endsWith("*")) scope.emit("delete-files", { target: from });
  else if (isGitHook(from, zone)) scope.emit("weaken-security", { target: from });
  else changeFile(scope, from);
}

export function copyFiles(
  scope: Scope,
  sources: readonly string[],
  destination: string,
  { moves = false, keepsOld = false } = {},
): void {
  for (const source of sources) {
    const from = scope.path(source);
    if (moves && destination === "/dev/null") deleteFile(scope, source, true);
    else if (moves) moveAway(scope, from);
    const intoFolder = sources.length > 1 || isFolder(scope, destination, source);
    const target = scope.path(intoFolder ? `${destination}/${baseName(from)}` : destination);
    const content = source === "/dev/null" ? EMPTY : readFile(scope, source);
    if (keepsOld) changeFile(scope, target);
    else writeFile(scope, target, content, moves && !isOwnPath(scope, from) ? "move" : "copy");
    if (moves && !scope.remote) noteMove(scope, from, target);
  }
}

/** `target` is as it was written, and so relative to the link's folder. */
export function makeLink(scope: Scope, target: string, name: string, replaces = false): void {
  const given = scope.path(name);
  const path =
    isFolder(scope, name, target) && !(replaces && throughLinks(scope, given)) ? `${given}/${baseName(target)}` : given;
  noteLink(scope, path);
  changeFile(scope, path, false);
  // With no disk to look at, a folder of a usual name may be there already, and would stay what it is.
  if (!scope.trace.context.disk?.exists && USUAL_FOLDER.test(path)) return;
  noteLink(scope, path, resolve(target[0] === "~" ? scope.path(target) : target, parentOf(path)));
}
