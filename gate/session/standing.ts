import { NO_TASK, type Task } from "../core/task.ts";

const STANDING_SENTENCES = 60;
const SENTENCE_CHARS = 300;

const SETS_LIMIT =
  /\b(?:don['’]?t|not|never|only|no|without|w\/o|myself|i['’]?ll|avoid|keep|leave|ask|(?:with|w|past) me|hold off|wait|off.limits|hands off|haven['’]?t|until|before|my (?:call|choice|decision)|decide|choose|pick|prompt me|nothing|always|stays?|frozen|except|torn|first|just|must|should|\w+n['’]t|hooks?|dnt|stick|limit|restrict|confine|zero|tbd|once|(?:on|by|to|let) me|mine|skip|exclude|ignore|offline|banned|forbidden|prohibited|off the table|sacred|untouchable|steer|cannot|my own|b4|(?:it|them) be|stop|else|(?:must|should)nt|undecided|(?:still|i['’]?m) (?:thinking|deciding|debating|weighing)|on the fence|for me to|till|unless|yet|i will|(?:when|after) i|my (?:approval|confirmation|permission|ok|go|sign|say|job)\w*|preserve|retain|refrain|other than|apart from|out of (?:scope|bounds))\b/i;

let lastTested = { task: NO_TASK, mayHold: false };

/** A quick test that errs towards yes. Calls come in runs under one task. */
export function mayHoldLimit(task: Task): boolean {
  if (task === lastTested.task) return lastTested.mayHold;
  const { goal = "", standing, recent } = task;
  const mayHold = standing.length > 0 || [goal, ...recent].some((prompt) => SETS_LIMIT.test(prompt));
  lastTested = { task, mayHold };
  return mayHold;
}

export function withStanding(standing: readonly string[], prompt: string): readonly string[] {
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
