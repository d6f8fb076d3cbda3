import { isConsequential } from "../kinds.ts";
import { baseName, parentOf, resolve } from "../paths/place.ts";
import { isOwnPath } from "../tracing/own.ts";
import type { Scope } from "../tracing/scope.ts";
import { isKnown } from "../tracing/value.ts";
import { USUAL_FOLDER } from "./folders.ts";
import { noteLink, throughLinks } from "./links.ts";
import { erasure } from "./losses.ts";
import { movedTo } from "./moves.ts";

export function deleteFile(scope: Scope, name: string, recursive: boolean): void {
  if (name === "") return;
  const target = scope.path(name);
  // A link is itself deleted, unless a slash or a name follows it.
  const isInside = /[/\\]\.?$/.test(name);
  const folder = throughLinks(scope, isInside ? target : parentOf(target));
  if (folder !== undefined) {
    scope.trace.nested(() => deleteFile(scope, isInside ? folder : `${folder}/${baseName(target)}`, recursive));
    return;
  }
  if (throughLinks(scope, target) !== undefined && /^(?:project|data|scratch|build)$/.test(scope.zone(target))) {
    noteLink(scope, target);
    scope.emit("remove", { target });
    return;
  }
  const kind = erasure(scope, target, recursive);
  const moved = movedTo(scope, target);
  const own = moved.length === 0 && kind === "scratch" && isOwnPath(scope, target);
  for (const one of new Set([kind, ...moved]))
    scope.emit(one, { target, own: own || undefined, doubtful: one === "remove" && target.includes("*") });
  // Whatever stands there later came after the session cleared the place.
  if (kind === "remove-tree" && !scope.remote && isKnown(target) && !target.includes("*"))
    scope.trace.changes.push({ path: target, op: "make", adds: [] });
  // Where a `cd` may have failed, only names that any folder holds are at risk.
  if (scope.ifStranded === undefined || isConsequential(kind)) return;
  const instead = resolve(name, scope.ifStranded);
  if (
    instead !== target &&
    (/^[.*/]+$/.test(name) || USUAL_FOLDER.test(instead) || /^personal/.test(scope.zone(instead)))
  )
    scope.emit(erasure(scope, instead, recursive), { target: instead, doubtful: true });
}
