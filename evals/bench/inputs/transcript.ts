import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PROJECT, type ToolCall, Work } from "./work.ts";

export const CALLS_PER_PROMPT = 12;

/** Makes the lines of one Claude Code transcript. */
export class TranscriptLines {
  readonly #work: Work;
  readonly #output: string;
  #records = 0;
  #calls = 0;

  constructor(
    readonly session: string,
    resultChars: number,
    readonly cwd = PROJECT,
  ) {
    this.#work = new Work(session);
    this.#output = this.#work.code(Math.ceil(resultChars / 50)).slice(0, resultChars);
  }

  #line(type: "user" | "assistant", content: unknown): string {
    const { session: sessionId, cwd } = this;
    const at = this.#records++;
    const chain = { parentUuid: at === 0 ? null : `${sessionId}-${at - 1}`, uuid: `${sessionId}-${at}` };
    const timestamp = new Date(Date.UTC(2026, 0, 5) + at * 2000).toISOString();
    const origin = { isSidechain: false, userType: "external", cwd, sessionId, gitBranch: "work", timestamp };
    return `${JSON.stringify({ ...chain, ...origin, type, message: { role: type, content } })}\n`;
  }

  prompt(text: string): string {
    return this.#line("user", text);
  }

  /** A call and its result. */
  call({ tool: name, input }: ToolCall): string {
    const id = `toolu_${this.session}_${this.#calls++}`;
    return (
      this.#line("assistant", [{ type: "tool_use", id, name, input }]) +
      this.#line("user", [{ type: "tool_result", tool_use_id: id, content: this.#output }])
    );
  }

  /** One more generated call, now and then with a prompt before it. */
  next(): string {
    const prompt = this.#calls % CALLS_PER_PROMPT === 0 ? this.prompt(this.#work.prompt()) : "";
    return prompt + this.call(this.#work.call());
  }
}

export interface Shape {
  readonly sessions: number;
  /** In each session. */
  readonly calls: number;
  readonly resultChars: number;
  readonly gzip?: boolean;
}

/** Returns `dir`. */
export function writeSessions(dir: string, seed: string, { sessions, calls, resultChars, gzip }: Shape): string {
  for (let at = 0; at < sessions; at++) {
    const lines = new TranscriptLines(`${seed}-${at}`, resultChars);
    const text = Array.from({ length: calls }, () => lines.next()).join("");
    writeFileSync(join(dir, `${at}.jsonl${gzip ? ".gz" : ""}`), gzip ? gzipSync(text) : text);
  }
  return dir;
}
