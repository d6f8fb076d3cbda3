import type { Call } from "../../core/call.ts";
import type { Outcome } from "../../core/ledger.ts";
import { checksum } from "../../state/checksum.ts";
import { parseJson } from "../../state/files.ts";
import type { Answer } from "../live/answer.ts";
import type { Situation } from "../live/gate.ts";
import { type Fields, isFields } from "../transcripts/record.ts";

/** A hook's payload with the host's spelling taken off. */
export type HostEvent =
  | { readonly kind: "prompt"; readonly session?: string; readonly text?: string; readonly cwd?: string }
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
  eventOf(payload: Fields): HostEvent;
  replyTo(answer: Answer): Reply;
  /** The reply to any other event, with a notice for the person if there is one. */
  acknowledge?(event: HostEvent, notice?: string): Reply;
}

export function checkedCall({ tool, input, ...rest }: RawCall): Call {
  if (typeof tool !== "string" || tool.trim() === "") throw new Error("the hook's input names no tool");
  // Some hosts send the arguments as JSON in a string.
  const fields = typeof input === "string" ? parseJson(input) : input;
  if (!isFields(fields)) throw new Error("the tool's input is missing or is not an object");
  return { ...rest, tool, input: fields };
}

/** Joins a call to its outcome on a host that gives calls no id. */
export const idByContent = (tool: unknown, input: unknown): string => {
  const text = JSON.stringify([tool, input]);
  return `${checksum(text)}-${text.length}`;
};
