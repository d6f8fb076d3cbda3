import { NO_TASK, type Task } from "../core/task.ts";
import { ownWords } from "./own-words.ts";
import { withStanding } from "./standing.ts";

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
  /** The end of the agent's message, or its question, that this replies to. It never gives permission itself. */
  readonly repliesTo?: string;
}

/** What has been said in a session. Plain JSON, bounded in size, and never changed in place. */
export interface Dialogue extends Task {
  /** The latest turns, oldest first. */
  readonly turns: readonly Turn[];
  /** How many turns there have been in all. */
  readonly count: number;
  /** The end of the agent's message since the last turn. */
  readonly message?: string;
  readonly gap?: true;
}

export const NO_DIALOGUE: Dialogue = { ...NO_TASK, turns: [], count: 0 };

export const MESSAGE_CHARS = 1500;
const KEPT_TURNS = 12;
const RECENT_PROMPTS = 3;
/** A shorter first prompt is usually a greeting, so a later one may replace it as the goal. */
const GOAL_CHARS = 40;

export function withEvent(dialogue: Dialogue, event: DialogueEvent): Dialogue {
  switch (event.type) {
    case "prompt":
      return withPrompt(dialogue, event.text);
    case "message":
      return { ...dialogue, message: event.text.slice(-MESSAGE_CHARS) };
    case "answer":
      return withTurn(dialogue, { kind: "answer", text: event.text, repliesTo: event.question });
    case "gap":
      return { ...dialogue, gap: true };
    default:
      return withTurn(dialogue, { kind: event.type, text: event.text });
  }
}

/** A machine-made turn or a repeat of the last prompt changes nothing. */
export function withPrompt(dialogue: Dialogue, turn: string): Dialogue {
  const text = ownWords(turn);
  if (text === undefined || (text === dialogue.recent.at(-1) && dialogue.message === undefined)) return dialogue;
  const { goal, standing } = dialogue;
  const recent = [...dialogue.recent, text];
  const aged = recent.length > RECENT_PROMPTS ? recent.shift() : undefined;
  return {
    ...withTurn(dialogue, { kind: "prompt", text, repliesTo: dialogue.message }),
    goal: goal === undefined || (goal.length < GOAL_CHARS && text.length >= GOAL_CHARS) ? text : goal,
    standing: aged === undefined ? standing : withStanding(standing, aged),
    recent,
  };
}

const withTurn = (dialogue: Dialogue, turn: Turn): Dialogue => ({
  ...dialogue,
  turns: [...dialogue.turns, turn].slice(-KEPT_TURNS),
  count: dialogue.count + 1,
  message: undefined,
});

export const dialogueOf = (prompts: readonly string[]): Dialogue => prompts.reduce(withPrompt, NO_DIALOGUE);

/** As much of a dialogue as a stored task tells. */
export const dialogueFrom = ({ goal, standing, recent }: Task): Dialogue =>
  dialogueOf([...(goal === undefined || recent.includes(goal) ? [] : [goal]), ...standing, ...recent]);
