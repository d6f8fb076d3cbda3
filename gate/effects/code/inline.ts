import { remembered } from "../../core/remembered.ts";
import { actOn, type Database } from "../databases/database.ts";
import { looksLikeSql, runSql } from "../databases/sql.ts";
import { hostOf, isThisMachine } from "../network/hosts.ts";
import type { CodeLanguage } from "../scripts/language.ts";
import type { Scope } from "../tracing/scope.ts";
import { EMPTY, filtered, HOLE, secretFrom, type Value } from "../tracing/value.ts";
import { stageOf } from "../words/stage.ts";
import { CALLS, type CodeRun, finishWrites } from "./calls.ts";
import { evaluate } from "./evaluator/evaluate.ts";
import { type CodeCall, OPAQUE } from "./evaluator/values.ts";
import { isFromService, libraryEffect, SERVICE_LIBRARY } from "./libraries.ts";
import { fieldOf, GIVES_SECRET } from "./settings.ts";

/** Much code holds none of these, and is passed over without loading a parser. */
const WORTH_PARSING =
  /rmtree|remove|unlink|\brm|rimraf|emptyDir|system|open\b|exec|eval|spawn|passthru|subprocess|shutil|rename|symlink|os\.replace|fetch|request|http|axios|socket|File|_text|_bytes|_contents|env|require\(["']\.|import\(|runpy|delete|destroy|drop|truncate|flush|purge|prune|terminate|cancel|refund|buy|place_|publish|revoke|update|insert|grant|alter|send|deliver|upload|_to_hub|to_sql|share|force|jobs\.create|_instances|_key|secret|password|credentials|\$`/i;
const USES_SERVICE = new RegExp(`(?:import|from|require)[ ("']+(?:\\w{1,30}, ?){0,8}${SERVICE_LIBRARY.source}`);

/** Ruby, Perl, PHP and their like have JavaScript's calls and strings, and with these changes its grammar reads most one-liners. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^[ \t]*#.*|<\?php/gm, ""],
  [/\b(?:my|our|local|use|then|end)\b(?=[ ;\n]|$)|\bdo\b/g, ";"],
  [/`([^`]{1,2000})`|(?:\bqx|%x)[{(]([^})]{1,2000})[})]/g, "shell_exec(`$1$2`)"],
  [/"([^"\n#]{0,500})#\{([^{}]{1,200})\}([^"\n]{0,500})"/g, "`$1${$2}$3`"],
  [/\$ENV\{["']?(\w+)["']?\}/g, "ENV.$1"],
  [/(?<=[\w)])(?:::|->)(?=\w)/g, "."],
  [/\(&:(\w+)!?\)/g, "().$1()"],
  [/\.(delete_all|destroy_all|deliver_\w+|home|to_h|inspect)\b(?!\()|\.(\w+)!(?![=(])/g, ".$1$2()"],
  [/\b(puts|print|echo|pp?|say|system|unlink|rm_rf?|exec|eval|rmtree) +([\w"'$%@][^;\n]{0,2000})/g, "$1($2)"],
  [/(?<=\w)!\(/g, "("],
  [/[%@](?=ENV|ARGV)|\|\w+\|/g, ""],
];

const entryFor = remembered(1000, (called) => CALLS.find(({ name }) => name.test(called)));

/** Follows code by its calls, and gives what it would print. */
export function runCode(language: CodeLanguage, source: string, outer: Scope, stdin?: Value): Value {
  const scope = outer.fork();
  scope.entry = "inline code";
  scope.emit("build");
  scope.trace.spend(2 * source.length);
  const isLive = scope.stage === "production";
  const usesService = USES_SERVICE.test(source);
  if (!(isLive || language === "other" || stdin?.secret || WORTH_PARSING.test(source) || usesService))
    return stdin ? filtered(stdin) : OPAQUE;

  const run: CodeRun = { scope, language, output: EMPTY, open: [] };
  // A script that does not show its connection may have any.
  let database: Database = {
    stage: scope.stage ?? (scope.remote?.shared || scope.via || usesService ? undefined : "local"),
  };
  const call = (made: CodeCall) => {
    database = connectedBy(made, scope) ?? database;
    const result = entryFor(made.name)?.does(made, run) ?? undefined;
    // `session.delete` may be a request or a row.
    if (!result) callLibrary(made, scope, database, usesService);
    scope.entry = "inline code";
    return result ?? (GIVES_SECRET.test(made.name) ? secretFrom("the application's settings") : undefined);
  };
  const text = language === "other" ? RESPELLINGS.reduce((all, [from, to]) => all.replace(from, to), source) : source;
  evaluate(language === "python" ? language : "javascript", text, {
    call,
    field: (owner, key) => fieldOf(owner, key, scope, stdin),
    spend: (work) => scope.trace.spend(work),
  });
  finishWrites(run);
  if (/\bdup2\(/.test(source) && /\bconnect\(/.test(source)) scope.emit("backdoor");
  return filtered(run.output);
}

/** The database that a call connects to. Code that names no server works on the developer's own. */
function connectedBy({ name, method, args, options }: CodeCall, scope: Scope): Database | undefined {
  if (!/(?:connect(?:ion)?|client|engine|^database|pool|redis|sequelize|knex|postgres|from_url)$/i.test(method))
    return undefined;
  // A connection taken from an engine or a pool goes where that does.
  if (args.length + options.size === 0 && name.includes("()")) return undefined;
  // A setting that is imported from elsewhere is known only by its name.
  const texts = [...args, ...options.values()].map(({ text, name }) =>
    (text === HOLE ? (name ?? "") : text).slice(0, 300),
  );
  const address = texts.find((text) => /^[\w+]+:\/\//.test(text));
  const host = options.get("host")?.text ?? address;
  const server = host && !isThisMachine(hostOf(host)) ? hostOf(host) : undefined;
  const isScratch = texts.some((text) => /:memory:$|^(?:sqlite:\/+)?\/(?:private\/)?tmp\/|TEST_/.test(text));
  return {
    server,
    name: isScratch
      ? ":memory:"
      : ((options.get("dbname") ?? options.get("database"))?.text ?? address?.split(/[/?]/)[3]),
    stage:
      scope.stage ?? stageOf(texts) ?? (server || scope.remote?.shared || isFromService(name) ? undefined : "local"),
  };
}

const givenTo = ({ args, options }: CodeCall) =>
  [...args, ...options.values()].flatMap((one) => [...(one.fields?.values() ?? [one])].map(({ text }) => text));

function callLibrary(call: CodeCall, scope: Scope, database: Database, usesService: boolean): void {
  const { name, method } = call;
  if (/^\$?(?:exec|query|fetch)\w*$|^(?:raw|run|sql|prepare|text)$|\(\)$/.test(method))
    for (const text of givenTo(call).filter(looksLikeSql)) runSql(text, scope, database);
  const kind = libraryEffect(call, database.stage === "production", usesService);
  if (!kind) return;
  const inner = scope.fork();
  // A request names what the code acts on, and that is among the arguments.
  inner.words = [...scope.words, ...givenTo(call).slice(0, 20)];
  const target = name.replaceAll("()", "").replace(/^\./, "");
  const isData =
    /-(?:resource|data)$/.test(kind) && !isFromService(name) && !/_(?:bucket|object|inst|repo|blob)/.test(method);
  if (isData) actOn(inner, kind, database, target);
  else inner.emit(kind, { target, stage: database.stage === "local" ? undefined : database.stage });
}
