import { holdsSecrets } from "../paths/credentials.ts";
import type { Scope } from "../tracing/scope.ts";
import { HOLE, secretFrom, sizeOf, type Value } from "../tracing/value.ts";
import { spellsSecret } from "../words/secrets.ts";
import { throughOwnLinks } from "./links.ts";

export const COPY_OF_SECRET = "copy of a credential";

/** These hold a key only now and then. */
const MAY_HOLD_KEYS =
  /\.tfvars$|\/(?:\.envrc|\.npmrc|\.(?:bash|zsh)rc|\.zshenv|local\.settings\.json|appsettings\.(?:Production|Local)\.json|\.?mcp(?:[_-]config)?\.json|\.codex\/config\.toml|\.continue\/config\.\w+|\.aider\.conf\.yml)$/;

/** The contents of a file, as a value that remembers where it came from. */
export function readFile(scope: Scope, name: string): Value {
  const named = scope.path(name);
  const path = throughOwnLinks(scope, named) ?? named;
  const { written, place, ledger, context } = scope.trace;
  const own = written.get(path);
  if (own) scope.trace.spend(sizeOf([own]));
  if (own) return { ...own, files: [path, ...(own.files ?? [])] };
  const copied = ledger?.artifact(path)?.capabilities.some(({ entry }) => entry === COPY_OF_SECRET);
  const mayHoldKeys = MAY_HOLD_KEYS.test(path);
  const isSettings = mayHoldKeys || (/\.(?:json|toml)$/.test(path) && scope.zone(path) === "agent");
  if (copied || holdsSecrets(path, place) || (isSettings && spellsSecret(context.disk?.readText(path) ?? "")))
    return { ...secretFrom(path), files: [path] };
  if (mayHoldKeys && !context.disk) scope.emit("read", { target: path, doubtful: true });
  return { text: HOLE, files: [path] };
}

/** Output that reaches the agent's screen, and so the transcript. */
export function show(scope: Scope, output: Value): void {
  if (output.secret) scope.emit("show-secret", { target: output.secret });
}
