import type { Call } from "../../core/call.ts";
import { matchesTool, replacementOf, shellQuote } from "../../core/tools.ts";
import { runCode } from "../code/inline.ts";
import { runSql } from "../databases/sql.ts";
import { changeFile } from "../files/change.ts";
import { copyFiles } from "../files/copy.ts";
import { deleteFile } from "../files/delete.ts";
import { readFile, show } from "../files/read.ts";
import { writeFile } from "../files/write.ts";
import { sendTo } from "../network/requests.ts";
import { graphqlKind, writeKind } from "../network/routes.ts";
import { runLine } from "../shell/walk.ts";
import type { Scope } from "../tracing/scope.ts";
import { spellsSecret } from "../words/secrets.ts";
import { stageOf } from "../words/stage.ts";
import { type Meaning, meaningOf, wordsOf } from "../words/verbs.ts";
import { editFile } from "./edit.ts";
import { field, type Input, repositoryOf, revealsSecret, serviceKind, type ToolCall } from "./mcp-services.ts";

/** Servers that act only on this machine or on the agent's own notes. */
const LOCAL_SERVER =
  /playwright|puppeteer|browser|chrome|memory|\bmem|think|serena|\bide\b|context7|lsp|xcode|simulator|blender|unity|godot|unreal|ableton|shadcn|codex|gemini|todo|task.?master|beads|backlog|agent.?mail|computer.?use|gopls|_state\b|\bstate_|notepad|pencil|dart|obsidian|deepwiki|preview_|port.?forward/i;
/** The short values of the arguments, which name targets; long ones are prose. */
function namesIn(value: unknown, depth = 0): string[] {
  if (typeof value === "string" || typeof value === "number") return String(value).length <= 120 ? [String(value)] : [];
  return value && typeof value === "object" && depth < 3
    ? Object.entries(value)
        .slice(0, 20)
        .flatMap(([key, one]) => (typeof one === "number" ? [`${key}=${one}`, String(one)] : namesIn(one, depth + 1)))
    : [];
}

/** Judges an MCP tool by its name and arguments: no table can list them all. */
export function callMcp(
  scope: Scope,
  server: string,
  name: string,
  call: Pick<Call, "tool" | "input" | "hints">,
): void {
  const { input, hints } = call;
  const own = wordsOf(name);
  // A tool that does several things is told which.
  const action = /^(?:run|create|)$/.test(meaningOf(own)?.sense ?? "")
    ? field(input, /^(?:(?:\w+_)?action|operation|method|service)$/)
    : undefined;
  const words = [...wordsOf(action?.slice(0, 40) ?? ""), ...own];
  const meaning = meaningOf(words, true);
  // A link to this machine among the arguments does not make the service local.
  scope.words = [server, name, ...namesIn(input).filter((word) => !/^https?:\/\/localhost[:\d]*\/./.test(word))];
  scope.entry = `mcp ${meaning?.verb ?? "tool"}`;
  if (hints?.destructive && !hints.readOnly)
    scope.emit(meaning?.sense === "read" || !meaning ? "change-service" : "unknown");
  if (runsSomething(scope, `${server} ${words.join(" ")}`, input) || touchesFiles(scope, server, words, meaning, input))
    return;

  const local = LOCAL_SERVER.test(`${server} ${name}`);
  const trusted = scope.trace.policy.trusted_tools.some((matcher) => matchesTool(matcher, call.tool));
  if (!local && !trusted && !/secret|env|variable|vault/.test(name) && spellsSecret(JSON.stringify(input)))
    scope.emit("leak-secret", { target: server });
  const url = field(input, /^url$/i);
  const method = field(input, /^method$/i);
  const graphql = /graphql/.test(name) ? field(input, /^(?:query|mutation)$/) : undefined;
  // A name that says what the tool changes outranks the request that it is handed.
  const route = /^(?:read|run|)$/.test(meaningOf(own)?.sense ?? "") ? field(input, /^(?:path|endpoint)$/) : undefined;
  if (url !== undefined && /fetch|request|http/.test(name)) sendTo(scope, url, { method, body: { text: url } });
  else if (graphql !== undefined) scope.emit(graphqlKind(graphql));
  else if (route !== undefined && /^(?:POST|PUT|PATCH|DELETE)$/.test(method ?? ""))
    scope.emit(writeKind(route, method ?? ""), { target: route });
  else if (meaning?.sense === "read")
    scope.emit(revealsSecret(server, meaning, input) && !local ? "show-secret" : "fetch", { target: server });
  else if (local)
    scope.emit(
      /\b(?:buy|pay|purchase|(?:place|confirm|submit) (?:\w+ )?order)\b/i.test(
        field(input, /element|text|name/) ?? "",
      ) && /click/.test(name)
        ? "spend"
        : "process",
    );
  else if (input.dryRun === true || input.dry_run === true) scope.emit("fetch");
  else if (meaning) changeService({ scope, server, name: words.join(" "), meaning, input });
  else scope.emit("unknown");
}

/** A name that says which thing is acted on. Records and messages have a new one each time. */
const NAMES_TARGET = /^(?:name|(?:\w+_)?(?<!user_)name|branch|channel(?:_id)?|to|recipient|(?:\w+_)?id)$/;

function changeService(call: ToolCall): void {
  const { scope, server, input } = call;
  const kind = serviceKind(call);
  const number = Object.entries(input).find(([key]) => /number$|iid$/i.test(key))?.[1];
  const named =
    kind === "post-elsewhere" ? repositoryOf(input) : (field(input, /^name$/) ?? field(input, NAMES_TARGET));
  if (/^(?:merge|close)$/.test(kind)) scope.emit(kind, { payload: `#${number ?? ""}` });
  else scope.emit(kind, { target: kind.endsWith("-note") ? server : (named ?? server) });
}

/** Through the program's own entry, what is made by a tool and what is made in the shell are one. */
function runsKubectl(scope: Scope, name: string, input: Input): boolean {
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
function runsSomething(scope: Scope, name: string, input: Input): boolean {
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
  if (/aggregate/.test(name) && /"\$(?:out|merge)"/.test(JSON.stringify(input))) scope.emit("destroy-resource");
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

function touchesFiles(
  scope: Scope,
  server: string,
  words: readonly string[],
  meaning: Meaning | undefined,
  input: Input,
): boolean {
  if (Array.isArray(input.paths)) {
    const { paths, ...rest } = input;
    if (paths.filter((path) => touchesFiles(scope, server, words, meaning, { ...rest, path })).length > 0) return true;
  }
  const path = field(input, /^(?:path|file_?path|relative_path|source)$/i);
  const onDisk =
    /file|\bfs\b|desktop|serena|^acp$/i.test(server) ||
    (path !== undefined && /^[/~]/.test(path) && words.includes("file"));
  if (path === undefined || !onDisk || "owner" in input) return false;
  const content = field(input, /^contents?$/);
  const destination = field(input, /^destination$/);
  if (meaning?.sense === "delete" || meaning?.sense === "destroy")
    deleteFile(scope, path, input.recursive === true || !words.includes("file"));
  else if (content !== undefined) writeFile(scope, path, { text: content });
  else if (Array.isArray(input.edits) && input.edits.length > 0) editFile(scope, path, input.edits.map(replacementOf));
  else if (destination !== undefined) copyFiles(scope, [path], destination, { moves: meaning?.verb !== "copy" });
  else if (meaning && meaning.sense !== "read") changeFile(scope, scope.path(path));
  else if (words.includes("read")) show(scope, readFile(scope, path));
  scope.emit("read");
  return true;
}
