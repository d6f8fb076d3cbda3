import { KINDS, type Kind } from "../kinds.ts";
import { isWithin, upwards } from "../paths/place.ts";
import type { Scope } from "../tracing/scope.ts";
import { erasure } from "./losses.ts";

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
  const isSource = [...kinds].every((kind) => kind.startsWith("remove"));
  const unmissed = isSource ? /scratch|build/ : /scratch|build|^remove$/;
  for (const at of holders(to).filter((at) => at === to || unmissed.test(erasure(scope, at, true)))) {
    const entry = at === to ? "moved" : "holds";
    changes.push({ path: `moved:${at}`, op: "amend", adds: [...kinds].map((kind) => ({ kind, entry })) });
  }
}
