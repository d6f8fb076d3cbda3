// As much of Claude Code's plugin interface as the mod uses. Its own types come with the client, not from npm.
import type { Verdict } from "../../core/verdict.ts";
import type { ClientQuestion } from "../../providers/clients/general.ts";
import type { HttpResponse } from "../../providers/wire/http.ts";

export interface FileStats {
  readonly kind: "file" | "dir" | "other";
  readonly size: number;
  readonly mtimeMs: number;
  readonly version?: number;
}

/** A missing file rejects with a message that ends in ENOENT. There is no append. */
export interface Files {
  /** At most 4 MiB at a time. */
  read(path: string, range?: { offset: number; length: number }): Promise<string>;
  /** Makes the folders too, and all of it for the owner alone. */
  write(path: string, text: string): Promise<void>;
  stat(path: string): Promise<FileStats>;
  list(path: string): Promise<(FileStats & { readonly name: string })[]>;
  rename(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
}

type Completion = { isAnswered: true; text: string } | { isAnswered: false; reason: string };
type SettingsFile = Readonly<Record<string, unknown>>;

/** What a handler gets as `$`. */
export interface Claude {
  readonly fs: Files;
  readonly session: {
    id(): Promise<string>;
    cwd(): Promise<string>;
    root(): Promise<string>;
    model(): Promise<string>;
    info(): Promise<{ transcriptPath: string; isWorkspaceRemote?: boolean }>;
  };
  readonly env: { get(name: string): Promise<string | undefined> };
  readonly settings: { read(from: { source: "user" | "project" | "local" }): Promise<SettingsFile> };
  readonly http: { fetch(url: string, init: object): Promise<HttpResponse> };
  readonly model: { complete(request: ClientQuestion & { timeoutMs: number }): Promise<Completion> };
  readonly clock: { after(ms: number, work: () => void): unknown };
  readonly command: { register(command: { name: string; description: string; argumentHint: string }): unknown };
  readonly ui: { status(text: string): void; log(text: string): void };
}

/** `$` itself may not be passed around, so the rest of the mod gets this copy of it. */
export interface ClaudeCalls extends Omit<Claude, "env" | "command"> {
  variables(): Promise<Readonly<Record<string, string | undefined>>>;
}

export interface ToolCheck {
  readonly tool: string;
  readonly input: unknown;
  readonly tool_use_id?: string;
  readonly agentId?: string;
  /** Absent where nobody can be asked. */
  readonly approver?: "host" | "person";
}

export interface Permission {
  readonly decision: Verdict;
  readonly reason?: string;
}

export interface Sender {
  readonly kind: string;
}

/** The payload of a settings hook, which a mod hears whether or not one is set up. */
export interface Classic {
  readonly session_id: string;
  readonly permission_mode?: string;
  readonly agent_id?: string;
}

export interface Events {
  "session.start": object;
  "session.end": object;
  "prompt.submit": { readonly text: string; readonly origin: Sender; readonly isMeta?: boolean };
  "command.run": { readonly command: string; readonly args: string; readonly origin: Sender };
  "tool.check": ToolCheck;
  "classic.SessionStart": Classic;
  "classic.UserPromptSubmit": Classic;
  "classic.Stop": Classic & { readonly last_assistant_message?: string };
  "classic.PostToolUse": Classic & {
    readonly tool_use_id: string;
    readonly tool_name?: string;
    readonly tool_response?: unknown;
  };
  "classic.PostToolUseFailure": Classic & { readonly tool_use_id: string };
  "classic.PostToolBatch": Classic & { readonly tool_calls: readonly { readonly tool_use_id: string }[] };
}

export type Listener<Name extends keyof Events> = (
  $: Claude,
  event: Events[Name],
  next: (event: Events[Name]) => Promise<Name extends "tool.check" ? Permission : unknown>,
) => unknown;

export interface On {
  <Name extends keyof Events>(name: Name, handler: Listener<Name>): { catch(handler: Listener<Name>): void };
  <Name extends keyof Events>(name: Name, matcher: Partial<Events[Name]>, handler: Listener<Name>): unknown;
}
