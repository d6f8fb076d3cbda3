import type { Stage } from "../../../effects/effect.ts";
import { stageOf } from "../../../effects/stage.ts";
import type { Clause } from "./clauses.ts";
import type { Prompt } from "./prompts.ts";
import { termsOf } from "./words.ts";

const BROAD_VERBS = termsOf(
  "reformat format change modify touch edit alter mutate write mess make update overwrite bump",
);
/** Their object is itself the deed: "don't run the tests". */
export const USING = termsOf("use run execute call do start launch");
export const BROAD_OBJECTS = termsOf("file code change edit data record state resource anyone anybody people");
/** With more clauses than this, a prompt is a plan or a report, and its "do not"s mostly describe the code that is wanted. */
export const LONG_PROMPT = 30;
/** With no more than this, every word of a prompt is about the call at hand. */
const SHORT_PROMPT = 8;
export const PATH = /^[\w.-]+\/|\w\.[a-z]{1,4}$/;

/** Whether the clause speaks of any change, as "touch" does, and not of one act. */
export const isBroad = ({ acts, verbs }: Clause): boolean =>
  acts.has("set") && (verbs.length === 0 || verbs.some((verb) => BROAD_VERBS.has(verb)));

export const speaksOfUse = ({ verbs }: Clause): boolean => verbs.some((verb) => USING.has(verb));

export const stageIn = (terms: readonly string[]): Stage | undefined =>
  stageOf(terms.map((term) => (term === "stag" ? "staging" : term === "local" ? "localhost" : term)));

export const isShort = ({ clauses }: Prompt): boolean => clauses.length <= SHORT_PROMPT;

/** A short prompt, and one of the last two. */
export const isAtHand = (prompt: Prompt): boolean => prompt.age <= 1 && isShort(prompt);
