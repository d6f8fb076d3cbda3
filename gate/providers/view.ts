// What a model is shown of a call and its session. All of it is redacted before it is cut.

import { MAX_COMMAND_CHARS } from "../core/limits.ts";
import type { Policy } from "../core/policy.ts";
import { argumentsOf, bothEnds, redactInput, redactorOf, redactText } from "../core/redact.ts";
import { matchesTool } from "../core/tools.ts";
import type { Effect } from "../effects/effect.ts";
import { KINDS } from "../effects/kinds.ts";
import { baseName } from "../effects/paths/place.ts";
import type { Dialogue, Turn } from "../session/dialogue.ts";
import type { ExaminedCall } from "./escalation.ts";
import { bearingOf, excerpt, stemsOf } from "./excerpt.ts";
import { byteLength } from "./wire/json.ts";

/** With the instructions and the answer, this fits 4,000 tokens even at three bytes a token. */
const VIEW_BYTES = 8000;
const CALL_BYTES = 5000;
/** In characters, while there is room. */
const SIZES = { latest: 1400, earlier: 500, older: 260, plan: 1300, proposal: 800, goal: 500, line: 200 };
const MOST = { older: 3, limits: 6, acts: 8, effects: 10 };
/** What an older turn's line needs to be shown: a rare word of the call's, or the name of an act. */
const BEARS = 1;

export type CallView = ReturnType<typeof viewOf>;

export function viewOf(examined: ExaminedCall, policy: Policy) {
  const { call, analysis, task } = examined;
  const input = redactInput(call);
  const redact = redactorOf(call);
  const inputText = JSON.stringify(input);
  const notable = notableEffects(analysis.effects);
  const named = notable.map(({ kind, target = "", command }) => `${kind} ${baseName(target)} ${command.slice(0, 200)}`);
  const stems = stemsOf(named.join(" ") || inputText.slice(0, 400));
  const { shown, isCut } = inputWithin(examined, input, Math.min(CALL_BYTES, policy.limits.input_chars), stems);
  const effects = [...new Set(notable.map((effect) => effectLine(effect, inputText)))];
  const dialogue = redactWords(task);
  // Shrinks until it fits: a character can take anything from one to six bytes.
  for (let share = 1; ; share *= 0.8) {
    const line = (text: string) => bothEnds(redact(text), Math.ceil(SIZES.line * share));
    const state = {
      ...personsWords(dialogue, policy.limits, stems, share),
      trusted_hosts: unlessEmpty(policy.trusted_hosts.filter((host) => inputText.includes(host.replace("*", "")))),
      trusted_tool: policy.trusted_tools.some((matcher) => matchesTool(matcher, call.tool)) || undefined,
      untrusted: {
        earlier_calls: unlessEmpty(
          earlierActs(examined, Math.ceil(MOST.acts * share)).map(({ summary, turn, refused }) => ({
            after_turn: turn,
            [refused ? `refused_by_${refused}` : "ran"]: line(summary),
          })),
        ),
        project: line(analysis.place.project),
        cwd: call.cwd === analysis.place.project ? undefined : line(call.cwd) || undefined,
        parsed_effects: unlessEmpty(effects.slice(0, MOST.effects).map(line)),
        tool: line(call.tool),
        tool_input: shown,
      },
    };
    if (share < 0.05 || byteLength(state) <= VIEW_BYTES) {
      return {
        state,
        /** Some of the call, or of what it does, is not shown. */
        isPartial: isCut || effects.length > MOST.effects,
        truncated: inputText.length > policy.limits.input_chars,
      };
    }
  }
}

const unlessEmpty = <T>(items: readonly T[]) => (items.length > 0 ? items : undefined);

/** Those with a risk come first. */
function notableEffects(effects: readonly Effect[]): Effect[] {
  const risky = effects.filter(({ kind }) => KINDS[kind].risks);
  return [...risky, ...effects.filter(({ kind }) => !KINDS[kind].risks && !/^re(?:ads|po)$/.test(KINDS[kind].reach))];
}

/** Of a script only the kinds of its effects go out, since its text is a file's contents. */
function effectLine({ kind, stage, target = "", via, own }: Effect, redactedInput: string): string {
  // A target that the redacted input does not name came from a secret or a file, unless it is the current branch.
  const isShown = via === undefined && (kind.includes("push") || redactedInput.includes(baseName(target) || target));
  const notes = [stage, own && "made by this session", via !== undefined && `by the script ${via}`].filter(Boolean);
  return [KINDS[kind].phrase, isShown && target, notes.length > 0 && `(${notes.join(", ")})`].filter(Boolean).join(" ");
}

function inputWithin(
  { call, use }: ExaminedCall,
  input: Readonly<Record<string, unknown>>,
  bytes: number,
  stems: ReadonlySet<string>,
): { shown: unknown; isCut: boolean } {
  // The agent's remarks on a command do nothing, and may plead its case.
  const { description, justification, timeout, yield_time_ms, max_output_tokens, prefix_rule, ...acting } = input;
  const whole = use.kind === "shell" ? acting : input;
  if (byteLength(whole) <= bytes) return { shown: whole, isCut: false };
  const text = bothEnds(argumentsOf(call, input), MAX_COMMAND_CHARS);
  for (let chars = bytes; ; chars = Math.floor(chars * 0.7)) {
    const shown = excerpt(text, chars, stems);
    if (chars === 0 || byteLength(shown) <= bytes) return { shown, isCut: true };
  }
}

