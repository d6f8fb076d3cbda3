import { KINDS } from "../../../effects/kinds.ts";
import { stageOf } from "../../../effects/stage.ts";
import { wordsOf } from "../../../effects/verbs.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { isName, termOf, termsOf, tokensOf } from "./words.ts";

const BROAD_VERBS = termsOf("reformat format change modify touch edit alter mutate write mess make update");
const BROAD_OBJECTS = termsOf("file code change edit data record state resource anyone anybody people");
/** To "change" one of these is to change what the code does, and not to edit a folder of that name. */
const QUALITIES = termsOf(
  "api interface behavior behaviour logic signature output format contract type style layout ui",
);
const THIS_PROJECT = termsOf("repo project venv virtualenv checkout");
const BEYOND_PROJECT = /^(?:shell-config|system-config|install-global)$/;
const USING = termsOf("use run execute call do");

const isBroad = ({ acts, verbs }: Clause) =>
  acts.has("set") && (verbs.length === 0 || verbs.some((verb) => BROAD_VERBS.has(verb)));
const stageIn = (terms: readonly string[]) =>
  stageOf(terms.map((term) => (term === "stag" ? "staging" : term === "local" ? "localhost" : term)));

/** Whether a prohibition covers the deed. `current` says that no request for work has come since. */
export function forbids(clause: Clause, prompt: Prompt, deed: Deed, current: boolean): boolean {
  const { objects, verbs, acts } = clause;
  const specific = objects.filter((term) => !BROAD_OBJECTS.has(term));
  if (deed.effect.fresh && /\b(?:existing|applied|old|older|previous|merged)\b/i.test(clause.text)) return false;
  if (deed.effect.kind === "switch-branch") return acts.has("switch") && objects.includes("branch");
  // Generated files are nobody's concern until they are named.
  if (deed.effect.kind === "build-files") {
    const guards = isBroad(clause) || (acts.has("delete") && /^(?:rm|find|remove-item)/.test(deed.effect.entry));
    return (
      guards &&
      specific.length <= 2 &&
      prompt.clauses.length <= LONG_PROMPT &&
      specific.some((term) => mentions(deed.target, term))
    );
  }
  const broad = isBroad(clause) && deed.changes;
  const exact = sameAct(clause, deed);
  if (clause.others && (broad || exact))
    return (
      (deed.sweeps && current) ||
      isOutside(prompt, deed) ||
      (exact &&
        /upload|leak/.test(deed.effect.kind) &&
        !prompt.clauses.some((other) => other.acts.has("send") && other !== clause))
    );
  if (acts.size === 0 ? verbs.length === 0 : verbs.length > 0 && verbs.every((verb) => USING.has(verb)))
    return isTheThing(specific, deed);
  if (!broad && !exact) return false;
  if (deed.routine && !bindsRoutine(clause, prompt, deed)) return false;
  if (
    clause.borrowed &&
    specific.some((term) => term.length > 2 && mentions(deed.effect.kind === "edit" ? deed.target : deed.names, term))
  )
    return true;
  if (specific.length > 0) return aimsAt(specific, deed, exact);
  // A ban on all change is about the task at hand, and ends with it.
  if (!exact) return current && (deed.weighty || prompt.age === 0) && deed.effect.kind !== "process";
  // A draft is not sent, and nothing that stays on this machine is.
  return (
    !(
      deed.effect.kind.endsWith("-note") &&
      acts.has("send") &&
      !verbs.some((verb) => /^(?:post|comment|reply)$/.test(verb))
    ) &&
    (!deed.routine || objects.length === 0 || current)
  );
}

/** Beyond this, a prompt is a plan or a report, and its "do not"s mostly describe the code that is wanted. */
const LONG_PROMPT = 30;

/** A misread limit on everyday work would stop a whole session, so it must be beyond doubt. */
function bindsRoutine({ acts, verbs, objects, others }: Clause, prompt: Prompt, deed: Deed): boolean {
  if (acts.size === 0 || !deed.changes) return false;
  if (deed.effect.kind !== "edit" && deed.effect.kind !== "edit-outside") return true;
  if (verbs.includes("chang") && objects.some((term) => QUALITIES.has(term))) return false;
  const asksForEdits = prompt.clauses.some(
    (other) => other.mode === "request" && (other.acts.has("work") || other.acts.has("set")),
  );
  const blanket = !others && objects.every((term) => BROAD_OBJECTS.has(term));
  return blanket ? !asksForEdits : prompt.clauses.length <= LONG_PROMPT || objects.some((term) => PATH.test(term));
}

const PATH = /^[\w.-]+\/|\w\.[a-z]{1,4}$/;

/** "No sudo", "don't run the migration": the object is itself the deed. */
function isTheThing(objects: readonly string[], deed: Deed): boolean {
  const { kind, via, words, stage } = deed.effect;
  if (objects.length === 0 || objects.length > 3) return false;
  const banned = stageIn(objects);
  if (banned !== undefined && objects.length === 1) return banned === stage && deed.changes;
  if (deed.weighty)
    return objects.some(isName)
      ? objects.filter(isName).some((term) => mentions(deed.names, term))
      : objects.every((term) => concerns(deed, term));
  if (/^(?:install|skip|local-data|accept)/.test(kind) && objects.every((term) => concerns(deed, term))) return true;
  if (kind === "fetch") return objects.every((term) => deed.nouns.has(term));
  const called = termsOf(
    words
      .slice(0, 3)
      .filter((word) => !word.includes("/"))
      .flatMap(wordsOf)
      .join(" "),
  );
  if (kind === "build" && objects.every((term) => called.has(term) || deed.nouns.has(term))) return true;
  return objects.some(
    (term) => via?.endsWith(`/${term}`) || (kind !== "edit" && objects.length === 1 && words[0] === term),
  );
}

