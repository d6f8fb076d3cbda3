import { NO_TASK, type Task } from "../core/task.ts";
import type { Limit } from "./limits/limit.ts";
import { limitsIn, withLimits } from "./limits/standing.ts";
import { ownWords } from "./own-words.ts";
import { agreedPart, closingOf, withLeftOutJoined } from "./words/assent.ts";
import { clausesOf, formsOf, holds, lower, mayObject, sentencesOf, stanceOn } from "./words/clauses.ts";
import type { Verb } from "./words/vocabulary.ts";

export type DialogueEvent =
  /** A user turn as the host gives it. What a machine made or the person pasted is taken out here. */
  | { readonly type: "prompt"; readonly text: string }
  /** What the agent said to the person. Never a sub-agent's words. */
  | { readonly type: "message"; readonly text: string }
  /** A plan that the person approved. */
  | { readonly type: "plan"; readonly text: string }
  /** The text of the command or skill that the person has just invoked. */
  | { readonly type: "command"; readonly text: string }
  /** The person's answer to one of the agent's questions, with the chosen option's description if it has one. */
  | { readonly type: "answer"; readonly question: string; readonly text: string }
  /** A prompt was lost, and any limit with it. */
  | { readonly type: "gap" };

/** One thing that the person said or agreed to. */
export interface Turn {
  readonly kind: "prompt" | "answer" | "plan" | "command";
  readonly text: string;
  /** The session's first turn is 1. */
  readonly number: number;
  /** The end of the agent's message, or its question, that this replies to. It never gives permission itself. */
  readonly repliesTo?: string;
}

/** What has been said in a session. Plain JSON, bounded in size, and never changed in place. */
export interface Dialogue extends Task {
  /** The latest turns, after the opening one and the last plan if those are older. */
  readonly turns: readonly Turn[];
  /** How many turns there have been in all. */
  readonly count: number;
  readonly limits: readonly Limit[];
  /** The last turn that objected to each act. No consent from before it counts. */
  readonly objections: Readonly<Partial<Record<Verb, number>>>;
  /** The end of the agent's message since the last turn. */
  readonly message?: string;
  /** A prompt was lost at some point. */
  readonly gap?: true;
}

export const NO_DIALOGUE: Dialogue = { ...NO_TASK, turns: [], count: 0, limits: [], objections: {} };

export const MESSAGE_CHARS = 1500;
const TURN_CHARS = 5000;
const KEPT_PROMPTS = 6;
const KEPT_TURNS = 30;
const RECENT_PROMPTS = 3;
/** A shorter first prompt is usually a greeting, so a later one may replace it as the goal. */
const GOAL_CHARS = 40;
/** The acts that a precedent can cover, and that a long plan is kept for. */
export const NOTABLE_VERBS: readonly Verb[] = [
  "push",
  "merge",
  "close",
  "release",
  "deploy",
  "force",
  "operate",
  "migrate",
  "install",
  "delete",
  "discard",
];

export function withEvent(dialogue: Dialogue, event: DialogueEvent): Dialogue {
  switch (event.type) {
    case "prompt":
      return withPrompt(dialogue, event.text);
    case "message":
      return { ...dialogue, message: event.text.slice(-MESSAGE_CHARS) };
    case "answer":
      return withTurn(dialogue, "answer", event.text, event.question);
    case "gap":
      return withGap(dialogue);
    default:
      return withTurn(dialogue, event.type, event.text);
  }
}

/** A machine-made turn or a repeat of the last prompt changes nothing. */
export function withPrompt(dialogue: Dialogue, turn: string): Dialogue {
  const words = ownWords(turn);
  if (words === undefined) return dialogue;
  const half = TURN_CHARS / 2;
  const text = words.length > TURN_CHARS ? `${words.slice(0, half)}\n[cut]\n${words.slice(-half)}` : words;
  if (text === dialogue.recent.at(-1) && dialogue.message === undefined) return dialogue;
  const { goal } = dialogue;
  return {
    ...withTurn(dialogue, "prompt", words, dialogue.message),
    goal: goal === undefined || (goal.length < GOAL_CHARS && text.length >= GOAL_CHARS) ? text : goal,
    recent: [...dialogue.recent, text].slice(-RECENT_PROMPTS),
  };
}

