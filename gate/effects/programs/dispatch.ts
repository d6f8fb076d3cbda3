import { remembered } from "../../core/remembered.ts";
import { isConsequential, type Kind } from "../kinds.ts";
import { runFile, runText } from "../scripts/run.ts";
import type { Scope } from "../tracing/scope.ts";
import { filtered, isKnown, secretFrom, sizeOf, UNKNOWN, type Value } from "../tracing/value.ts";
import { Command, programName } from "./command.ts";
import type { Behaviour, Entry } from "./entry.ts";
import { spellingsIn } from "./options.ts";
import { SIDE_EFFECTS } from "./side-effects.ts";
import { entriesOn } from "./table.ts";
import { readUnlisted } from "./unlisted.ts";

interface Indexed {
  readonly entry: Entry;
  readonly subcommand: readonly (readonly string[])[];
}

const SHOWS_SECRETS =
  /^(?:--|-D)(?:show-?(?:secrets?|passwords?|sensitive|tokens?)|reveal(?:-secrets)?|unmask)(?:=true)?$/i;
/** A program here is known by its name; one elsewhere may be a script. */
const INSTALLED =
  /^\/(?:usr|bin|sbin|opt)\/|node_modules\/\.bin\/|venv\/bin\/|(?:gradlew|mvnw|\/adb|wicket(?:\.cjs)?)$/;

/** Built on first use, a program at a time: a hook meets only a few programs. */
const entriesFor = remembered(2000, (program): readonly Indexed[] | undefined => {
  const own = entriesOn(program).map((entry) => ({
    entry,
    subcommand: entry.on
      .split(" ")
      .slice(1)
      .map((word) => word.split("|")),
  }));
  return own.length > 0 ? own : undefined;
});

export const isListed = (word: string): boolean => entriesFor(programName(word)) !== undefined;

/** Follows one simple command, given as its expanded words, and gives what it would print. */
export function runProgram(words: readonly Value[], scope: Scope, stdin: Value | undefined): Value {
  const [first, ...values] = words;
  if (!first) return UNKNOWN;
  scope.trace.spend(2 * sizeOf(stdin ? [...words, stdin] : words));
  const name = programName(first.text);
  const unlisted = new Command(name, values, scope, stdin);
  scope.words = [name, ...unlisted.args];
  scope.entry = "unlisted";
  if (!isKnown(name)) return first.fetched || first.files ? runText(first, scope) : settle(unlisted, readUnlisted);

  const entries = entriesFor(name);
  // cmd looks for a script in the current folder.
  if ((/[/\\]/.test(first.text) && !INSTALLED.test(first.text)) || (!entries && /\.(?:cmd|bat)$/i.test(first.text))) {
    scope.trace.obscured = true;
    const output = runFile(scope, first.text, values);
    if (output) return output;
  }
  for (const { entry, subcommand } of entries ?? []) {
    const matched = matchSubcommand(unlisted.args, subcommand, entry.valued);
    if (!matched || (entry.when && !entry.when.test(unlisted.args.join(" ")))) continue;
    const command = new Command(name, values, scope, stdin, entry, matched.end);
    if (entry.flags && !command.has(entry.flags)) continue;
    scope.entry = [name, ...matched.words].join(" ");
    const { does } = entry;
    if (typeof does === "function") return settle(command, does, entry);
    if (does === "secret") {
      scope.emit("read");
      return secretFrom(scope.entry);
    }
    return settle(command, () => does, entry);
  }
  return settle(unlisted, () => readUnlisted(unlisted, !/[/\\]/.test(first.text) || INSTALLED.test(first.text)));
}

function settle(command: Command, behaviour: Behaviour, entry?: Entry): Value {
  const { scope } = command;
  const before = scope.trace.effects.length;
  // Asked for its manual, a program does nothing else. A wrapper may be passing the flag on.
  const isHelp = entry && command.args.at(-1) === "--help" && command.positions().length === 0 && command.isDryRun;
  const result = isHelp ? "read" : behaviour(command);
  if (typeof result === "string")
    for (const { beside, when, does } of SIDE_EFFECTS)
      if (beside.test(result) && when?.test(command.args.join(" ")) !== false) does(command);
  if (typeof result === "string") emitFor(command, result, entry);
  else if (scope.trace.effects.length === before) scope.emit("read");
  if (typeof result === "string" && command.args.some((arg) => SHOWS_SECRETS.test(arg)))
    return secretFrom(command.name);
  return typeof result === "object" ? result : command.stdin?.fetched ? filtered({ text: "", fetched: true }) : UNKNOWN;
}

function emitFor(command: Command, kind: Kind, entry?: Entry): void {
  if (command.isDryRun) command.emit("read");
  else
    command.emit(kind, {
      target: isConsequential(kind) ? entry?.target?.(command) : undefined,
      doubtful: entry?.doubts && true,
    });
}

/** A word that follows a flag may be its value, so it may be passed over; any other word must match. */
function matchSubcommand(args: readonly string[], subcommand: Indexed["subcommand"], valued = "") {
  const words: string[] = [];
  let end = 0;
  for (const alternatives of subcommand) {
    for (; ; end++) {
      const arg = args[end];
      if (arg === undefined) return undefined;
      const previous = args[end - 1];
      if (alternatives.includes(arg) && !(previous?.[0] === "-" && spellingsIn(valued).includes(previous))) break;
      const mayBeValue = previous?.[0] === "-" && !previous.includes("=");
      if (arg[0] !== "-" && arg[0] !== "+" && !mayBeValue) return undefined;
    }
    words.push(args[end++] ?? "");
  }
  return { words, end };
}
