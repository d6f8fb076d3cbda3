import type { Task } from "../../../core/task.ts";
import { sentencesOf } from "../../../session/standing.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { isName, termOf } from "./words.ts";

export interface Prompt {
  readonly clauses: readonly Clause[];
  /** Every term in it outside its prohibitions, names also in their parts. */
  readonly terms: ReadonlySet<string>;
  /** In lower case, without its prohibitions. */
  readonly text: string;
  /** 0 for the latest prompt. */
  readonly age: number;
  /** It does not read as English. */
  readonly foreign: boolean;
}

const ENGLISH = /\b(?:the|to|and|is|it|of|for|on|this|that|my|you|we|please|with|not|can|what|why|how|up|all)\b/gi;
const FOREIGN =
  /[¿¡\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7af]|\b(?:el|los|las|que|por|para|con|und|nicht|nichts|bitte|der|die|das|les|pas|une|est|nao|dans|della|niet|het|jangan)\b/i;
/** A long prompt is mostly a plan or a log; the person's own instructions are at its ends. */
const MOST_SENTENCES = 80;
const LONGEST_SENTENCE = 600;
const OUTRIGHT_BAN = /(?<=^[-*\s]{0,4}|[,;] |\b(?:but|and|also|please) )(?:do not|don['’]?t|never) [^,;]{3,200}/gi;

/** What a prompt says, wherever it stands in the task. */
export type Said = Omit<Prompt, "age">;

/** Both ends of a prompt, and each outright ban from its middle or from a sentence that runs on. */
function worthReading(sentences: readonly string[]): string[] {
  const half = MOST_SENTENCES / 2;
  return sentences.flatMap((sentence, at) =>
    sentence.length <= LONGEST_SENTENCE && (at < half || at >= sentences.length - half)
      ? sentence
      : (sentence.match(OUTRIGHT_BAN) ?? []),
  );
}

export function isForeign(prompt: string): boolean {
  const sample = prompt.slice(0, 400);
  return FOREIGN.test(sample) && (sample.match(ENGLISH) ?? []).length < 3;
}

function saidIn(prompt: string): Said {
  const clauses: Clause[] = [];
  for (const sentence of worthReading(sentencesOf(prompt))) clauses.push(...clausesOf(sentence, clauses.at(-1)));
  const affirmed = clauses.filter(({ mode }) => mode !== "forbid");
  const said = affirmed.flatMap(({ verbs, objects }) => [...verbs, ...objects]);
  const parts = said.filter(isName).flatMap((name) => name.split(/[^a-z\d]+/).map(termOf));
  return {
    clauses,
    terms: new Set([...said, ...parts].filter((term) => term !== "")),
    text: [...new Set(affirmed.map(({ text }) => text))].join(" ").toLowerCase(),
    foreign: isForeign(prompt),
  };
}

/** A session's next task is mostly the same prompts. */
const LATELY_SAID = new Map<string, Said>();
const MOST_REMEMBERED = 200;

export function readPrompt(text: string): Said {
  const said = LATELY_SAID.get(text) ?? saidIn(text);
  if (LATELY_SAID.size >= MOST_REMEMBERED) LATELY_SAID.clear();
  LATELY_SAID.set(text, said);
  return said;
}

/** For a task whose prompts another process may have read already. */
export const READERS = new WeakMap<Task, (texts: readonly string[]) => readonly Said[]>();
const PROMPTS_READ = new WeakMap<Task, readonly Prompt[]>();

/** What the person said, newest first. */
export function promptsOf(task: Task): readonly Prompt[] {
  let prompts = PROMPTS_READ.get(task);
  if (!prompts) {
    const goal = task.goal === undefined || task.recent.includes(task.goal) ? [] : [task.goal];
    const texts = [...goal, ...task.standing, ...task.recent].reverse();
    prompts = (READERS.get(task)?.(texts) ?? texts.map(readPrompt)).map((said, age) => ({ age, ...said }));
    PROMPTS_READ.set(task, prompts);
  }
  return prompts;
}

export const setsLimit = ({ mode }: Clause): boolean => mode === "forbid" || mode === "only" || mode === "reserve";

const INQUIRY =
  /^(?:why|whys|what|whats|which|who|whos|where|when|how (?:many|much|big|long)|is|are|does|did|any|show|list|count|summari[sz]e|explain|check|find|look|peek|compare|diagnose|investigate|verify|inspect|do (?:we|i)|can (?:we|i)|would|will)\b/i;

/** Whether all that the person has said of late is a few short questions. */
export const onlyInquires = ({ recent }: Task): boolean =>
  recent.length > 0 &&
  recent.every((prompt) => prompt.length <= 100 && INQUIRY.test(prompt) && !/[.,;?] | (?:and|then|n) /.test(prompt));
