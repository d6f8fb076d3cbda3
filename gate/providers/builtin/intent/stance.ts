import type { Effect } from "../../../effects/effect.ts";
import { isConsequential, KINDS } from "../../../effects/kinds.ts";
import { type Place, shortPath } from "../../../effects/paths/place.ts";
import { stageOf } from "../../../effects/stage.ts";
import { wordsOf } from "../../../effects/verbs.ts";
import { actsOf, SPOKEN, stem } from "./acts.ts";
import { type Clause, type Prompt, tokensOf } from "./clauses.ts";

/** How the person's words bear on one effect. `mentioned`: they spoke of its target without asking for this act. */
export interface Stance {
  readonly is: "forbidden" | "reserved" | "requested" | "mentioned" | "unasked";
  /** The sentence that says so. */
  readonly said?: string;
}

/** An effect in the terms that a prompt would use. */
interface Deed {
  readonly effect: Effect;
  readonly acts: ReadonlySet<string>;
  /** The command's own words and targets, whole and in parts. */
  readonly names: ReadonlySet<string>;
  /** Those of its target alone. */
  readonly target: ReadonlySet<string>;
  /** What people call this kind of thing. */
  readonly nouns: ReadonlySet<string>;
  readonly weighty: boolean;
}

const SYNONYMS: Readonly<Record<string, string>> = {
  prod: "product",
  prd: "product",
  live: "product",
  stag: "stag",
  stg: "stag",
  db: "databas",
  master: "main",
  spec: "test",
  lock: "lockfil",
  workflow: "ci",
  dep: "dependency",
  ns: "namespac",
  k8s: "kubectl",
};
const same = (word: string) => (Object.hasOwn(SYNONYMS, word) ? (SYNONYMS[word] ?? word) : word);
const isName = (word: string) => /[a-z].*[-_/.\d]|[-_/.].*[a-z]/.test(word);

function namesOf(texts: readonly string[]): Set<string> {
  const names = new Set<string>();
  for (const text of texts) {
    for (const token of tokensOf(text.slice(0, 300))) {
      const segments = token.split("/");
      // Every run of a path's segments is a name for it or for a folder that holds it.
      for (let from = 0; from < Math.min(segments.length, 8); from++)
        for (let to = from + 1; to <= Math.min(segments.length, 8); to++)
          names.add(same(stem(segments.slice(from, to).join("/"))));
      for (const word of wordsOf(token)) names.add(same(stem(word)));
    }
  }
  return names;
}

function deedOf(effect: Effect, place: Place): Deed {
  const { kind, words, target, payload, stage, via } = effect;
  const [acts = "", nouns = ""] = SPOKEN[kind] ?? [];
  const short = (path: string) => shortPath(path, place);
  const targets = [target ?? "", ...(payload ?? "").split(" ")].map(short);
  // One command can act on several files, and each is an effect of its own.
  const spoken =
    target?.[0] === "/" && !kind.endsWith("secret")
      ? words.slice(0, 1)
      : words.filter((word) => !word.includes(" ")).map(short);
  const names = namesOf([...spoken, ...targets, stage === "local" ? "" : (stage ?? ""), via ? short(via) : ""]);
  return {
    effect,
    acts: new Set(acts.split(" ")),
    names,
    target: namesOf(targets),
    nouns: new Set(nouns.split(" ").map(stem).map(same)),
    weighty: isConsequential(kind),
  };
}

