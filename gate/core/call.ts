/** One tool call, under the host's own name for the tool. */
export interface Call {
  /** The host's id for the call, which joins it to its outcome. */
  readonly id?: string;
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** Where the call runs. Empty when the host did not say. */
  readonly cwd: string;
  readonly permissionMode?: string;
  /** One of the host's own tools that touches nothing, such as a to-do list. */
  readonly harmless?: boolean;
  /** What an MCP server says of its own tool. Hints can only tighten a verdict. */
  readonly hints?: { readonly destructive?: boolean; readonly openWorld?: boolean; readonly readOnly?: boolean };
}

/** As much of a call as says what it does. A host's `tools.ts` gives it a name and a shape that the gate knows. */
export type ToolCall = Pick<Call, "tool" | "input" | "harmless">;

/** The live machine. A replay has none. */
export interface Disk {
  /** The text of a regular file of at most `maxBytes`, or `MAX_SCRIPT_CHARS`; undefined for anything else. */
  readText(path: string, maxBytes?: number): string | undefined;
  exists?(path: string): boolean;
  /** What stands at a path that gave no text; undefined when nothing does, or only a folder. */
  obstacle?(path: string): "pipe" | "huge text" | "huge binary" | undefined;
  /** The path with its links followed, as far as it exists. */
  realPath?(path: string): string;
  /** The branch that is checked out in the repository around `dir`. */
  branch(dir: string): string | undefined;
}

/** Where a call takes place. */
export interface Setting {
  readonly disk?: Disk;
  /** Where the session started. Defaults to the call's `cwd`, which follows the shell's `cd`. */
  readonly projectDir?: string;
  /** The person's home folder. Inferred from `cwd` when absent. */
  readonly homeDir?: string;
  /** The gate's own folder, when it is not `~/.wicket`. */
  readonly gateDir?: string;
  /** The agent can type into a program that is still running, and the gate hears none of it. */
  readonly typesUnseen?: boolean;
  /** The current branch according to a transcript; live, `disk` knows. */
  readonly branch?: string;
}
