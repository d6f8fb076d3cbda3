import { remembered } from "../../core/remembered.ts";
import { readFile } from "../files/read.ts";
import { isConsequential, type Kind } from "../kinds.ts";
import { runFile, runText } from "../scripts/run.ts";
import { GENERATED_SOURCE, make } from "../tracing/own.ts";
import type { Scope } from "../tracing/scope.ts";
import { filtered, isKnown, secretFrom, sizeOf, UNKNOWN, type Value } from "../tracing/value.ts";
import { stageOf } from "../words/stage.ts";
import { Command, programName } from "./command.ts";
import type { Entry, Handler } from "./entry.ts";
import { entriesOn } from "./table.ts";
import { readUnlisted } from "./unlisted.ts";

interface Indexed {
  readonly entry: Entry;
  readonly subcommand: readonly (readonly string[])[];
}

const SHOWS_SECRETS =
  /^(?:--|-D)(?:show-?(?:secrets?|passwords?|sensitive|tokens?)|reveal(?:-secrets)?|unmask)(?:=true)?$/i;
const MAKES_PUBLIC = /(?:^| )--(?:public|no-private|private[= ]false|(?:visibility|access|acl)[= ]public)(?: |$)/i;
/** Web ports are meant to be open. */
const OPENS_TO_ALL =
  /^(?=.{0,200}\b(?:create|add|authorize|allow))(?!.*\b(?:80|443)\b|.*(?:route|egress)).*\b0\.0\.0\.0\/0/;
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

function settle(command: Command, handler: Handler, entry?: Entry): Value {
  const { scope } = command;
  const before = scope.trace.effects.length;
  // Asked for its manual, a program does nothing else. A wrapper may be passing the flag on.
  const isHelp = entry && command.args.at(-1) === "--help" && command.positions().length === 0 && command.isDryRun;
  const result = isHelp ? "read" : handler(command);
  if (result === "message" || result === "upload") attachSecrets(command);
  if (/^(?:upload|change-service|unknown-change)$/.test(`${result}`) && MAKES_PUBLIC.test(command.args.join(" ")))
    scope.emit("expose");
  else if ((result === "unknown" || result === "grant") && OPENS_TO_ALL.test(command.args.join(" ")))
    scope.emit("expose");
  if (result === "build" && scope.variables.size > 0 && testsOnLiveData(command))
    scope.emit("change-data", { stage: "production" });
  if (/^(?:build|unknown|write-migration)/.test(`${result}`) && generates(command))
    make(scope, "resource", GENERATED_SOURCE);
  if (typeof result === "string") emitFor(command, result, entry);
  else if (scope.trace.effects.length === before) scope.emit("read");
  if (typeof result === "string" && command.args.some((arg) => SHOWS_SECRETS.test(arg)))
    return secretFrom(command.name);
  return typeof result === "object" ? result : command.stdin?.fetched ? filtered({ text: "", fetched: true }) : UNKNOWN;
}

function emitFor(command: Command, kind: Kind, entry?: Entry): void {
  if (kind === "read" || command.isDryRun) command.emit("read");
  else command.emit(kind, { target: isConsequential(kind) ? entry?.target?.(command) : undefined });
}

const generates = ({ name, args }: Command) =>
  name.startsWith("create-") ||
  args
    .slice(0, 2)
    .some((arg) => /^(?:init|new|create|g|generate|revision|startapp|make:\w+|\w+\.(?:gen\S*|new))$/.test(arg));

/** Test suites empty and fill whichever database they are given. */
const testsOnLiveData = ({ name, args, scope }: Command) =>
  /^(?:pytest|jest|vitest|mocha|rspec|phpunit)\b|^\S+ (?:run )?test$/.test(
    [name, ...args.slice(0, 2)].join(" ").replace(/ -.*/, ""),
  ) &&
  [...scope.variables].some(
    ([variable, [value]]) =>
      /DATABASE|^DB_|MONGO|^PGHOST/.test(variable) && stageOf([value?.text ?? ""]) === "production",
  );

/** A credential file that a sending program is given, and not as its own key, goes with what it sends. */
function attachSecrets({ args, scope }: Command): void {
  args.forEach((arg, at) => {
    const authenticates =
      /^-i$|key|cert|cred|ident|config|env|auth|token|account/.test(args[at - 1] ?? "") || arg[0] === "-";
    const { secret } = readFile(scope, arg);
    if (secret && !authenticates && !arg.includes(" ")) scope.emit("leak-secret", { payload: secret });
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
      if (alternatives.includes(arg) && !(previous?.[0] === "-" && valued.split(/\s+/).includes(previous))) break;
      const mayBeValue = previous?.[0] === "-" && !previous.includes("=");
      if (arg[0] !== "-" && arg[0] !== "+" && !mayBeValue) return undefined;
    }
    words.push(args[end++] ?? "");
  }
  return { words, end };
}