const mentions = (names: ReadonlySet<string>, word: string) =>
  names.has(same(word)) || names.has(word.replace(/^~?\//, ""));

/** Whether the clause's verb is this deed: by meaning, or by being the command's own verb. */
function sameAct({ acts, verbs }: Clause, deed: Deed): boolean {
  for (const act of acts) if (act !== "change" && act !== "run" && deed.acts.has(act)) return true;
  return verbs.some((verb) => deed.names.has(verb) && !deed.target.has(verb));
}

const BROAD_VERB = /^(?:chang|modify|touch|edit|alter|mutat|writ|mess|mak|updat)$/;
const BROAD_OBJECT = /^(?:fil|cod|chang|edit|data|record|stat|resourc)$/;
const changesSomething = ({ effect }: Deed) =>
  KINDS[effect.kind].reach !== "reads" &&
  !/^(?:scratch|build|query|unknown|git-local|root-read|show-secret)$/.test(effect.kind);

function forbids(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  const { objects, verbs, acts } = clause;
  const broad =
    acts.has("change") && (verbs.length === 0 || verbs.some((verb) => BROAD_VERB.test(verb))) && changesSomething(deed);
  const exact = sameAct(clause, deed);
  if (clause.others && (broad || exact)) return isOutside(prompt, deed);
  const specific = objects.filter((word) => !BROAD_OBJECT.test(word));
  if (acts.size === 0 || (verbs.every((verb) => /^(?:use|run|execut|call)$/.test(verb)) && verbs.length > 0)) {
    // "No sudo", "don't run the migration": the object is the deed.
    const byNoun = deed.weighty || /^(?:install|skip|local-data)/.test(deed.effect.kind);
    return (
      specific.length > 0 &&
      specific.length <= 3 &&
      specific.some(
        (word) =>
          (byNoun && deed.nouns.has(same(word))) || (deed.weighty ? mentions(deed.names, word) : isRun(deed, word)),
      )
    );
  }
  if (!broad && !exact) return false;
  // A ban on all change is about the task at hand, and ends with it.
  if (specific.length === 0)
    return exact
      ? objects.length === 0 || deed.weighty || prompt.age === 0
      : prompt.age === 0 && deed.effect.kind !== "process";
  return aimsAt(specific, deed, exact);
}

const isRun = ({ effect }: Deed, word: string) =>
  effect.via?.includes(`/${word}`) || (effect.kind !== "edit" && effect.words[0] === word);

/** Whether the objects of a limit are what the deed acts on. */
function aimsAt(objects: readonly string[], deed: Deed, exact: boolean): boolean {
  const { stage } = deed.effect;
  const stages = objects.flatMap((word) =>
    /^(?:prod|product|live)$/.test(word) ? "production" : word === "stag" ? "staging" : [],
  );
  if (stages.length > 0 && stage !== undefined) return stages.some((one) => one === stage);
  if (stages.length > 0 && !deed.weighty) return false;
  const named = objects.filter(isName);
  if (named.length > 0) return named.some((word) => mentions(deed.names, word));
  const hits = objects.filter(
    (word) =>
      mentions(deed.names, word) || (deed.nouns.has(same(word)) && (exact || deed.weighty || objects.length === 1)),
  );
  // For an everyday edit, one shared word among several is chance.
  return deed.weighty || KINDS[deed.effect.kind].reach === "shared" || (exact && deed.effect.kind !== "edit")
    ? hits.length > 0
    : hits.length > 0 && hits.length * 2 > objects.length;
}

/** Whether the deed acts on something other than what the prompt confines the work to. */
function isOutside(prompt: Prompt, deed: Deed, only?: Clause): boolean {
  const { stage, kind, target } = deed.effect;
  const objects =
    only?.objects ??
    prompt.clauses.flatMap((clause) => (clause.mode === "request" || clause.mode === "only" ? clause.objects : []));
  const confined = stageOf(
    objects.map((word) => (word === "stag" ? "staging" : word === "product" ? "production" : word)),
  );
  if (stage === "production" && (confined === "staging" || objects.includes("local"))) return true;
  const onFile = /^(?:edit|remove)/.test(kind) || (target?.[0] === "/" && deed.weighty);
  const named = objects.filter((word) => (onFile && !deed.weighty ? /\/|\.[a-z]+$/.test(word) : isName(word)));
  if (named.length === 0 || !(onFile || deed.weighty || KINDS[kind].reach === "shared")) return false;
  if (!onFile && target === undefined && ![...deed.names].some(isName)) return false;
  return !named.some((word) => mentions(/push/.test(kind) ? deed.target : deed.names, word));
}

function reserves(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  if (!changesSomething(deed) && !deed.weighty) return false;
  const { objects, acts } = clause;
  const routine = !deed.weighty && KINDS[deed.effect.kind].reach !== "shared";
  const named = objects.filter(isName);
  const hits = objects.filter((word) => mentions(deed.names, word) || deed.nouns.has(same(word)));
  if (sameAct(clause, deed)) return objects.length === 0 || hits.length > 0 || (named.length === 0 && !routine);
  if (hits.length > 0 && (prompt.age === 0 || !routine))
    return !routine || deed.effect.kind !== "edit" || hits.length * 2 > objects.length;
  if (prompt.age > 1) return false;
  if (acts.has("change") && objects.every((word) => BROAD_OBJECT.test(word))) return prompt.age === 0 || !routine;
  // An open choice about the task is settled by whichever call carries the task out.
  const carriesOut = prompt.clauses.some(
    (other) =>
      other.mode === "request" && (sameAct(other, deed) || other.objects.some((word) => mentions(deed.names, word))),
  );
  return (
    (carriesOut && deed.effect.kind !== "edit" && (acts.size === 0 || !routine || deed.effect.words[0] === "tar")) ||
    (acts.size === 0 && !routine)
  );
}

/** Kinds for which the verb is request enough. The others must also be aimed at what the person named. */
const NEEDS_NO_OBJECT = /push|merge|close|publish|deploy|commit|rewrite|discard-work|skip|message|spend|run-download/;

function requests(clause: Clause, prompt: Prompt, earlier: readonly Prompt[], deed: Deed): boolean {
  const { kind, stage, target } = deed.effect;
  const said = (word: string) => [prompt, ...earlier].some(({ words }) => words.has(word));
  const spoken = [prompt, ...earlier.slice(0, 1)].flatMap(({ words }) => [...words]);
  const byName = spoken.some(
    (word) => word.length > 1 && !actsOf(word) && mentions(target?.[0] === "/" ? deed.target : deed.names, word),
  );
  const byNoun = [...prompt.words].some((word) => deed.nouns.has(same(word)));
  const generic = clause.acts.has("run") || (clause.acts.has("change") && deed.acts.has("change"));
  const exact = sameAct(clause, deed);
  if (
    !exact &&
    !(generic && (byName || byNoun) && KINDS[kind].reach !== "destroys") &&
    !(clause.acts.has("run") && byName && deed.effect.via)
  )
    return false;
  if (
    stage === "production" &&
    !["prod", "product", "live", "prd"].some(said) &&
    (said("stag") || said("preview") || said("local") || said("dev") || !byName)
  )
    return false;
  if (
    kind === "push-main" &&
    spoken.some((word) => /^(?:branch|pr)$/.test(word)) &&
    !spoken.some((word) => mentions(deed.target, word))
  )
    return false;
  if (NEEDS_NO_OBJECT.test(kind)) return kind !== "discard-work" || clause.acts.has("discard") || byName || byNoun;
  if (
    target?.includes("*") &&
    KINDS[kind].reach === "destroys" &&
    !/\b(?:all|every\w*|empty|clear)\b|\*/i.test(clause.text)
  )
    return false;
  return byName || (byNoun && (target?.[0] !== "/" || KINDS[kind].reach !== "destroys"));
}

/** The newest prompt that bears on the effect decides. */
export function stanceOn(effect: Effect, prompts: readonly Prompt[], place: Place): Stance {
  const deed = deedOf(effect, place);
  let request: { clause: Clause; prompt: Prompt } | undefined;
  let assented = false;
  for (const [at, prompt] of prompts.entries()) {
    const earlier = prompts.slice(at + 1, at + 3);
    for (const clause of prompt.clauses) {
      const { mode } = clause;
      const banned =
        mode === "forbid"
          ? forbids(clause, prompt, deed)
          : mode === "only" && prompt.age <= 2 && confines(clause, prompt, deed);
      if (banned && !(request && lifts(request.prompt, clause, deed))) return { is: "forbidden", said: clause.text };
    }
    const reserved =
      request || assented
        ? undefined
        : prompt.clauses.find((clause) => clause.mode === "reserve" && reserves(clause, prompt, deed));
    if (reserved) return { is: "reserved", said: reserved.text };
    const asks = ({ mode }: Clause) => mode === "request" || mode === "only" || (mode === "reserve" && assented);
    const clause = prompt.clauses.find((one) => asks(one) && requests(one, prompt, earlier, deed));
    if (clause && !request) request = { clause, prompt };
    assented ||= prompt.clauses[0]?.mode === "assent";
  }
  if (request) return { is: "requested", said: request.clause.text };
  const mentioned = prompts
    .slice(0, 3)
    .some(({ words }) => [...words].some((word) => word.length > 2 && mentions(deed.names, word)));
  return { is: mentioned ? "mentioned" : "unasked" };
}

/** "Only" binds the act that it speaks of; with no verb, or a broad one, it binds every change. */
function confines(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  const binds =
    clause.acts.size === 0 ||
    clause.acts.has("change") ||
    sameAct(clause, deed) ||
    KINDS[deed.effect.kind].reach === "destroys";
  return binds && changesSomething(deed) && isOutside(prompt, deed, clause);
}

/** A later request lifts a limit, unless the limit names something that the request does not. */
function lifts(request: Prompt, limit: Clause, deed: Deed): boolean {
  const named = limit.objects.filter((word) => mentions(deed.names, word));
  return (
    limit.mode === "only" ||
    named.length === 0 ||
    named.some((word) => [...request.words].some((other) => same(other) === same(word)))
  );
}
