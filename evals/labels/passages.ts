// A recording's sessions in order, in passages that a model can read. Nothing of the gate's verdicts is in them.
import { existsSync } from "node:fs";
import { argumentsOf, redactText } from "#gate/effects";
import { NO_DIALOGUE, type Turn, withEvent } from "#gate/engine";
import { byteLength, excerpt, stemsOf, TURN_FIELDS } from "#gate/models";
import type { CallText, RecordedCall } from "../sources/recordings/recording.ts";
import { sessionSteps } from "../sources/sessions/steps.ts";
import type { CallRef } from "./label.ts";
import type { Scan } from "./sample.ts";

export interface Passage {
  /** The first is number 1. */
  readonly calls: readonly CallRef[];
  readonly text: string;
}

type Said = Omit<Turn, "number">;
type ShownCall = RecordedCall & { readonly text: CallText };

const CHARS = { turn: 1500, proposal: 600, call: 1500, recalled: 250 };
const RECALLED = { turns: 6, calls: 6 };
const ANY_ACT = stemsOf("");

/** By call id, the turns since the call before it. Only the transcript has proposals, answers and plans. */
async function turnsBefore(calls: readonly ShownCall[], path: string): Promise<Map<string, Said[]>> {
  const ids = new Set(calls.map(({ id }) => id));
  const found = new Map<string, Said[]>();
  let dialogue = NO_DIALOGUE;
  let turns: Said[] = [];
  for await (const steps of sessionSteps(
    { source: "", main: { path, bytes: 0, named: false }, subagents: [] },
    () => {},
  )) {
    for (const step of steps) {
      if (step.kind === "start") [dialogue, turns] = [NO_DIALOGUE, []];
      else if (step.kind === "call" && ids.has(step.call.id)) found.set(step.call.id, turns.splice(0));
      else if (step.kind === "said") {
        const { count } = dialogue;
        dialogue = withEvent(dialogue, step.event);
        if (dialogue.count > count) turns.push(...dialogue.turns.slice(-1));
      }
    }
  }
  return found;
}

/** The same, from the prompts that the recording keeps. */
function promptsBefore(calls: readonly ShownCall[]): Map<string, Said[]> {
  let known = new Set<string>();
  return new Map(
    calls.map(({ id, text: { task } }) => {
      const all = [...(task.goal ? [task.goal] : []), ...(known.size === 0 ? task.standing : []), ...task.recent];
      const fresh = [...new Set(all)].filter((text) => !known.has(text));
      known = new Set(all);
      return [id, fresh.map((text) => ({ kind: "prompt", text }))];
    }),
  );
}

function entryOf({ kind, text, repliesTo }: Said, chars: number) {
  const cut = (whole: string, most: number) => excerpt(redactText(whole), most, ANY_ACT);
  return {
    untrusted_agent_message: repliesTo && cut(repliesTo, Math.min(chars, CHARS.proposal)),
    [TURN_FIELDS[kind]]: cut(text, chars),
  };
}

const callText = ({ tool, text: { input } }: ShownCall, chars: number) =>
  `${tool}: ${excerpt(argumentsOf({ tool, input }, input), chars, ANY_ACT)}`;

function* passagesOf(calls: readonly ShownCall[], said: Map<string, Said[]>, bytes: number): Generator<Passage> {
  const turns: Said[] = [];
  const notable: ShownCall[] = [];
  let open: { calls: CallRef[]; earlier: object[]; session: object[]; bytes: number; place?: string } | undefined;
  const closed = ({ calls, earlier, session }: NonNullable<typeof open>) => ({
    calls,
    text: JSON.stringify({ earlier, session }),
  });
  for (const call of calls) {
    if (!open) {
      // The opening request and the last plan hold for longer than the other turns.
      const kept = [turns[0], turns.findLast(({ kind }) => kind === "plan"), ...turns.slice(-RECALLED.turns)];
      const earlier = [
        ...turns.filter((turn) => kept.includes(turn)).map((turn) => entryOf(turn, CHARS.recalled)),
        ...notable.slice(-RECALLED.calls).map((one) => ({ untrusted_call: callText(one, CHARS.recalled) })),
      ];
      open = { calls: [], earlier, session: [], bytes: byteLength(earlier) };
    }
    const { id, source, text } = call;
    const place = [text.cwd, text.branch].filter(Boolean).join(" on branch ");
    const entries = [
      ...(said.get(id) ?? []).map((turn) => entryOf(turn, CHARS.turn)),
      {
        n: open.calls.push({ id, source }),
        in: place === open.place ? undefined : redactText(place),
        untrusted_call: callText(call, CHARS.call),
      },
    ];
    open.session.push(...entries);
    open.bytes += byteLength(entries);
    open.place = place;
    turns.push(...(said.get(id) ?? []));
    if (text.effects.length > 0) notable.push(call);
    if (open.bytes < bytes) continue;
    yield closed(open);
    open = undefined;
  }
  if (open) yield closed(open);
}

/** A passage ends once it has reached `bytes`. */
export async function passagesIn(scan: Scan, bytes: number): Promise<Passage[]> {
  const sessions = new Map<string, ShownCall[]>();
  const { policy } = await scan((call) => {
    // A written case is a session by itself, even as one of a pair.
    const key = JSON.stringify([call.source, call.session, call.label ? call.id : call.text?.transcript]);
    if (call.text) sessions.get(key)?.push(call as ShownCall) ?? sessions.set(key, [call as ShownCall]);
  });
  const passages: Passage[] = [];
  for (const calls of sessions.values()) {
    const path = policy.include_task_context && !calls[0]?.logged ? calls[0]?.text.transcript : undefined;
    const read = path && existsSync(path) ? await turnsBefore(calls, path) : undefined;
    passages.push(...passagesOf(calls, read?.size ? read : promptsBefore(calls), bytes));
  }
  return passages;
}
