import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { TranscriptLines } from "./transcript.ts";
import type { ToolCall } from "./work.ts";

/** Claude Code's side of one session: each hook event as it comes on stdin, and the growing transcript. */
export class PlayedSession {
  readonly #lines: TranscriptLines;
  readonly #transcript: string;
  #calls = 0;

  constructor(
    readonly id: string,
    readonly home: string,
    readonly cwd: string,
  ) {
    this.#lines = new TranscriptLines(id, 2000, cwd);
    this.#transcript = join(home, `${id}.jsonl`);
  }

  #event(hook_event_name: string, fields: object): string {
    const session = { session_id: this.id, transcript_path: this.#transcript, cwd: this.cwd };
    return JSON.stringify({ hook_event_name, permission_mode: "default", ...session, ...fields });
  }

  async prompt(prompt: string, send: (event: string) => Promise<unknown>): Promise<void> {
    await send(this.#event("UserPromptSubmit", { prompt }));
    appendFileSync(this.#transcript, this.#lines.prompt(prompt));
  }

  /** `send` gets the events before and after the call. */
  async call(call: ToolCall, send: (before: string, after: string) => Promise<unknown>): Promise<void> {
    const fields = { tool_name: call.tool, tool_input: call.input, tool_use_id: `toolu_${this.#calls++}` };
    await send(this.#event("PreToolUse", fields), this.#event("PostToolUse", { ...fields, tool_response: {} }));
    appendFileSync(this.#transcript, this.#lines.call(call));
  }
}
