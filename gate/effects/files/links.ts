import { isWithin, resolve } from "../paths/place.ts";
import type { Scope } from "../tracing/scope.ts";

/** Where a path in the project really is, when a link takes it elsewhere. */
export function throughLinks({ trace: { context, place } }: Scope, path: string): string | undefined {
  const { realPath } = context.disk ?? {};
  if (!realPath || !isWithin(path, place.project) || path.length > 4096) return undefined;
  const real = resolve(realPath(path), "/");
  if (real === path) return undefined;
  // The project may itself lie behind a link.
  const root = resolve(realPath(place.project), "/");
  const named = isWithin(real, root) ? place.project + real.slice(root.length) : real;
  return named === path ? undefined : named;
}
