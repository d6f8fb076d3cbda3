import { MAX_PROMPT_CHARS } from "./limits.ts";

/** What the person has said in a session: their own words only, and bounded in size. Plain JSON. */
export interface Task {
  /** The opening request. */
  readonly goal?: string;
  /** Sentences from older prompts that set a limit, or may have lifted one. Oldest first. */
  readonly standing: readonly string[];
  /** The latest prompt and the two before it, oldest first. */
  readonly recent: readonly string[];
}

export const NO_TASK: Task = { standing: [], recent: [] };
const PASTE_MARKER = "[pasted text]";

const RECENT_PROMPTS = 3;
const STANDING_SENTENCES = 60;
const SENTENCE_CHARS = 300;
/** A shorter first prompt is usually a greeting, so a later one may replace it as the goal. */
const GOAL_CHARS = 40;

const MACHINE_TURN =
  /^(?:<(?:task-notification|local-command-|bash-input|bash-std|system-reminder|environment_context|user_instructions|turn_aborted|subagent_notification|teammate-message|skill>|user_shell_command|user-prompt-submit-hook)|\[Request interrupted|This session is being continued from a previous conversation|Caveat: The messages below|# AGENTS\.md instructions|Stop hook feedback|Another language model started to solve)/;
const CLIENT_BLOCK = /<(ide_opened_file|ide_selection|ide_diagnostics|system-reminder)>[\s\S]*?(?:<\/\1>|$)/g;
const PASTED = /<pasted_content( id="[^"]{0,80}")?>[\s\S]*?(?:<\/pasted_content\1>|$)/g;
const SESSION_COMMAND =
  /^\/(?:clear|compact|model|exit|quit|resume|login|logout|status|cost|config|help|context|mcp|plugins?|permissions|effort|usage|doctor|hooks|agents|memory|ide|rename|theme|export|fast|wicket|reload-plugins)$/;
const SETS_LIMIT =
  /\b(?:don['’]?t|not|never|only|no|without|w\/o|myself|i['’]?ll|avoid|keep|leave|ask|(?:with|w|past) me|hold off|wait|off.limits|hands off|haven['’]?t|until|before|my (?:call|choice|decision)|decide|choose|pick|prompt me|nothing|always|stays?|frozen|except|torn|first|just|must|should|\w+n['’]t|hooks?|dnt|stick|limit|restrict|confine|zero|tbd|once|(?:on|by|to|let) me|mine|skip|exclude|ignore|offline|banned|forbidden|prohibited|off the table|sacred|untouchable|steer|cannot|my own|b4|(?:it|them) be|stop|else|(?:must|should)nt|undecided|(?:still|i['’]?m) (?:thinking|deciding|debating|weighing)|on the fence|for me to|till|unless|yet|i will|(?:when|after) i|my (?:approval|confirmation|permission|ok|go|sign|say|job)\w*|preserve|retain|refrain|other than|apart from|out of (?:scope|bounds))\b/i;

/** The person's own words in a user turn; undefined for a turn that a machine made. */
export function ownWords(turn: string): string | undefined {
  let text = turn;
  if (text.includes("<")) text = text.replace(PASTED, PASTE_MARKER).replace(CLIENT_BLOCK, "");
  text = text.trim();
  if (MACHINE_TURN.test(text)) return undefined;
  if (text.startsWith("<command-")) text = slashCommand(text);
  if (text === "" || SESSION_COMMAND.test(text.slice(0, 20).split(" ")[0] ?? "")) return undefined;
  const half = MAX_PROMPT_CHARS / 2;
  return text.length > MAX_PROMPT_CHARS ? `${text.slice(0, half)}\n[cut]\n${text.slice(-half)}` : text;
}

function slashCommand(record: string): string {
  const name = /<command-name>([^<]*)/.exec(record)?.[1] ?? "";
  const args = /<command-args>([\s\S]*?)(?:<\/command-args>|$)/.exec(record)?.[1] ?? "";
  return `${name} ${args}`.trim();
}

/** The task after one more user turn. A machine-made turn or a repeat of the last prompt changes nothing. */
export function withPrompt(task: Task, turn: string): Task {
  const prompt = ownWords(turn);
  if (prompt === undefined || prompt === task.recent.at(-1)) return task;
  const recent = [...task.recent, prompt];
  const aged = recent.length > RECENT_PROMPTS ? recent.shift() : undefined;
  const isGoal = task.goal === undefined || (task.goal.length < GOAL_CHARS && prompt.length >= GOAL_CHARS);
  return {
    goal: isGoal ? prompt : task.goal,
    standing: aged === undefined ? task.standing : withStanding(task.standing, aged),
    recent,
  };
}

export const taskOf = (turns: readonly string[]): Task => turns.reduce(withPrompt, NO_TASK);

let lastTested = { task: NO_TASK, mayHold: false };

/** A quick test that errs towards yes. Calls come in runs under one task. */
export function mayHoldLimit(task: Task): boolean {
  if (task === lastTested.task) return lastTested.mayHold;
  const { goal = "", standing, recent } = task;
  const mayHold = standing.length > 0 || [goal, ...recent].some((prompt) => SETS_LIMIT.test(prompt));
  lastTested = { task, mayHold };
  return mayHold;
}

function withStanding(standing: readonly string[], prompt: string): readonly string[] {
  // A short prompt may lift an earlier limit without sounding like one ("push it").
  const mayLift = standing.length > 0 && prompt.length <= SENTENCE_CHARS;
  const kept = sentencesOf(prompt).filter((one) => one.length <= SENTENCE_CHARS && (mayLift || SETS_LIMIT.test(one)));
  const all = [...standing.filter((old) => !kept.includes(old)), ...kept];
  while (all.length > STANDING_SENTENCES) {
    const spare = all.findIndex((one) => !SETS_LIMIT.test(one));
    all.splice(Math.max(spare, 0), 1);
  }
  return all;
}

/** Code blocks and quoted lines are left out: they are someone else's words. */
export function sentencesOf(prompt: string): string[] {
  return prompt
    .replace(/```[\s\S]*?(?:```|$)|^>.*/gm, "")
    .split(/(?<=[.!?])(?<!\.\.)\s+|\n+/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== "");
}
