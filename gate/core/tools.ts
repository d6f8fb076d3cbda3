import type { Call } from "./call.ts";

export interface Replacement {
  readonly before: string;
  readonly after: string;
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
  | { readonly kind: "read"; readonly path: string }
  | { readonly kind: "fetch"; readonly url: string }
  | { readonly kind: "search"; readonly query: string }
  | { readonly kind: "mcp"; readonly server: string; readonly name: string }
  | { readonly kind: "malformed"; readonly missing: string }
  | { readonly kind: "other" };

/** Each host's names for a tool, in lower case, under the name that a policy uses. */
const ALIASES: Readonly<Record<string, readonly string[]>> = {
  Bash: [
    "bash",
    "shell",
    "monitor",
    "powershell",
    "exec",
    "exec_command",
    "local_shell",
    "shell_command",
    "container.exec",
    "run_shell_command",
    "run_terminal_cmd",
  ],
  Write: ["write", "write_file", "create"],
  Edit: ["edit", "replace", "strreplace", "str_replace", "apply_patch", "patch"],
  MultiEdit: ["multiedit"],
  NotebookEdit: ["notebookedit"],
  Read: ["read", "read_file", "view"],
  WebFetch: ["webfetch", "web_fetch"],
  WebSearch: ["websearch", "web_search", "google_web_search"],
};
const CANONICAL = new Map(Object.entries(ALIASES).flatMap(([name, all]) => all.map((one) => [one, name] as const)));

/** The name under which a policy knows the tool: `Bash` for every host's shell, and so on. */
export function canonicalTool(tool: string): string {
  return CANONICAL.get(tool.toLowerCase()) ?? tool.replace(/^mcp_([^_]+)_/, "mcp__$1__");
}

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

function text(input: Input, ...keys: string[]): string | undefined {
  for (const key of keys) if (typeof input[key] === "string") return input[key];
  return undefined;
}

const pathOf = (input: Input) => text(input, "file_path", "filePath", "path", "notebook_path", "absolute_path");

export const replacementOf = (input: Input | null): Replacement => ({
  before: text(input ?? {}, "old_string", "oldString", "old_str", "oldText") ?? "",
  after: text(input ?? {}, "new_string", "newString", "new_str", "new_source", "newText") ?? "",
});

export const shellQuote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

export function toolUseOf({ tool, input }: Pick<Call, "tool" | "input">): ToolUse {
  const canonical = canonicalTool(tool);
  const path = pathOf(input);
  switch (canonical) {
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
      return path === undefined ? { kind: "other" } : { kind: "read", path };
    case "Grep":
      return path !== undefined && input.output_mode === "content" ? { kind: "read", path } : { kind: "other" };
    case "WebFetch":
      return { kind: "fetch", url: text(input, "url", "prompt") ?? "" };
    case "WebSearch":
      return { kind: "search", query: text(input, "query") ?? "" };
  }
  const mcp = /^mcp__(.+?)__(.+)$/.exec(canonical);
  return mcp ? { kind: "mcp", server: mcp[1] ?? "", name: mcp[2] ?? "" } : { kind: "other" };
}

function shellUse(tool: string, input: Input): ToolUse {
  const source = tool === "exec" ? text(input, "source", "code", "input", "command") : undefined;
  if (source !== undefined) return { kind: "script", source };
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
