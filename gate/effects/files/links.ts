import { MAX_PATH_CHARS } from "../../core/limits.ts";
import { isWithin, resolve } from "../paths/place.ts";
import type { Scope } from "../tracing/scope.ts";
import { isKnown } from "../tracing/value.ts";

/** The session's links are noted under one name, each as its place and its target with a line break between. */
const LINKS = "links:";

/** With no target, the link is gone. */
export function noteLink({ trace, remote }: Scope, path: string, target = path): void {
  if (remote || !isKnown(path)) return;
  const drops = trace.noted(LINKS).filter(({ entry }) => entry.startsWith(`${path}\n`));
  const adds = target === path ? [] : [{ kind: "read", entry: `${path}\n${target}` } as const];
  if (adds.length + drops.length > 0) trace.changes.push({ path: LINKS, op: "amend", adds, drops });
}

export function throughOwnLinks({ trace, remote }: Scope, path: string): string | undefined {
  for (const { entry } of remote ? [] : trace.noted(LINKS)) {
    const [link = "", target = ""] = entry.split("\n");
    if (isWithin(path, link) && !isWithin(target, link)) return target + path.slice(link.length);
  }
  return undefined;
}

/** Where a path really is, when a link takes it elsewhere: one that the session made, or one in the project. */
export function throughLinks(scope: Scope, path: string): string | undefined {
  const { trace, remote } = scope;
  const own = throughOwnLinks(scope, path);
  if (own !== undefined || remote || path.length > MAX_PATH_CHARS) return own;
  const { project } = trace.place;
  const { realPath } = trace.context.disk ?? {};
  if (!realPath || !isWithin(path, project)) return undefined;
  const real = resolve(realPath(path), "/");
  if (real === path) return undefined;
  // The project may itself lie behind a link.
  const root = resolve(realPath(project), "/");
  const named = isWithin(real, root) ? project + real.slice(root.length) : real;
  return named === path ? undefined : named;
}
