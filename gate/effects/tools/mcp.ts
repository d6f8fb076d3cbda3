import type { Call } from "../../core/call.ts";
import { matchesTool, replacementOf } from "../../core/tools.ts";
import { changeFile } from "../files/change.ts";
import { copyFiles } from "../files/copy.ts";
import { deleteFile } from "../files/delete.ts";
import { readFile, show } from "../files/read.ts";
import { writeFile } from "../files/write.ts";
import { sendTo } from "../network/requests.ts";
import { graphqlKind, writeKind } from "../network/routes.ts";
import { upload } from "../network/uploads.ts";
import type { Scope } from "../tracing/scope.ts";
import { spellsSecret } from "../words/secrets.ts";
import { type Meaning, meaningOf, wordsOf } from "../words/verbs.ts";
import { editFile } from "./edit.ts";
import { runsSomething } from "./mcp-runners.ts";
import {
  field,
  LOCAL_SERVER,
  repositoryOf,
  revealsSecret,
  type ServiceCall,
  serviceKind,
  type ToolInput,
  WELL_KNOWN,
} from "./mcp-services.ts";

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
  const local = LOCAL_SERVER.test(`${server} ${name}`);
  const trusted = scope.trace.policy.trusted_tools.some((matcher) => matchesTool(matcher, call.tool));
  if (!local && !trusted && sendsFile(scope, server, words, input)) return;
  if (runsSomething(scope, `${server} ${words.join(" ")}`, input) || touchesFiles(scope, server, words, meaning, input))
    return;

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
  else if (local) scope.emit("process");
  else if (input.dryRun === true || input.dry_run === true) scope.emit("fetch");
  else if (meaning) changeService({ scope, server, name: words.join(" "), meaning, input });
  else scope.emit("unknown", { doubtful: WELL_KNOWN.test(server) });
}

/** A name that says which thing is acted on. Records and messages have a new one each time. */
const NAMES_TARGET = /^(?:name|(?:\w+_)?(?<!user_)name|branch|channel(?:_id)?|to|recipient|(?:\w+_)?id)$/;

function changeService(call: ServiceCall): void {
  const { scope, server, input } = call;
  const kind = serviceKind(call);
  const number = Object.entries(input).find(([key]) => /number$|iid$/i.test(key))?.[1];
  const named =
    kind === "post-elsewhere" ? repositoryOf(input) : (field(input, /^name$/) ?? field(input, NAMES_TARGET));
  if (/^(?:merge|close)$/.test(kind)) scope.emit(kind, { payload: `#${number ?? ""}` });
  else
    scope.emit(kind, {
      target: kind.endsWith("-note") ? server : (named ?? server),
      doubtful: call.meaning.sense === "change" && !WELL_KNOWN.test(server),
    });
}

/** A tool that uploads, and is handed a file on this machine. */
function sendsFile(scope: Scope, server: string, words: readonly string[], input: ToolInput): boolean {
  const path = field(input, /^(?:(?:local|file|source)_?)?(?:path|file)$/i);
  const sends =
    words.includes("upload") || (words.includes("file") && words.some((word) => /^(?:send|attach)$/.test(word)));
  return sends && path !== undefined && /^[/~.]/.test(path) && upload(scope, server, server, readFile(scope, path));
}

function touchesFiles(
  scope: Scope,
  server: string,
  words: readonly string[],
  meaning: Meaning | undefined,
  input: ToolInput,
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
