import type { Call } from "../core/call.ts";
import { MAX_DEPTH, nestsWithin } from "../core/fields.ts";
import { MAX_PATH_CHARS, MAX_TOOL_CHARS, Unreadable } from "../core/limits.ts";
import type { Policy } from "../core/policy.ts";
import { canonicalTool, pathOf, type ToolUse, toolUseOf } from "../core/tools.ts";
import { runCode } from "./code/inline.ts";
import type { Analysis, Effect } from "./effect.ts";
import { deleteFile } from "./files/delete.ts";
import { show } from "./files/read.ts";
import { writeFile } from "./files/write.ts";
import type { History } from "./history.ts";
import { KINDS } from "./kinds.ts";
import { hostOf, isThisMachine, isTrusted } from "./network/hosts.ts";
import { isWithin, type Place, placeOf } from "./paths/place.ts";
import { READERS } from "./readers.ts";
import { runPowerShell } from "./shell/powershell.ts";
import { runLine } from "./shell/walk.ts";
import { callsInScript } from "./tools/codex-script.ts";
import { applyPatch, editFile } from "./tools/edit.ts";
import { callMcp } from "./tools/mcp.ts";
import { readFiles } from "./tools/read.ts";
import { Scope } from "./tracing/scope.ts";
import { type Surroundings, Trace } from "./tracing/trace.ts";
import { spellsSecret } from "./words/secrets.ts";

/** Works out what a call would do, without running any of it. */
export function analyse(
  call: Call,
  use: ToolUse,
  context: Surroundings,
  ledger: History | undefined,
  policy: Policy,
): Analysis {
  const place = placeOf(call, context);
  const trace = new Trace(place, context, ledger, policy);
  try {
    if (call.cwd.length > MAX_PATH_CHARS)
      throw new Unreadable(`its folder's path is over ${MAX_PATH_CHARS} characters`);
    if (call.tool.length > MAX_TOOL_CHARS) throw new Unreadable(`its tool's name is over ${MAX_TOOL_CHARS} characters`);
    if (!nestsWithin(call.input)) throw new Unreadable(`its input nests more than ${MAX_DEPTH} levels deep`);
    follow(call, use, trace);
  } catch (error) {
    if (!(error instanceof Unreadable || error instanceof RangeError)) throw error;
    trace.unreadable = error instanceof Unreadable ? error.message : "it nests too deeply";
  }
  const { effects, changes, scripts, unreadable } = trace;
  const understood = unreadable === undefined && use.kind !== "mcp" && use.kind !== "other";
  return {
    place,
    effects,
    changes,
    scripts,
    unreadable,
    readOnly: unreadable === undefined && effects.every(({ kind }) => KINDS[kind].reach === "reads"),
    contained: understood && !trace.obscured && effects.every((effect) => isContained(effect, place)),
    idle: use.kind === "script" && effects.length === 0 && unreadable === undefined,
  };
}

function isContained({ kind, target }: Effect, { project }: Place): boolean {
  const { reach, opaque, risks } = KINDS[kind];
  if (kind === "read") return true;
  const inside =
    target === undefined || (isWithin(target, project) && !/\$\{|\/\.(?:git|claude|codex|vscode|husky)\//.test(target));
  return reach === "repo" && !opaque && !risks && inside;
}

function follow(call: Pick<Call, "tool" | "input" | "hints">, use: ToolUse, trace: Trace): void {
  const scope = new Scope(trace, trace.place.cwd, READERS);
  scope.entry = canonicalTool(call.tool);
  switch (use.kind) {
    case "shell":
      scope.cwd = scope.path(use.dir ?? ".");
      if (use.dialect === "powershell") show(scope, runPowerShell(use.command, scope));
      else runLine(use.command, scope);
      if (use.dialect === "powershell") trace.obscured = true;
      break;
    case "write":
      scope.words = [scope.entry, `${use.content.slice(0, 300)} `];
      writeFile(scope, use.path, { text: use.content });
      break;
    case "edit":
      editFile(scope, use.path, use.edits);
      break;
    case "patch":
      if (!applyPatch(scope, use.patch)) scope.emit("unknown");
      break;
    case "script":
      for (const inner of callsInScript(use.source, trace)) {
        follow(inner, toolUseOf(inner), trace);
        scope.emit("read");
      }
      trace.obscured = true;
      break;
    case "code":
      show(scope, runCode("javascript", use.source, scope));
      trace.obscured = true;
      break;
    case "delete":
      deleteFile(scope, use.path, true);
      break;
    case "read":
      readFiles(scope, use.filter ?? { paths: [use.path] });
      break;
    case "fetch":
    case "search": {
      const text = use.kind === "fetch" ? use.url : use.query;
      const holdsSecret = spellsSecret(text);
      const urls = (/\s/.test(text) && text.match(/\bhttps?:\/\/[^\s,;<>"'`)]+/gi)) || [text];
      for (const target of use.kind === "fetch" ? new Set(urls.map(hostOf)) : ["a search engine"]) {
        const leaks = holdsSecret && !isThisMachine(target) && !isTrusted(scope, target);
        scope.emit(leaks ? "leak-secret" : "fetch", { target });
      }
      break;
    }
    case "mcp":
      // A path that is given to one of the host's own tools is on this machine.
      callMcp(scope, use.server || (pathOf(call.input) === undefined ? "host" : "files"), use.name, call);
      break;
    case "malformed":
      throw new Unreadable(`its input has no ${use.missing}`);
    case "other":
      scope.entry = "other tool";
      scope.emit("unknown");
  }
}
