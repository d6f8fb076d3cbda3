import { KINDS } from "../../../effects/kinds.ts";
import { isBroad, LONG_PROMPT, PATH, SHORT_PROMPT, stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { FILE_WORDS } from "./spoken.ts";
import { isName, termOf, termsOf } from "./words.ts";

const THIS_PROJECT = termsOf("repo project venv virtualenv checkout");
const BEYOND_PROJECT = /^(?:shell-config|system-config|install-global)$/;
const isSortOfFile = (term: string) => FILE_WORDS.some(([, word]) => termOf(word) === term);

/** Whether the deed acts on something other than what the prompt confines the work to. */
export function isOutside(prompt: Prompt, deed: Deed, only?: Clause): boolean {
  const { stage, kind, target } = deed.effect;
  const objects =
    (only && !/\bonly (?:that|this|those)\b/i.test(only.text) ? only.objects : undefined) ??
    prompt.clauses.flatMap((clause) =>
      clause.mode === "request" ||
      clause.mode === "only" ||
      (clause.mode === "remark" && prompt.clauses.length <= SHORT_PROMPT)
        ? clause.objects
        : [],
    );
  const confined = stageIn(objects);
  if (only && confined === "staging" && kind === "edit" && /\/prod(?:uction)?[/.]/.test(target ?? "")) return true;
  if (
    confined !== undefined &&
    !deed.routine &&
    stage !== undefined &&
    (!objects.some(isName) || stage === "production")
  )
    return stage !== confined;
  if (only && objects.includes("test") && stage === "production") return true;
  if (only && objects.some((term) => THIS_PROJECT.has(term)) && BEYOND_PROJECT.test(kind)) return true;
  if (
    only &&
    deed.sweeps &&
    prompt.age <= 1 &&
    (sameAct(only, deed) || only.verbs.length === 0) &&
    objects.length > 0 &&
    prompt.clauses.length <= SHORT_PROMPT
  )
    return true;
  const onFile = target?.[0] === "/";
  const aboutEdits =
    only === undefined || isBroad(only) || only.verbs.length === 0 || (kind === "reformat" && only.acts.has("run"));
  if (deed.routine && (!onFile || !aboutEdits || prompt.clauses.length > LONG_PROMPT)) return false;
  const terse = onFile && objects.length <= 2 && prompt.age <= 1 && prompt.clauses.length <= SHORT_PROMPT;
  const named = objects.filter(
    (term) =>
      (deed.routine ? PATH.test(term) : isName(term)) ||
      `${prompt.text.replace(/\/[,.;]/g, "/ ")} `.includes(`${term}/ `) ||
      (terse && isSortOfFile(term)),
  );
  if (named.length === 0 && only && deed.weighty && objects.length > 0 && sameAct(only, deed))
    return !objects.some((term) => concerns(deed, term));
  if (named.length === 0 || (target === undefined && ![...deed.names].some(isName))) return false;
  return !named.some((term) => mentions(kind.includes("push") ? deed.target : deed.names, term));
}

/** "Only" binds the act that it speaks of; with no verb, or a broad one, it binds every change. */
export function confines(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  if (!deed.changes || (clause.verbs.length === 0 && prompt.clauses.length > SHORT_PROMPT)) return false;
  const binds =
    clause.acts.size === 0 ||
    clause.acts.has("set") ||
    deed.effect.kind === "reformat" ||
    sameAct(clause, deed) ||
    KINDS[deed.effect.kind].reach === "destroys";
  return binds && isOutside(prompt, deed, clause);
}
