import { shellQuote } from "../../core/tools.ts";
import { changeFile, deleteFile, readFile, writeFile } from "../files.ts";
import { sendTo } from "../network.ts";
import type { Scope } from "../scope.ts";
import { recordText } from "../scripts/record.ts";
import { runFile } from "../scripts/run.ts";
import { runShell } from "../shell/walk.ts";
import { stageOf } from "../stage.ts";
import { concat, EMPTY, filtered, isKnown, joined, UNKNOWN, type Value } from "../value.ts";
import { ROLES, type Role } from "./calls.ts";
import { Evaluator } from "./evaluate.ts";
import { CHANGES_SOMETHING, libraryEffect, type Reach, reachOf } from "./libraries.ts";
import { looksLikeSql, runSql } from "./sql.ts";
import { calleeBefore, expressionAt, mask, splitArguments } from "./tokens.ts";

/** Most code does none of this, and is passed over without being taken apart. */
const WORTH_READING =
  /rmtree|remove|unlink|\brm|rimraf|emptyDir|system|[pP]open|exec|spawn|subprocess|fetch\(|urlopen|request|httpx|httr|axios|HTTP|socket|open\(|readFile|read_text|File\.|write_|File(?:Sync)?\(|environ|getenv|\.env\b|ENV|require\(|import\(|stdin|delete|destroy|drop|truncate|flush|update[_M!]|stripe|_instances|send_?[mMe]|deliver|upload_|_to_hub|shutil|DELETE|DROP|TRUNCATE|UPDATE|Stripe|jobs\.create|dotenv|share|place_|_KEY|secret|SECRET|password|credentials|to_sql|`|open |purge|cancel|refund|publish|revoke|eval|qx\W/;
/** An assignment, a loop variable, a call, or a call without brackets as Ruby and Perl write it. */
const STEP =
  /(?<![\w$.])([A-Za-z_$][\w$]*)\s*=(?![=>~])|\bfor\s*\(?(?:const |let )?(?:\w+, ?)?(\w+) (?:in|of) |(?<![\w$])[\w$]+!?(\()|\b(puts|print|echo|pp?(?= [A-Z§])|say|system|unlink|rm_rf?|exec|eval|rmtree) (?=[§\w$@])|\.(?:delete_all|destroy_all|deliver_now|deliver_later)\b(?!\()/g;

/** Follows Python, JavaScript, Ruby, Perl or PHP by its calls, and gives what it would print. */
export function runCode(source: string, outer: Scope, stdin?: Value): Value {
  const scope = outer.fork();
  scope.entry = "inline code";
  scope.emit("build");
  scope.trace.spend(2 * source.length);
  const reach = reachOf(source, scope.stage);
  if (reach === "local" && !WORTH_READING.test(source)) return stdin ? filtered(stdin) : UNKNOWN;
  const { code, strings } = mask(source);
  const evaluator = new Evaluator(strings, scope, stdin);
  const run: Run = {
    scope,
    evaluator,
    code,
    reach,
    words: outer.words,
    hasSubprocess: code.includes("subprocess"),
    output: EMPTY,
  };
  for (const step of code.matchAll(STEP)) {
    scope.trace.spend(100);
    if ((step[1] ?? step[2]) === undefined) callAt(step, run);
    else bind(step, run);
    scope.entry = "inline code";
  }
  followQuoted(run);
  if (/\.launch\([^)]{0,200}share ?= ?True|push_to_hub\([^)]{0,200}private ?= ?False/.test(code)) scope.emit("expose");
  if (/\bdup2\(/.test(code) && /\bconnect\(/.test(code)) scope.emit("backdoor");
  return filtered(run.output);
}

function bind(step: RegExpExecArray, { code, evaluator }: Run): void {
  const [found, assigned, looped = ""] = step;
  const after = step.index + found.length;
  const line = code.slice(Math.max(step.index - 200, 0), step.index);
  // A keyword argument sets no variable, but `const a = 1, b = 2` sets two.
  const isKeyword = () => /[(,]\s*$/.test(line.slice(-12)) && !/\b(?:const|let|var) [^;\n]*,\s*$/.test(line);
  if (assigned === undefined) evaluator.loop(looped, expressionAt(code, after, ":;\n"));
  else if (!isKeyword()) evaluator.assign(assigned, expressionAt(code, after, ";,\n"));
}

function callAt(step: RegExpExecArray, run: Run): void {
  const { scope, evaluator, code, reach } = run;
  const [found, , , bracket, bare] = step;
  const after = step.index + found.length;
  const { name, start } = calleeBefore(code, bracket || bare ? after - 1 : after);
  const list = expressionAt(code, after, bracket ? "" : ";\n");
  scope.trace.spend(list.length + step.index - start);
  // Under any alias, a `run` that is handed a list of words starts a program.
  const spawns = run.hasSubprocess && /\.(?:run|call)$/.test(name) && /^\s*\[\s*§/.test(list);
  const role = spawns ? "shell" : ROLES.find(([pattern]) => pattern.test(name))?.[1];
  const library = libraryEffect(name, list, role ? "local" : reach);
  if (library) {
    // A request names what the code acts on, and that is in its strings.
    scope.words = [...run.words, ...evaluator.strings.slice(0, 20).map(({ text }) => text)];
    scope.emit(library, {
      target: name.replaceAll("()", ""),
      stage: stageIn(run, reach !== "local" || library === "spend"),
    });
  } else if (role) {
    const end = after + list.length + 1;
    const rest = code.slice(end, end + 79);
    // A comprehension binds its variable after using it.
    const bound = /^\s*for (\w+) in /.exec(rest);
    if (bound) evaluator.loop(bound[1] ?? "", expressionAt(code, end + bound[0].length));
    const call = { name, receiver: code.slice(start, step.index), args: splitArguments(list), rest };
    evaluator.eachPass(`${call.receiver} ${list}`, () => follow(role, call, run));
  } else if (CHANGES_SOMETHING.test(name)) scope.emit("unknown-change");
}

/** Quoting that runs its text: a tagged query, and a shell line in backticks or `qx`. */
function followQuoted(run: Run): void {
  const { scope, code, reach, words } = run;
  const { strings } = run.evaluator;
  for (const [, index] of code.matchAll(/(?:\bsql|Raw)§(\d+)§/g))
    runSql(strings[Number(index)]?.text ?? "", scope, stageIn(run, reach === "service"));
  const lines = [...code.matchAll(/(?:\bqx|%x)[{(]([^})]{1,500})/g)].map(([, line = ""]) => line);
  // In JavaScript a backtick only quotes.
  if (/^(?:ruby|perl|php|rails)$|\.(?:rb|pl|php)$/.test(scope.via ?? words[0] ?? ""))
    lines.push(...strings.flatMap(({ text, backticks }) => (backticks ? text : [])));
  for (const text of lines)
    run.output = concat(run.output, runShell(text, Object.assign(scope.fork(), { via: scope.via ?? "inline code" })));
}

interface Run {
  readonly scope: Scope;
  readonly evaluator: Evaluator;
  readonly code: string;
  readonly reach: Reach;
  /** The command that runs the code. */
  readonly words: readonly string[];
  readonly hasSubprocess: boolean;
  output: Value;
}

interface CodeCall {
  readonly name: string;
  /** The expression that the method is called on. */
  readonly receiver: string;
  readonly args: readonly string[];
  /** The code just after the call. */
  readonly rest: string;
}

function follow(role: Role, call: CodeCall, run: Run): void {
  const { scope, evaluator } = run;
  const { name, receiver, args } = call;
  const [first = "", second = ""] = args;
  // pathlib's methods act on their receiver.
  const method = /_(?:text|bytes)$/.test(name) || (name.endsWith(".unlink") && !/^(?:os|fs|File|require)/.test(name));
  const path = () => evaluator.value(method ? receiver : first).text;
  // These search the whole of the code.
  if (role === "open" || role === "send" || role === "query") scope.trace.spend(run.code.length >> 2);
  switch (role) {
    case "delete-tree":
    case "delete":
      deleteFile(scope, path(), role === "delete-tree" || second.includes("recursive"));
      break;
    case "open": {
      const mode = second.includes("§") ? evaluator.value(second).text : "r";
      const handle = /^\s*as (\w+)/.exec(call.rest)?.[1];
      if (/^[wa]/.test(mode))
        write(run, path(), evaluator.value(writtenTo(run.code, call.rest, handle)), mode[0] === "a");
      else if (handle) evaluator.variables.set(handle, readFile(scope, path()));
      break;
    }
    case "write":
      write(
        run,
        path(),
        name.includes("truncate") ? EMPTY : evaluator.value(method ? first : second),
        name.includes("append"),
      );
      break;
    case "copy":
      write(run, evaluator.value(second).text, readFile(scope, path()), false);
      break;
    case "shell":
      run.output = concat(run.output, spawn(call, run));
      break;
    case "send":
      send(call, run);
      break;
    case "print":
      run.output = concat(run.output, filtered(joined(args.map((one) => evaluator.value(one)))));
      break;
    case "load":
      if (/^\.{0,2}\//.test(path()) && scope.via === undefined)
        ["", ".js"].some((suffix) => runFile(scope, path() + suffix, [], "code"));
      break;
    case "query": {
      const { text } = evaluator.value(first, " ");
      if (looksLikeSql(text) && !evaluator.strings.some((one) => /^:memory:$|^\/tmp\//.test(one.text)))
        runSql(text, scope, stageIn(run, run.reach === "service"));
      break;
    }
    case "read":
      break;
  }
}

/** The expression that is written to an open file. */
function writtenTo(code: string, rest: string, handle: string | undefined): string {
  if (handle === undefined) return /^\.write\(([^)]*)/.exec(rest)?.[1] ?? "_";
  const written = new RegExp(`\\b${handle}\\.write\\((.*)\\)|dump\\((.*), ?${handle}\\b`).exec(code);
  return written?.[1] ?? written?.[2] ?? "_";
}

function write({ scope }: Run, path: string, content: Value, append: boolean): void {
  if (!isKnown(path)) return;
  // Text that is computed from the file's own is an edit, and clears nothing in the ledger.
  if (isKnown(content.text) || content.secret) writeFile(scope, path, content, append ? "append" : "replace");
  else {
    changeFile(scope, scope.path(path));
    recordText(scope, scope.path(path), "amend", EMPTY);
  }
}

function spawn({ name, args }: CodeCall, { scope, evaluator }: Run): Value {
  const [first = "", second = ""] = args;
  const lists = first.trim()[0] === "[" ? [first] : second.trim()[0] === "[" ? [`[${first}]`, second] : undefined;
  const words = lists?.flatMap((list) => splitArguments(list.trim().slice(1, -1))).map((word) => evaluator.value(word));
  const line = words
    ? {
        text: words
          .map(({ text }) => (isKnown(text) ? shellQuote(text) : `"${text.replace(/["`\\]/g, "\\$&")}"`))
          .join(" "),
      }
    : evaluator.value(first, " ");
  const inner = scope.fork();
  // Code builds its commands from parts, so one that does not parse is no fault of the line.
  inner.via ??= "inline code";
  if (line.fetched) inner.emit("run-download");
  else if (name === "eval") return UNKNOWN;
  else if (name === "exec" && line.files?.[0]) return runFile(inner, line.files[0], [], "code") ?? UNKNOWN;
  else if (name === "exec" && /^\s*(?:import|from) /.test(line.text))
    return scope.trace.nested(() => runCode(line.text, inner));
  const output = line.fetched ? UNKNOWN : runShell(line.text, inner);
  const inherits = args.some((one) => /stdio/.test(one) && evaluator.value(one).text.includes("inherit"));
  return name.endsWith("system") || inherits ? output : UNKNOWN;
}

function send({ name, args }: CodeCall, { scope, evaluator, code }: Run): void {
  const address = evaluator.value(args[0] ?? "", "");
  const url = /^https?:\/\//.test(address.text)
    ? address.text
    : /^\s*\{|sendall/.test(args[0] + name)
      ? hostIn(evaluator)
      : undefined;
  if (url === undefined) return;
  const options = args
    .slice(1)
    .flatMap((one) => (one.trim()[0] === "{" ? splitArguments(one.trim().slice(1, -1)) : one));
  const isAuth = (one: string) => /^\s*(?:headers|auth)\b/.test(one);
  const writes = /request$|sendall$/.test(name) ? [...code.matchAll(/\.(?:end|write|sendall)\(/g)] : [];
  const later = writes.map((found) => expressionAt(code, found.index + found[0].length));
  const bodies = [...options.filter((one) => !isAuth(one)), ...later];
  const body = joined([address, ...bodies.map((one) => evaluator.value(one, " "))]);
  const named =
    /(?:\.(post|put|patch|delete)\w*$)/.exec(name)?.[1] ?? /\b(POST|PUT|PATCH|DELETE)\b/.exec(body.text)?.[1];
  const method = named ?? (body.files || options.some((one) => /^\s*(?:data|body)\b/.test(one)) ? "POST" : "GET");
  sendTo(scope, url, { method, body, auth: joined(options.filter(isAuth).map((one) => evaluator.value(one, " "))) });
}

const hostIn = ({ strings }: Evaluator) =>
  strings.find(({ text }) => /^(?:[a-z\d-]+\.)+[a-z\d]+$/.test(text) && !/\.(?:js|json|env|txt|py)$/.test(text))?.text;

/** Code that names no server works on the developer's own database; a cloud library always reaches out. */
function stageIn({ scope, evaluator }: Run, cloud: boolean) {
  scope.trace.spend(10 * evaluator.strings.length);
  const texts = evaluator.strings.map(({ text }) => text);
  const remote =
    cloud || scope.remote?.shared || texts.some((text) => /^\w+(?:\+\w+)?:\/\/(?!.*localhost)[^/]/.test(text));
  return scope.stage ?? stageOf(texts) ?? (remote || scope.via !== undefined ? undefined : "local");
}
