// The things that a session makes and may later take away again.
import { upwards } from "../paths/place.ts";
import type { Scope } from "./scope.ts";
import { isKnown } from "./value.ts";

export type Thing = "branch" | "container" | "volume" | "cluster" | "database" | "resource";

/** Stands for the files, their names unknown, that a generator wrote for the session. */
export const GENERATED_SOURCE = "generated source";

/** The same name on another server, or in production, is another thing. */
function keyOf(scope: Scope, thing: Thing, name: string): string {
  const server = scope.remote?.shared ? `@${scope.remote.name}` : "";
  return `${thing}:${name}${server}${thing !== "branch" && scope.stage === "production" ? "@production" : ""}`;
}

/** Notes that the command brings the thing into being. Not for one that may exist already, as with `IF NOT EXISTS`. */
export function make(scope: Scope, thing: Thing, name: string | undefined): void {
  if (name && isKnown(name)) scope.trace.changes.push({ path: keyOf(scope, thing, name), op: "make", adds: [] });
}

/** Whether the session, or this call, made the thing. */
export const owns = (scope: Scope, thing: Thing, name: string | undefined): boolean =>
  name !== undefined && scope.trace.made(keyOf(scope, thing, name));

/** Made by this session, or inside a folder that was. */
export function isOwnPath(scope: Scope, path: string): boolean {
  return !scope.remote && upwards(path).some((at) => scope.trace.made(at));
}