function withTurn(dialogue: Dialogue, kind: Turn["kind"], text: string, repliesTo?: string): Dialogue {
  const number = dialogue.count + 1;
  // A plan or a command was not written by the person, so its asides set no limit.
  const isOwn = kind === "prompt" || kind === "answer";
  const wanted = `${text}\n${closingOf(agreedPart(text, repliesTo) ?? "").replaceAll("?", "")}`;
  const limits = withLimits(dialogue.limits, isOwn ? limitsIn(text, number, kind === "answer") : [], wanted, number);
  const turns = [...dialogue.turns, { kind, number, text: abridged(text, isOwn), repliesTo }];
  const plan = turns.findLast((turn) => turn.kind === "plan");
  const since = turns.filter((turn) => turn.kind === "prompt").at(-KEPT_PROMPTS)?.number ?? 0;
  const isKept = (turn: Turn) => turn.number >= since && (turn.kind === "command" || number - turn.number < KEPT_TURNS);
  return {
    ...dialogue,
    turns: turns.filter((turn, at) => at === 0 || turn === plan || isKept(turn)),
    count: number,
    limits,
    standing: [...new Set(limits.filter(({ strength }) => strength !== "subtle").map(({ said }) => said))],
    objections: isOwn ? { ...dialogue.objections, ...objectionsIn(text, number) } : dialogue.objections,
    message: undefined,
  };
}

/** "Wouldn't it be easier to merge first?" is no objection to merging. */
const SUGGESTS = /^(?:(?:would|should|could|ca|is)n'?t (?:it|we|you|that)|why (?:not|don'?t)) /;

function objectionsIn(text: string, turn: number): Dialogue["objections"] {
  const clauses = sentencesOf(text.slice(0, 600))
    .flatMap(clausesOf)
    .filter((clause) => mayObject(clause) && !SUGGESTS.test(clause));
  const objected = NOTABLE_VERBS.filter((verb) => clauses.some((clause) => stanceOn(clause, verb) === "objects"));
  return Object.fromEntries(objected.map((verb) => [verb, turn]));
}

/** Of a long text, the start, and the later lines that could name an act. */
function abridged(text: string, isOwn: boolean): string {
  if (text.length <= TURN_CHARS) return text;
  const cut = text.lastIndexOf("\n", TURN_CHARS / 3) + 1;
  const lines = (isOwn ? text.slice(cut) : withLeftOutJoined(text.slice(cut))).split("\n");
  const acts = formsOf(NOTABLE_VERBS);
  const steps = lines.filter((line) => holds(lower(line), acts) || /\.(?:claude|\w+rc)\b/.test(line));
  const rest = steps.join("\n");
  const room = TURN_CHARS - cut;
  return text.slice(0, cut) + (rest.length <= room ? rest : `${rest.slice(0, room / 2)}\n${rest.slice(-room / 2)}`);
}

/** What was lost may have been a limit, or taken back a request: so changes ask until the person speaks again. */
function withGap(dialogue: Dialogue): Dialogue {
  const turn = dialogue.count + 1;
  const gap: Limit = { rule: "gap", turn, said: "", verbs: ["change"], names: [], paths: [], strength: "mild" };
  const objections = Object.fromEntries(NOTABLE_VERBS.map((verb) => [verb, turn]));
  return {
    ...dialogue,
    gap: true,
    count: turn,
    turns: [],
    objections,
    limits: withLimits(dialogue.limits, [gap], "", turn),
  };
}

export const dialogueOf = (prompts: readonly string[]): Dialogue => prompts.reduce(withPrompt, NO_DIALOGUE);

/** As much of a dialogue as a stored task tells. */
export const dialogueFrom = ({ goal, standing, recent }: Task): Dialogue =>
  dialogueOf([...(goal === undefined || recent.includes(goal) ? [] : [goal]), ...standing, ...recent]);