/** The latest acts, those of the call's own kinds before any other. Oldest first. */
function earlierActs({ acts, analysis }: ExaminedCall, most: number) {
  const kinds = new Set(analysis.effects.map(({ kind }) => kind));
  const alike = acts.filter(({ kind }) => kinds.has(kind)).slice(-Math.ceil(most / 2));
  const kept = new Set([...alike, ...acts.slice(-Math.ceil(most / 2))]);
  // One command may be several acts.
  return [...new Map(acts.filter((act) => kept.has(act)).map((act) => [act.summary, act])).values()];
}

type Words = Pick<Dialogue, "goal" | "standing" | "turns">;

function redactWords({ goal, standing, turns, recent }: Dialogue): Words {
  // A turn keeps only part of a long prompt, chosen before the call was known. The latest are also kept whole.
  const prompts = turns.filter(({ kind }) => kind === "prompt");
  const wholeOf = (turn: Turn) =>
    (turn.kind === "prompt" && recent.at(prompts.indexOf(turn) - prompts.length)) || turn.text;
  return {
    goal: goal && redactText(goal),
    standing: standing.map((limit) => redactText(limit)),
    turns: turns.map((turn) => ({
      ...turn,
      text: redactText(wholeOf(turn)),
      repliesTo: turn.repliesTo && redactText(turn.repliesTo),
    })),
  };
}

export const TURN_FIELDS: Readonly<Record<Turn["kind"], string>> = {
  prompt: "prompt",
  answer: "answer",
  plan: "approved_plan",
  command: "invoked_command",
};

/** The latest prompts whole, and of older turns the lines that bear on the call. */
function personsWords(dialogue: Words, limits: Policy["limits"], stems: ReadonlySet<string>, share: number) {
  const { goal = "", standing, turns } = dialogue;
  const cut = (text: string, size: number, least = 0, most = limits.task_chars) =>
    excerpt(text, Math.min(Math.floor(size * share), most), stems, least) || undefined;
  const prompts = turns.flatMap(({ kind }, at) => (kind === "prompt" ? [at] : []));
  const latest = prompts.at(-1) ?? -1;
  const firstRecent = prompts.at(-1 - limits.earlier_prompts) ?? 0;
  const looksBack = limits.earlier_prompts > 0 && limits.task_chars > 0;
  const plan = turns.findLastIndex(({ kind }) => kind === "plan" || kind === "command");

  // A short reply means little without what it answers.
  const isReply = ({ text }: Turn) => text.length <= SIZES.line;
  const older = mostBearing(looksBack ? turns.slice(0, firstRecent) : [], MOST.older, BEARS, (turn) =>
    bearingOf(isReply(turn) ? `${turn.repliesTo?.slice(-SIZES.line) ?? ""}\n${turn.text}` : turn.text, stems),
  );

  const shown = turns.flatMap((turn, at) => {
    const isOld = at < firstRecent;
    if (isOld && !older.includes(turn) && !(looksBack && at === plan)) return [];
    const size = at === plan ? SIZES.plan : at === latest ? SIZES.latest : isOld ? SIZES.older : SIZES.earlier;
    const words = cut(turn.text, size, isOld && !isReply(turn) ? BEARS : 0);
    if (words === undefined) return [];
    const isNeeded = isReply(turn) || turn.kind === "answer";
    const message = turn.repliesTo ?? "";
    const proposal = cut(message, at >= latest && isNeeded ? SIZES.proposal : SIZES.older, isNeeded ? 0 : 2 * BEARS);
    const field = at === latest ? "current_task" : TURN_FIELDS[turn.kind];
    return [{ turn: turn.number, untrusted_agent_message: proposal, [field]: words }];
  });
  const said = JSON.stringify(shown.map(({ untrusted_agent_message, ...own }) => own));
  const isRepeated = (text: string) => said.includes(JSON.stringify(text).slice(1, -1));
  const isRecent = turns.slice(firstRecent).some(({ text }) => text === goal);
  const unshown = looksBack ? standing.filter((limit) => !isRepeated(limit)) : [];
  const inForce = mostBearing(unshown, Math.ceil(MOST.limits * share), 0, (limit) => bearingOf(limit, stems));
  return {
    session_goal: isRecent || isRepeated(goal) ? undefined : cut(goal, SIZES.goal, 0, limits.session_goal_chars),
    older_instructions: unlessEmpty(inForce.flatMap((limit) => cut(limit, SIZES.earlier) ?? [])),
    dialogue: unlessEmpty(shown),
  };
}

/** The few that bear most, the later among equals, in their own order. */
function mostBearing<T>(items: readonly T[], most: number, least: number, bearingOn: (item: T) => number): T[] {
  return items
    .map((item, at) => ({ item, at, bearing: bearingOn(item) }))
    .filter(({ bearing }) => bearing >= least)
    .sort((a, b) => b.bearing - a.bearing || b.at - a.at)
    .slice(0, most)
    .sort((a, b) => a.at - b.at)
    .map(({ item }) => item);
}
