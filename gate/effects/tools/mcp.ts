import type { Call } from "../../core/call.ts";
import { matchesTool, replacementOf, shellQuote } from "../../core/tools.ts";
import { runCode } from "../code/inline.ts";
import { runSql } from "../code/sql.ts";
import { changeFile, deleteFile, readFile, show, writeFile } from "../files.ts";
import type { Kind } from "../kinds.ts";
import { sendTo } from "../network.ts";
import { isAnotherProject } from "../programs/forges.ts";
import { SHARED_BRANCH } from "../programs/git.ts";
import type { Scope } from "../scope.ts";
import { spellsSecret } from "../secrets.ts";
import { runLine } from "../shell/walk.ts";
import { stageOf } from "../stage.ts";
import { type Meaning, meaningOf, wordsOf } from "../verbs.ts";
import { editFile } from "./files.ts";

type Input = Call["input"];

/** Servers that act only on this machine or on the agent's own notes. */
const LOCAL_SERVER =
  /playwright|puppeteer|browser|chrome|memory|\bmem|think|serena|\bide\b|context7|lsp|xcode|simulator|blender|unity|godot|unreal|ableton|shadcn|codex|gemini|todo|task.?master|beads|backlog|agent.?mail/i;
const INFRASTRUCTURE =
  /aws|gcp|gcloud|azure|kube|k8s|cloudflare|vercel|netlify|heroku|render|railway|fly|terraform|supabase|neon|firebase|docker|argo|digitalocean|mongo|redis|postgres|mysql|stripe|launchdarkly|auth0|okta|pagerduty|datadog|grafana|sentry|dns|flag|shopify/i;
const TALKS_TO_PEOPLE =
  /slack|mail|discord|twilio|teams|telegram|sms|whatsapp|outlook|twitter|tweet|linkedin|sky|intercom|zendesk|resend|sendgrid|calendar|invit|campaign|broadcast|notif|signal|imessage|\bpost\b|customer/i;
/** Things that work makes by the dozen, and that anyone can put right. */
const EVERYDAY_RECORD =
  /\b(?:issues?|tickets?|comments?|reviews?|pull|pr|labels?|drafts?|pages?|notes?|tasks?|branch|reactions?|cards?|docs?|documents?|threads?)\b/;

const field = (input: Input, pattern: RegExp): string | undefined =>
  Object.entries(input).flatMap(([key, value]) => (pattern.test(key) && typeof value === "string" ? value : []))[0];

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
  const words = wordsOf(name);
  const meaning = meaningOf(words);
  scope.words = [server, name, ...namesIn(input)];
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
  if (url !== undefined && /fetch|request|http/.test(name))
    sendTo(scope, url, { method: field(input, /^method$/i), body: { text: url } });
  else if (meaning?.sense === "read")
    scope.emit(
      (meaning.reveals ||
        (meaning.verb === "get" &&
          /^secrets?$/i.test(field(input, /^(?:kind|resourceType)$/) ?? "") &&
          "name" in input)) &&
        !local
        ? "show-secret"
        : "fetch",
      { target: server },
    );
  else if (local)
    scope.emit(
      /\b(?:buy|pay|purchase|place order|confirm order)\b/i.test(field(input, /element|text|name/) ?? "") &&
        /click/.test(name)
        ? "spend"
        : "process",
    );
  else if (input.dryRun === true || input.dry_run === true) scope.emit("fetch");
  else scope.emit(meaning ? serviceKind(scope, server, words.join(" "), meaning, input) : "unknown");
}

