import { shellQuote } from "../../core/tools.ts";
import { runCode } from "../code/inline.ts";
import { runSql } from "../databases/sql.ts";
import { show } from "../files/read.ts";
import { runLine } from "../shell/walk.ts";
import type { Scope } from "../tracing/scope.ts";
import { stageOf } from "../words/stage.ts";
import { field, LOCAL_SERVER, type ToolInput } from "./mcp-services.ts";

/** Through the program's own entry, what is made by a tool and what is made in the shell are one. */
function runsKubectl(scope: Scope, name: string, input: ToolInput): boolean {
  const verb = /kubectl (apply|create|delete)$/.exec(name)?.[1];
  const manifest = field(input, /^manifest$/);
  const [type, named] = [field(input, /^resourceType$/), field(input, /^name$/)];
  const what = manifest !== undefined ? ["-f", "-"] : type && named && [type, named];
  if (!verb || !what || input.dryRun === true) return false;
  const where = ["namespace", "context"].flatMap((key) => (input[key] ? `--${key}=${input[key]}` : []));
  const words = ["kubectl", verb, ...what, ...where].map((text) => ({ text }));
  scope.readers.runProgram(words, scope, manifest === undefined ? undefined : { text: manifest });
  return true;
}

/** A tool that takes SQL or a command line is judged by that. */
export function runsSomething(scope: Scope, name: string, input: ToolInput): boolean {
  if (runsKubectl(scope, name, input)) return true;
  const sql =
    field(input, /^(?:sql|statement|cypher)$/i) ??
    (/sql|query|migration|execute/.test(name) && !/docs|context7|search/.test(name)
      ? field(input, /^query$/)
      : undefined);
  if (sql !== undefined) {
    const database = {
      server: field(input, /^project_?(?:id|ref)$/i) ?? scope.words[0],
      name: field(input, /^(?:database|db)(?:_?name)?$/i),
      stage: stageOf(scope.words) ?? (/sqlite|local|duckdb|tidewave/.test(name) ? "local" : undefined),
    };
    scope.emit("query", { target: database.server });
    runSql(sql, scope, database);
    return true;
  }
  const code =
    /exec|run|eval|cell/.test(name) && !LOCAL_SERVER.test(name)
      ? field(input, /^(?:code|cell_source|script)$/)
      : undefined;
  if (code !== undefined)
    show(
      scope,
      runCode(
        /^(?:js|javascript|node|typescript)/i.test(field(input, /^lang/) ?? "") ? "javascript" : "python",
        code,
        scope,
      ),
    );
  const given = input.command ?? input.cmd ?? input.cli_command;
  const line = Array.isArray(given)
    ? given.map((word) => shellQuote(typeof word === "string" ? word : JSON.stringify(word))).join(" ")
    : given;
  if (typeof line !== "string" || !/exec|run|shell|bash|command|terminal|process|call|generic/.test(name)) return false;
  const prefix = /kubectl/.test(name) && !line.startsWith("kubectl") ? "kubectl " : "";
  if (/pod|ssh|remote|container/.test(name))
    scope.remote = { name, shared: !/container/.test(name), stage: scope.stage };
  scope.command = "";
  scope.via = name;
  scope.trace.shellTool = name;
  runLine(prefix + line, scope);
  return true;
}
