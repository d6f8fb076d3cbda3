import { type Fields, isFields, parseJson } from "../../core/fields.ts";
import type { Stdin } from "./stdin.ts";

export interface Payload {
  readonly fields: Fields;
  /** Why the input is not one whole JSON object. */
  readonly fault?: string;
}

const NAMING_FIELD = /"(hook_event_name|permission_mode|session_id|tool_name|tool_use_id)"\s*:\s*"([\w.:-]{1,200})"/g;

export function payloadOf({ text, fault }: Stdin): Payload {
  const fields = parseJson(text);
  if (isFields(fields)) return { fields };
  // Even broken input may say which event it is, and whether anyone is there to ask. The first mention counts.
  const mentions = [...text.slice(0, 1 << 17).matchAll(NAMING_FIELD)].map(([, key, value]) => [key, value]);
  const cause = text.trim() === "" ? "is empty" : fields === undefined ? "is not valid JSON" : "is not a JSON object";
  return { fields: Object.fromEntries(mentions.reverse()), fault: fault ?? `the hook's input ${cause}` };
}

export const bareCommandOf = ({ text, fault }: Stdin): Payload => ({
  fields: { command: text },
  fault: fault ?? (text.trim() === "" ? "the hook's input is empty" : undefined),
});
