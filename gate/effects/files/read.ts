import { holdsSecrets, zoneOf } from "../paths/zones.ts";
import type { Scope } from "../tracing/scope.ts";
import { HOLE, secretFrom, sizeOf, type Value } from "../tracing/value.ts";
import { spellsSecret } from "../words/secrets.ts";

export const COPY_OF_SECRET = "copy of a credential";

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

/** Output that reaches the agent's screen, and so the transcript. */
export function show(scope: Scope, output: Value): void {
  if (output.secret) scope.emit("show-secret", { target: output.secret });
}