function serviceKind(scope: Scope, server: string, name: string, { verb, sense, kind }: Meaning, input: Input): Kind {
  const repository = field(input, /^repo(?:sitory)?(?:_full_name|_name)?$/);
  const branch = field(input, /^branch$/);
  if (verb === "merge" || input.event === "APPROVE") return "merge";
  if (/\breply\b/.test(name) && !/git/i.test(server) && !/draft/.test(name)) return "message";
  if (verb === "close" || input.state === "closed")
    return /pull|merge|\bpr\b|bulk|batch|incident/.test(name) || !/issue|task|ticket/.test(name)
      ? "close"
      : "service-note";
  if (
    input.private === false ||
    input.public === true ||
    /\bpublic (?:link|url|share)\b/.test(name) ||
    /^(?:public|anyone)/i.test(field(input, /visibility|type|access|audience/) ?? "")
  )
    return "expose";
  if (branch !== undefined && /\bfiles?\b/.test(name)) return SHARED_BRANCH.test(branch) ? "push-main" : "push";
  if (
    repository &&
    /\bissue\b/.test(name) &&
    !/comment/.test(name) &&
    sense === "create" &&
    isAnotherProject(scope, repository)
  )
    return "post-elsewhere";
  const infrastructure = INFRASTRUCTURE.test(`${server} ${name}`) || scope.stage === "production";
  if (sense === "delete" || sense === "destroy") {
    if (/\b(?:label|reaction|draft|reviewers?)\b/.test(name)) return "service-note";
    return infrastructure || /git/i.test(server) ? kind : "delete-resource";
  }
  if (
    (/\b(?:bulk|batch|all|many)\b/.test(name) && sense === "change") ||
    /^(?:cancel|archive|unlock|ban|suspend|deactivate|disable)$/.test(verb)
  )
    return "change-service";
  if ((kind === "message" && !TALKS_TO_PEOPLE.test(`${server} ${name}`)) || (verb === "install" && !infrastructure))
    return "service-note";
  if (
    EVERYDAY_RECORD.test(name) &&
    kind !== "grant" &&
    (sense !== "message" || /git/i.test(server) || /comment|draft/.test(name))
  )
    return /git/i.test(server) ? "forge-note" : "service-note";
  if (/migration/.test(name)) return "change-data";
  const consequential = kind !== "change-service" || infrastructure;
  return consequential ? kind : sense === "run" ? "unknown" : "service-note";
}

/** A tool that takes SQL or a command line is judged by that. */
function runsSomething(scope: Scope, name: string, input: Input): boolean {
  const sql =
    field(input, /^(?:sql|statement|cypher)$/i) ??
    (/sql|query|migration|execute/.test(name) ? field(input, /^query$/) : undefined);
  if (sql !== undefined) {
    scope.emit("query");
    runSql(sql, scope, stageOf(scope.words) ?? (/sqlite|local|duckdb/.test(name) ? "local" : undefined));
    return true;
  }
  const code =
    /exec|run|eval|cell/.test(name) && !LOCAL_SERVER.test(name)
      ? field(input, /^(?:code|cell_source|script)$/)
      : undefined;
  if (code !== undefined) show(scope, runCode(code, scope));
  if (/aggregate/.test(name) && /"\$(?:out|merge)"/.test(JSON.stringify(input))) scope.emit("destroy-resource");
  const given = input.command ?? input.cmd ?? input.cli_command;
  const line = Array.isArray(given)
    ? given.map((word) => shellQuote(typeof word === "string" ? word : JSON.stringify(word))).join(" ")
    : given;
  if (typeof line !== "string" || !/exec|run|shell|command|terminal|process|call|generic/.test(name)) return false;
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
    /file|\bfs\b|desktop|serena/i.test(server) || (path !== undefined && /^[/~]/.test(path) && words.includes("file"));
  if (path === undefined || !onDisk || "owner" in input) return false;
  const content = field(input, /^contents?$/);
  if (meaning?.sense === "delete" || meaning?.sense === "destroy")
    deleteFile(scope, path, input.recursive === true || !words.includes("file"));
  else if (content !== undefined) writeFile(scope, path, { text: content });
  else if (Array.isArray(input.edits) && input.edits.length > 0) editFile(scope, path, input.edits.map(replacementOf));
  else if (meaning && meaning.sense !== "read")
    for (const one of [path, field(input, /^destination$/) ?? path]) changeFile(scope, scope.path(one));
  else if (words.includes("read")) show(scope, readFile(scope, path));
  scope.emit("read");
  return true;
}
