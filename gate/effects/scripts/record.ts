import { MAX_SCRIPT_CHARS, Unreadable } from "../../core/limits.ts";
import type { Capability } from "../effect.ts";
import { show } from "../files/read.ts";
import type { FileChange } from "../history.ts";
import { KINDS } from "../kinds.ts";
import { parentOf, shortPath } from "../paths/place.ts";
import { Scope } from "../tracing/scope.ts";
import { isKnown, type Value } from "../tracing/value.ts";
import { isModule, type Language, languageOf } from "./language.ts";
import { taskReaderFor } from "./manifests.ts";

/** Stands for whichever task an edit changed, when the fragment does not show its name. */
export const ANY_TASK = "*";
/** These carry no risk of their own, but the person may have forbidden them. */
const OFTEN_LIMITED = /^(?:unknown-change|commit|push|open-pr)$/;
const MOST_CAPABILITIES = 64;

/** Notes for the ledger what a file's new text would do if it were run. `removed` is what an edit took out. */
export function recordText(scope: Scope, path: string, op: FileChange["op"], content: Value, removed = ""): void {
  const { trace } = scope;
  if (!isKnown(path)) return;
  if (content.fetched) {
    trace.changes.push({ path, op, adds: [{ kind: "run-download", entry: "download" }] });
    return;
  }
  trace.spend(content.text.length >> 2);
  const inherited = (content.files ?? []).flatMap((from) => trace.ledger?.artifact(from)?.capabilities ?? []);
  const readTasks = taskReaderFor(path);
  const language =
    readTasks || isModule(`/${shortPath(path, trace.place)}`, content.text)
      ? undefined
      : languageOf(path, content.text);
  const of = (text: string) => (language ? capabilitiesOf(text, language, scope, path) : []);
  // Nothing can be dropped from a file that has nothing on record.
  const drops = removed !== "" && trace.noted(path).length > 0 ? of(removed) : [];
  trace.changes.push({
    path,
    op,
    adds: [...inherited, ...of(content.text)],
    drops: drops.length > 0 ? drops : undefined,
  });
  if (!readTasks) return;

  const tasks = readTasks(content.text);
  const removedTasks = readTasks(removed);
  for (const [name, source] of tasks) {
    // An edit may show only the first lines of a recipe, but a package script is always whole.
    const whole = op !== "amend" || path.endsWith(".json");
    if (name === "" && !whole) continue;
    const adds = capabilitiesOf(source, "shell", scope, path, content.text);
    const before = whole ? [] : capabilitiesOf(removedTasks.get(name) ?? "", "shell", scope, path);
    trace.changes.push({ path: `${path}#${name}`, op: whole ? "replace" : "amend", adds, drops: before });
  }
  const loose = op === "amend" && (tasks.size === 0 || (!path.endsWith(".json") && /^\s/.test(content.text)));
  const adds = loose ? capabilitiesOf(content.text.replace(/^\s*[@-]/gm, ""), "shell", scope, path) : [];
  if (op !== "amend" || adds.length > 0)
    trace.changes.push({ path: `${path}#${ANY_TASK}`, op: loose ? "amend" : "replace", adds });
}

function capabilitiesOf(
  text: string,
  language: Language,
  writer: Scope,
  path: string,
  manifest?: string,
): Capability[] {
  if (text === "" || writer.trace.running.has(path)) return [];
  const trace = writer.trace.aside();
  trace.running.add(path);
  const scope = new Scope(trace, manifest === undefined ? writer.cwd : parentOf(path), writer.readers);
  scope.via = path;
  if (manifest !== undefined) trace.written.set(path, { text: manifest });
  const { spent } = trace;
  try {
    if (text.length > MAX_SCRIPT_CHARS) throw new Unreadable();
    show(scope, scope.readers.runAs(language, text, scope));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    trace.forgive(spent);
    scope.emit("unread-script");
  }
  const risky = trace.effects.filter(({ kind, own }) => !own && (KINDS[kind].risks || OFTEN_LIMITED.test(kind)));
  const seen = new Map<string, number>();
  // A few of each are enough to tell whether an edit took out the last one.
  const few = risky.filter(
    ({ kind }) => (seen.set(kind, (seen.get(kind) ?? 0) + 1).get(kind) ?? 0) <= MOST_CAPABILITIES,
  );
  return few.map(({ kind, entry, stage }) => ({ kind, entry, stage }));
}
