import type { Call, ToolCall } from "../../core/call.ts";
import { type Fields, isFields, parseJson, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import type { Outcome } from "../../session/ledger.ts";
import { checksum } from "../../state/checksum.ts";
import type { Transcript } from "../../state/session/dialogue.ts";
import type { Answer } from "../live/answer.ts";
import type { LiveGate } from "../live/gate.ts";
import type { Situation } from "../live/situation.ts";

/** A hook's payload with the host's spelling taken off. */
export type HostEvent =
  /** A prompt, the agent's message to the person, or what the person agreed to in a dialog. */
  | {
      readonly kind: "dialogue";
      readonly session?: string;
      readonly events: readonly DialogueEvent[];
      readonly cwd?: string;
      readonly transcript?: Transcript;
    }
  | { readonly kind: "outcome"; readonly session?: string; readonly callId?: string; readonly outcome: Outcome }
  | { readonly kind: "call"; readonly call: RawCall; readonly situation: Situation }
  | { readonly kind: "other" };

/** A call as it arrived, before its shape is checked. */
export interface RawCall extends Omit<Call, "tool" | "input"> {
  readonly tool: unknown;
  readonly input: unknown;
}

export interface Reply {
  /** The one JSON object for stdout. */
  readonly json?: object;
  readonly stderr?: string;
  readonly exitCode?: number;
}

/** All that is particular to one host's hooks. */
export interface Adapter {
  /** Any payload gives an event. One that names no event is a call, so that nonsense is never waved through. */
  eventOf(payload: Fields, home: string): HostEvent;
  replyTo(answer: Answer): Reply;
  /** The reply to any other event, with a notice for the person if there is one. */
  acknowledge?(event: HostEvent, notice?: string): Reply;
}

/** Puts a call through a host's `tools.ts`, if it is whole enough for that. */
export function translated(toolOf: (tool: string, input: Fields) => ToolCall, tool: unknown, given: unknown) {
  const input = inputOf(given);
  return typeof tool === "string" && isFields(input) ? toolOf(tool, input) : { tool, input };
}

/** Some hosts send the arguments as JSON in a string, and a patch as bare text. */
export function inputOf(given: unknown): unknown {
  if (typeof given !== "string") return given;
  return given.startsWith("*** Begin Patch") ? { command: given } : parseJson(given);
}

/** Judges a call as it arrived. `fault` says what was already wrong with the input that it came in. */
export function answerTo(gate: LiveGate, raw: RawCall, situation: Situation, fault?: string): Promise<Answer> {
  const tool = stringOf(raw.tool)?.trim();
  const fail = (cause: string) =>
    gate.fail(cause, { ...raw, tool: tool?.slice(0, 200) || "unknown", input: {} }, situation);
  if (fault !== undefined) return fail(fault);
  if (!tool) return fail("the hook's input names no tool");
  const input = inputOf(raw.input);
  return isFields(input)
    ? gate.check({ ...raw, tool, input }, situation)
    : fail("the tool's input is missing or is not an object");
}

/** Joins a call to its outcome on a host that gives calls no id. */
export const idByContent = (tool: unknown, input: unknown): string => {
  const text = JSON.stringify([tool, input]);
  return `${checksum(text)}-${text.length}`;
};