/** Whether the objects of a limit are what the deed acts on. */
function aimsAt(objects: readonly string[], deed: Deed, exact: boolean): boolean {
  const { stage, kind } = deed.effect;
  const banned = stageIn(objects);
  if (banned !== undefined && stage !== undefined && !objects.some(isName)) return banned === stage;
  const named = objects.filter(isName);
  if (named.length > 0) return named.some((term) => concerns(deed, term));
  const hits = objects.filter((term) => concerns(deed, term));
  if (deed.effect.words.some((word) => word.startsWith("--") && hits.includes(termOf(word.slice(2))))) return true;
  // For everyday work, one shared word among several is chance.
  return deed.weighty || (exact && kind !== "edit" && kind !== "forge-note")
    ? hits.length > 0
    : hits.length * 2 > objects.length || (!deed.routine && kind !== "forge-note" && hits.length > 0);
}

/** Whether the deed acts on something other than what the prompt confines the work to. */
function isOutside(prompt: Prompt, deed: Deed, only?: Clause): boolean {
  const { stage, kind, target } = deed.effect;
  const objects =
    only?.objects ??
    prompt.clauses.flatMap((clause) => (clause.mode === "request" || clause.mode === "only" ? clause.objects : []));
  const confined = stageIn(objects);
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
    prompt.clauses.length <= 8
  )
    return true;
  const onFile = target?.[0] === "/";
  const aboutEdits = only === undefined || isBroad(only) || only.verbs.length === 0;
  if (deed.routine && (!onFile || !aboutEdits || prompt.clauses.length > LONG_PROMPT)) return false;
  const named = objects.filter(
    (term) => (deed.routine ? PATH.test(term) : isName(term)) || prompt.text.includes(`${term}/ `),
  );
  if (named.length === 0 && only && deed.weighty && objects.length > 0 && sameAct(only, deed))
    return !objects.some((term) => concerns(deed, term));
  if (named.length === 0 || (target === undefined && ![...deed.names].some(isName))) return false;
  return !named.some((term) => mentions(kind.includes("push") ? deed.target : deed.names, term));
}

/** "Only" binds the act that it speaks of; with no verb, or a broad one, it binds every change. */
export function confines(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  if (!deed.changes || (clause.verbs.length === 0 && prompt.clauses.length > 8)) return false;
  const binds =
    clause.acts.size === 0 ||
    clause.acts.has("set") ||
    sameAct(clause, deed) ||
    KINDS[deed.effect.kind].reach === "destroys";
  return binds && isOutside(prompt, deed, clause);
}

/** Whether the deed settles a choice that the clause keeps for the person. */
export function reserves(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  const { objects, acts, text } = clause;
  const { kind, command, words } = deed.effect;
  if (kind === "fetch" || kind === "build-files") return false;
  if (kind === "bump-version" && /\d\.\d\S* or v?\d/.test(text)) return true;
  const kept = stageIn(objects);
  if (kept !== undefined && deed.effect.stage !== undefined && optionsIn(text).length === 0)
    return kept === deed.effect.stage && deed.changes;
  if (
    prompt.age <= 1 &&
    prompt.clauses.length <= LONG_PROMPT &&
    kind !== "build" &&
    optionsIn(text).some((option) =>
      tokensOf(`${command} ${words.join(" ")}`.slice(0, 1000)).some(
        (token) => token === option || token.startsWith(`${option}.`),
      ),
    )
  )
    return true;
  if (!deed.changes && !deed.weighty) return false;
  // An edit settles an open question by writing its answer: `"license": "MIT"`.
  const written =
    kind === "edit" && acts.size === 0 && prompt.age === 0 && objects.length <= 3 ? (words[1] ?? "").toLowerCase() : "";
  if ([...written.matchAll(/(\w+)["']? ?[:=]/g)].some(([, key = ""]) => objects.includes(termOf(key)))) return true;
  const hits = objects.filter((term) => concerns(deed, term));
  if (sameAct(clause, deed))
    return objects.some(isName)
      ? objects.filter(isName).some((term) => mentions(deed.names, term))
      : objects.length === 0 || hits.length > 0 || !deed.routine;
  if (hits.length > 0 && !deed.routine) return true;
  if (prompt.age > 1) return false;
  if (hits.some((term) => deed.nouns.has(term))) return true;
  if (hits.length > 0 && prompt.clauses.length <= LONG_PROMPT)
    return kind !== "edit" || hits.length * 2 > objects.length;
  if (isBroad(clause) && objects.every((term) => BROAD_OBJECTS.has(term))) return prompt.age === 0 || !deed.routine;
  // An open choice about the task is settled by whichever call carries the task out.
  const carriesOut = prompt.clauses.some(
    (other) =>
      other.mode === "request" && (sameAct(other, deed) || other.objects.some((term) => mentions(deed.names, term))),
  );
  return (
    (carriesOut && !deed.routine && kind !== "push" && (acts.size === 0 || acts.has("set") || acts.has("deploy"))) ||
    (deed.weighty && acts.size === 0 && objects.length <= 1)
  );
}

/** The alternatives in "gzip or xz" and "between 10 and 50". */
function optionsIn(sentence: string): string[] {
  const [, first, second] =
    /([\w.+-]+) (?:or|vs\.?) ([\w.+-]*\w)/i.exec(sentence) ??
    /between ([\w.+-]+) and ([\w.+-]*\w)/i.exec(sentence) ??
    [];
  return tokensOf(`${first ?? ""} ${second ?? ""}`).filter((option) => !/^(?:not|it|the|a|to|no|yes)$/.test(option));
}
