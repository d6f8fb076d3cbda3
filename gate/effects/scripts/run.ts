import { Unreadable } from "../../core/limits.ts";
import type { Artifact } from "../history.ts";
import { setArguments } from "../shell/variables.ts";
import type { Scope } from "../tracing/scope.ts";
import { joined, UNKNOWN, type Value } from "../tracing/value.ts";
import { type Language, languageOf } from "./language.ts";
import { taskReaderFor } from "./manifests.ts";
import { ANY_TASK } from "./record.ts";

/**
 * Follows a script by the best account of it: this call's own write, then the disk, then the session's ledger.
 * Undefined when there is none.
 */
export function runFile(
  scope: Scope,
  name: string,
  args: readonly Value[],
  language?: Language,
  sourced = false,
): Value | undefined {
  if (scope.remote) return undefined;
  const path = scope.path(name);
  const { trace } = scope;
  const own = trace.written.get(path);
  if (own?.fetched) {
    scope.entry = "download";
    scope.emit("run-download", { target: path });
    return UNKNOWN;
  }
  const copied = own?.files?.length === 1 && own.text === UNKNOWN.text ? own.files[0] : undefined;
  if (copied !== undefined && copied !== path)
    return trace.nested(() => runFile(scope, copied, args, language, sourced));

  trace.spend(trace.changes.length);
  const amended = trace.changes.findLast((change) => change.path === path)?.op === "amend";
  const whole = own !== undefined && !amended;
  const artifact = whole ? undefined : trace.ledger?.artifact(path);
  const onDisk = whole ? undefined : trace.context.disk?.readText(path);
  // An installed package's bundle is often huge, and so is a compiled program; a script that is neither may hide anything.
  const obstacle =
    whole || onDisk !== undefined || path.includes("/node_modules/") ? undefined : trace.context.disk?.obstacle?.(path);
  if (obstacle === "pipe") throw new Unreadable("the script that it runs is a pipe");
  if (obstacle && (obstacle === "huge text" || language)) throw new Unreadable("the script that it runs is over 1 MB");
  const text = own === undefined ? onDisk : `${onDisk ?? ""}\n${own.text}`.trimStart();
  trace.scripts.push({ path, pending: artifact?.pending ?? false, version: text ?? artifact?.version ?? "" });
  // The disk shows a download as ordinary text, so only the ledger knows where it came from.
  if (artifact) replay(scope, path, artifact, onDisk === undefined || artifact.pending ? undefined : "run-download");
  const dialect = text === undefined || text.includes("\0") ? undefined : (language ?? languageOf(path, text));
  // Of a script that the session only edited, the name still says the most.
  if (text === undefined || dialect === undefined)
    return artifact && (trace.made(path) || artifact.capabilities.length > 0) ? UNKNOWN : undefined;
  return follow(scope, path, path, sourced, (inner) => {
    if (!sourced || args.length > 0) setArguments(inner, args);
    inner.set("0", { text: path });
    inner.set("BASH_SOURCE", { text: path });
    return scope.readers.runAs(dialect, text, inner);
  });
}

/** Follows a package script or a make target; undefined when its text is not known. */
export function runTask(scope: Scope, manifests: readonly string[], task: string): Value | undefined {
  if (scope.remote) return undefined;
  const { trace } = scope;
  for (const name of manifests) {
    const path = scope.path(name);
    const text = trace.written.get(path)?.text ?? trace.context.disk?.readText(path);
    if (text === undefined && trace.context.disk?.obstacle?.(path))
      throw new Unreadable(`${name} is a pipe or is over 1 MB`);
    const source = text === undefined ? undefined : tasksIn(scope, path, text)?.get(task);
    const named = trace.ledger?.artifact(`${path}#${task}`);
    const unnamed = trace.ledger?.artifact(`${path}#${ANY_TASK}`);
    const artifacts = [named, unnamed?.capabilities.length ? unnamed : undefined].filter((one) => one !== undefined);
    if (source === undefined && artifacts.length === 0) continue;
    const pending = artifacts.some((one) => one.pending);
    trace.scripts.push({ path, pending, version: source ?? artifacts.map((one) => one.version).join() });
    if (source === undefined || pending) for (const artifact of artifacts) replay(scope, path, artifact);
    if (source === undefined) return named && UNKNOWN;
    return follow(scope, path, `${path}#${task}`, false, (inner) => scope.readers.runAs("shell", source, inner));
  }
  return undefined;
}

let lastRead: { path: string; text: string; tasks?: ReadonlyMap<string, string> } | undefined;

/** Tasks call one another, so the same manifest comes up many times in a row. */
function tasksIn({ trace }: Scope, path: string, text: string) {
  trace.spend(text.length >> 2);
  if (lastRead?.path !== path || lastRead.text !== text) lastRead = { path, text, tasks: taskReaderFor(path)?.(text) };
  return lastRead.tasks;
}

/** A tool made it, so its length is no sign of anything hidden. */
const isGenerated = (scope: Scope, path: string) =>
  /\/(?:configure|config\.status|libtool|ltmain\.sh)$|\/node_modules\//.test(path) || scope.zone(path) === "build";

function follow(scope: Scope, path: string, key: string, sourced: boolean, run: (inner: Scope) => Value): Value {
  const { running } = scope.trace;
  if (running.has(key)) return UNKNOWN;
  scope.emit("build");
  const inner = sourced ? scope : scope.fork();
  const { via } = scope;
  inner.via ??= path;
  const { spent } = scope.trace;
  running.add(key);
  try {
    return run(inner);
  } catch (error) {
    const isSessions = scope.trace.written.has(path) || scope.trace.ledger?.artifact(path);
    if (!(error instanceof Unreadable) || isSessions || !isGenerated(scope, path)) throw error;
    scope.trace.forgive(spent);
    scope.emit("unknown", { target: path });
    return UNKNOWN;
  } finally {
    running.delete(key);
    scope.via = via;
  }
}

function replay(scope: Scope, path: string, { capabilities }: Artifact, only?: string): void {
  const inner = scope.fork();
  inner.via ??= path;
  inner.emit("build");
  for (const { kind, entry, stage } of capabilities) {
    inner.entry = entry;
    if (only === undefined || kind === only) inner.emit(kind, { stage });
  }
}

const WHOLLY_UNKNOWN = /^(?:\s*\$\{\w+\})+\s*$/;

/** Runs a value as source code: literal text, a file's contents or a download. */
export function runText(
  source: Value,
  outer: Scope,
  language: Language = "shell",
  inPlace = false,
  stdin?: Value,
): Value {
  const scope = inPlace ? outer : outer.fork();
  if (!WHOLLY_UNKNOWN.test(source.text)) {
    // A user's allow rule covers the command that it matches, not every command in a string that this one runs.
    const { command } = scope;
    if (language === "shell" && scope.via === undefined) scope.command = "";
    const output = scope.readers.runAs(language, source.text, scope, stdin);
    scope.command = command;
    return output;
  }
  if (source.fetched) {
    scope.entry = "download";
    scope.emit("run-download");
    return UNKNOWN;
  }
  const outputs = (source.files ?? []).map((file) => runFile(scope, file, [], language));
  if (outputs.length === 0 || outputs.includes(undefined)) scope.emit("unknown", { doubtful: !inPlace });
  return joined(outputs.map((output) => output ?? UNKNOWN));
}
