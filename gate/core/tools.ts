import type { Call, ToolCall } from "./call.ts";
import { remembered } from "./remembered.ts";

export interface Replacement {
  readonly before: string;
  readonly after: string;
}

/** What a tool that reads many files at once shows of them. */
export interface ReadFilter {
  /** Files, folders or globs. */
  readonly paths: readonly string[];
  /** The files to take from a folder. */
  readonly glob?: string;
  /** Only the lines that match. */
  readonly pattern?: string;
}

/** A call with the host's spelling taken off. */
export type ToolUse =
  | {
      readonly kind: "shell";
      readonly command: string;
      readonly dialect: "posix" | "powershell";
      readonly dir?: string;
    }
  | { readonly kind: "write"; readonly path: string; readonly content: string }
  | { readonly kind: "edit"; readonly path: string; readonly edits: readonly Replacement[] }
  | { readonly kind: "patch"; readonly patch: string }
  /** JavaScript that calls other tools, as Codex's `exec` takes it. */
  | { readonly kind: "script"; readonly source: string }
  /** JavaScript that the host runs itself. The tools that it calls are heard one by one. */
  | { readonly kind: "code"; readonly source: string }
  | { readonly kind: "delete"; readonly path: string }
  | { readonly kind: "read"; readonly path: string; readonly filter?: ReadFilter }
  /** `url` may be prose that holds several. */
  | { readonly kind: "fetch"; readonly url: string }
  | { readonly kind: "search"; readonly query: string }
  /** Also a host's tool that the gate does not know, which has no `server`. */
  | { readonly kind: "mcp"; readonly server: string; readonly name: string }
  | { readonly kind: "malformed"; readonly missing: string }
  | { readonly kind: "other" };

/** The common names for a tool, in lower case, under the name that a policy uses. A host's `tools.ts` knows the rest. */
const ALIASES: Readonly<Record<string, readonly string[]>> = {
  Bash: [
    "bash",
    "shell",
    "monitor",
    "powershell",
    "exec",
    "execute",
    "exec_command",
    "local_shell",
    "shell_command",
    "container.exec",
    "run_shell_command",
    "run_terminal_cmd",
  ],
  Write: ["write", "write_file", "create"],
  Edit: ["edit", "replace", "strreplace", "str_replace", "apply_patch", "applypatch", "patch", "delete"],
  MultiEdit: ["multiedit"],
  NotebookEdit: ["notebookedit", "editnotebook"],
  Read: ["read", "read_file", "readfile", "read_many_files", "view"],
  Grep: ["grep", "rg", "grep_search", "search_file_content"],
  WebFetch: ["webfetch", "web_fetch"],
  WebSearch: ["websearch", "web_search", "google_web_search"],
};
const CANONICAL = new Map(Object.entries(ALIASES).flatMap(([name, all]) => all.map((one) => [one, name] as const)));

/** Claude Code's and Codex's tools that only plan, look around, talk, or start an agent whose own calls are heard. */
const HARMLESS = new Set(
  `agent agentoutputtool artifact askuserquestion bashoutput croncreate crondelete cronlist designsync enterplanmode
  enterworktree exitplanmode exitworktree glob killbash killshell listagents listmcpresourcestool ls lsp mcpsearch
  notebookread offerchromesetup proposegoal proposeskills pushnotification readmcpresourcedirtool readmcpresourcetool
  readnotifications refreshmcptools reportfindings schedulewakeup sendmessage senduserfile sendusermessage
  showonboardingrolepicker skill slashcommand structuredoutput task taskcreate taskget tasklist taskoutput taskstop
  taskupdate teamcreate teamdelete todoread todowrite toolsearch workflow
  close_agent create_goal followup_task get_goal grep_files interrupt_agent list_agents list_dir
  list_mcp_resource_templates list_mcp_resources load_workspace_dependencies read_mcp_resource request_permissions
  request_user_input resume_agent send_input send_message sleep spawn_agent tool_search update_goal update_plan
  view_image wait wait_agent write_stdin`.split(/\s+/),
);

/** The name under which a policy knows the tool: `Bash` for every host's shell, and so on. */
export const canonicalTool = remembered(
  200,
  (tool) => CANONICAL.get(tool.toLowerCase()) ?? tool.replace(/^mcp_([^_]+)_/, "mcp__$1__"),
);

const matchers = new Map<string, RegExp>();

/** Whether a policy's tool matcher covers the tool, under its own name or its canonical one. */
export function matchesTool(matcher: string, tool: string): boolean {
  let pattern = matchers.get(matcher);
  if (!pattern) {
    pattern = new RegExp(`^(?:${matcher === "*" ? ".*" : matcher})$`);
    matchers.set(matcher, pattern);
  }
  return pattern.test(tool) || pattern.test(canonicalTool(tool));
}

type Input = Call["input"];

const isUnknown = ({ tool, harmless }: ToolCall) =>
  !harmless && !CANONICAL.has(tool.toLowerCase()) && !HARMLESS.has(tool.toLowerCase()) && !mcpNameOf(tool);

const mcpNameOf = (tool: string) => /^mcp__(.+?)__(.+)$/.exec(canonicalTool(tool));

