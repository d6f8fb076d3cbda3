// A live session is told twice: the host announces events, and its transcript shows them a little later.
// Either may lack events that the other has.
import { type Dialogue, type DialogueEvent, NO_DIALOGUE, withEvent } from "./dialogue.ts";

/** Plain JSON. */
export interface Merged {
  readonly dialogue: Dialogue;
  /** Announced, and not yet shown by the transcript. They are already folded into `dialogue`. */
  readonly ahead: readonly DialogueEvent[];
  /** The dialogue without them, if there are any. */
  readonly behind?: Dialogue;
}

export const NOTHING_MERGED: Merged = { dialogue: NO_DIALOGUE, ahead: [] };

/** A transcript lags by a turn or two. An event further ahead than this will never be in it. */
const MAX_AHEAD = 8;

export const isSameEvent = (a: DialogueEvent, b: DialogueEvent): boolean =>
  a.type === b.type && ("text" in a && a.text) === ("text" in b && b.text);

/** Of several messages in a row, only the last can be replied to. */
export const withoutOvertaken = (events: readonly DialogueEvent[]): DialogueEvent[] =>
  events.filter(({ type }, at) => type !== "message" || events[at + 1]?.type !== "message");

/** Folds each event once, in the transcript's order. `isHistory` says that `shown` goes back to the session's start. */
export function merge(
  before: Merged,
  announced: readonly DialogueEvent[],
  shown: readonly DialogueEvent[],
  isHistory: boolean,
): Merged {
  if (announced.length + shown.length === 0) return before;
  const isIn = (events: readonly DialogueEvent[], event: DialogueEvent) =>
    events.some((one) => isSameEvent(one, event));
  let ahead = [...before.ahead, ...announced];
  // A prompt that could not be stored is in the transcript all the same.
  if (isIn(ahead, { type: "gap" }) && shown.some((event) => event.type === "prompt" && !isIn(ahead, event)))
    ahead = ahead.filter(({ type }) => type !== "gap");

  const ordered: DialogueEvent[] = [];
  const hasMovedOn = !isHistory && shown.length > 0 && !before.ahead.some((event) => isIn(shown, event));
  if (hasMovedOn) ordered.push(...ahead.splice(0, ahead.filter((event) => before.ahead.includes(event)).length));
  for (const event of shown) {
    const at = ahead.slice(0, 2 * MAX_AHEAD).findIndex((one) => isSameEvent(one, event));
    ordered.push(...(at < 0 ? [event] : ahead.splice(0, at + 1)));
  }
  const settled = ordered.concat(ahead.splice(0, Math.max(ahead.length - MAX_AHEAD, 0)));

  // As a rule the transcript only confirms what was folded when it was announced.
  const behind = before.ahead.every((event, at) => settled[at] === event)
    ? settled.slice(before.ahead.length).reduce(withEvent, before.dialogue)
    : settled.reduce(withEvent, before.behind ?? before.dialogue);
  return { dialogue: ahead.reduce(withEvent, behind), ahead, behind: ahead.length > 0 ? behind : undefined };
}