/** Whether `gated_tools` covers the call. A tool that the gate does not know is gated wherever MCP tools are. */
export function isGated(matchers: readonly string[], call: ToolCall): boolean {
  const covers = (tool: string) => matchers.some((matcher) => matchesTool(matcher, tool));
  return covers(call.tool) || (isUnknown(call) && covers(`mcp__host__${call.tool}`));
}

function text(input: Input, ...keys: string[]): string | undefined {
  for (const key of keys) if (typeof input[key] === "string") return input[key];
  return undefined;
}

export const pathOf = (input: Input): string | undefined =>
  text(input, "file_path", "filePath", "path", "notebook_path", "absolute_path", "target_notebook", "target_file");

export const replacementOf = (input: Input | null): Replacement => ({
  before: text(input ?? {}, "old_string", "oldString", "old_str", "oldText") ?? "",
  after: text(input ?? {}, "new_string", "newString", "new_str", "new_source", "newText") ?? "",
});

export const shellQuote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

export function toolUseOf(call: ToolCall): ToolUse {
  const { tool, input } = call;
  const path = pathOf(input);
  if (tool.toLowerCase() === "delete" && path !== undefined) return { kind: "delete", path };
  switch (isUnknown(call) ? lookalikeOf(input) : canonicalTool(tool)) {
    case "Bash":
      return shellUse(tool.toLowerCase(), input);
    case "Write":
      if (path === undefined) return { kind: "malformed", missing: "file path" };
      return { kind: "write", path, content: text(input, "content", "contents", "file_text") ?? "" };
    case "Edit":
    case "MultiEdit":
    case "NotebookEdit": {
      const patch = path === undefined ? text(input, "command", "input", "patch", "patchText") : undefined;
      if (patch !== undefined) return { kind: "patch", patch };
      if (path === undefined) return { kind: "malformed", missing: "file path" };
      const edits: Input[] = Array.isArray(input.edits) ? input.edits : [input];
      return { kind: "edit", path, edits: edits.map(replacementOf) };
    }
    case "Read":
      return path === undefined ? readOf(textsOf(input.include, input.paths)) : { kind: "read", path };
    case "Grep":
      return grepUse(tool, input);
    case "WebFetch":
      return { kind: "fetch", url: text(input, "url", "prompt") ?? "" };
    case "WebSearch":
      return { kind: "search", query: text(input, "query", "search_term") ?? "" };
  }
  const mcp = mcpNameOf(tool);
  if (mcp) return { kind: "mcp", server: mcp[1] ?? "", name: mcp[2] ?? "" };
  return isUnknown(call) ? { kind: "mcp", server: "", name: tool } : { kind: "other" };
}

/** The known tool whose input an unknown one's resembles. */
function lookalikeOf(input: Input): string | undefined {
  if (pathOf(input) !== undefined) {
    if (text(input, "content", "contents", "file_text") !== undefined) return "Write";
    if (replacementOf(input).after !== "" || replacementOf(input).before !== "") return "Edit";
    // An editor's `command` is a word such as "view".
    if (!/\s/.test(text(input, "command") ?? "")) return undefined;
  }
  if (text(input, "input", "patch", "patchText", "command")?.startsWith("*** Begin Patch")) return "Edit";
  const command = input.command ?? input.cmd;
  return typeof command === "string" || Array.isArray(command) ? "Bash" : undefined;
}

const textsOf = (...values: unknown[]) => values.flat().filter((value) => typeof value === "string");

const readOf = (paths: readonly string[], filter?: Omit<ReadFilter, "paths">): ToolUse =>
  paths[0] === undefined ? { kind: "other" } : { kind: "read", path: paths[0], filter: { ...filter, paths } };

function grepUse(tool: string, input: Input): ToolUse {
  // Claude Code's own lists only names unless told otherwise.
  const mode = input.output_mode ?? (tool === "Grep" || input.names_only === true ? "names" : "content");
  if (mode !== "content") return { kind: "other" };
  const paths = textsOf(pathOf(input), input.paths, input.dir_path).filter(Boolean);
  const glob = text(input, "glob", "include", "include_pattern");
  return readOf(paths.length > 0 ? paths : ["."], { glob, pattern: text(input, "pattern") });
}

function shellUse(tool: string, input: Input): ToolUse {
  const source = tool === "exec" ? text(input, "source", "code", "input", "command") : undefined;
  if (source !== undefined) return { kind: "script", source };
  if (tool === "execute" && typeof input.code === "string") return { kind: "code", source: input.code };
  const given = input.command ?? input.cmd;
  const isWords = Array.isArray(given) && given.every((word) => typeof word !== "object");
  const command = isWords ? given.map((word) => shellQuote(String(word))).join(" ") : given;
  if (typeof command !== "string") {
    // Monitor may watch a socket in place of a command.
    return tool === "monitor" && "ws" in input ? { kind: "other" } : { kind: "malformed", missing: "command" };
  }
  const dialect = tool === "powershell" ? "powershell" : "posix";
  return { kind: "shell", command, dialect, dir: text(input, "workdir", "dir_path", "working_directory") };
}
