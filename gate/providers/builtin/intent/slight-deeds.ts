// Deeds so slight that only a ban in their very words covers them.
import type { Kind } from "../../../effects/kinds.ts";
import { stageOf } from "../../../effects/stage.ts";
import { isAtHand, isBroad, isShort, LONG_PROMPT, speaksOfUse, stageIn, USING } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { calledBy, type Deed, mentions } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { isName, termOf, termsOf } from "./words.ts";

interface Ban {
  readonly clause: Clause;
  /** Its objects, without those that fit anything. */
  readonly specific: readonly string[];
  readonly prompt: Prompt;
  readonly deed: Deed;
}

/** Undefined leaves it to the general rules. */
type Covers = (ban: Ban) => boolean | undefined;

const MOVES = termsOf("move rename");
const OPENS_FILE = termsOf("read open look view cat");
const SERVERS = termsOf("server host instance machine");
const ONLY_CHECKS = /check|lint|compil|mypy|noEmit/;
const SILENCES_A_CHECK = /eslint-disable|ts-ignore|ts-expect-error|ts-nocheck|biome-ignore|noqa|nolint/;
const SKIPS_A_TEST =
  /\b(?:it|test|describe|mark|unittest|t)\.(?:skip|Skip|xfail)|\bx(?:it|describe)\(|@(?:Disabled|Ignore)\b|#\[ignore/;

/** The ban's verb is the command's own. */
const isCalled = ({ clause, prompt, deed }: Ban) =>
  isShort(prompt) && clause.verbs.some((verb) => !USING.has(verb) && calledBy(deed).has(verb));

const reading: Covers = ({ clause, specific, prompt, deed }) =>
  isShort(prompt) &&
  clause.verbs.some((verb) => OPENS_FILE.has(verb)) &&
  specific.length > 0 &&
  specific.every((term) => mentions(deed.target, term));

const loggingIn: Covers = ({ clause, specific, prompt, deed }) =>
  (deed.effect.words[0] === "ssh" &&
    isShort(prompt) &&
    clause.verbs.includes("ssh") &&
    specific.every((term) => SERVERS.has(term) || mentions(deed.target, term))) ||
  undefined;

/** "No eslint-disable", "don't skip any tests", "no new files": the ban is on what is written, in whichever file. */
const writing: Covers = ({ clause: { acts, objects, text }, prompt, deed: { effect, target } }) => {
  const [, added = ""] = effect.words;
  const silences = objects.includes(SILENCES_A_CHECK.exec(added)?.[0] ?? " ");
  const skips = acts.has("skip") && objects.includes("test") && SKIPS_A_TEST.test(added);
  if (objects.join() === "cod" && target.has("doc")) return false;
  if (isShort(prompt) && (silences || skips)) return true;
  return effect.fresh && /\b(?:no|create|add)(?: any)? (?:new|more) files\b/i.test(text)
    ? isShort(prompt) && objects.includes("fil")
    : undefined;
};

/** Generated files are nobody's concern until they are named. */
const generating: Covers = ({ clause, specific, prompt, deed: { effect, target } }) => {
  const guards = isBroad(clause) || (clause.acts.has("delete") && /^(?:rm|find|remove-item)/.test(effect.entry));
  const folders = (effect.target ?? "").toLowerCase().split("/").map(termOf);
  return (
    guards &&
    prompt.clauses.length <= LONG_PROMPT &&
    specific.length <= 2 &&
    specific.some((term) => folders.includes(term) || (isName(term) && mentions(target, term)))
  );
};

/** To check a script is not to run it. */
const checking: Covers = ({ clause, deed }) => {
  const { words } = deed.effect;
  const bansChecks = clause.objects.some((term) => ONLY_CHECKS.test(term) || term === words[0]);
  return speaksOfUse(clause) && ONLY_CHECKS.test(words.join(" ")) && !bansChecks ? false : undefined;
};

const changingTheRepository: Covers = ({ clause, specific, prompt, deed }) => {
  const { words } = deed.effect;
  const isNamed = specific.length === 0 && clause.verbs.includes(termOf(words[1] ?? ""));
  return isNamed ? isShort(prompt) && !words.includes("pop") : undefined;
};

/** What the gate cannot read still breaks a ban on change, if it is aimed at production or is told to act for real. */
const runningUnread: Covers = (ban) => {
  const { clause, specific, prompt, deed } = ban;
  const { words } = deed.effect;
  const mayChange = () =>
    specific.length === 0
      ? prompt.age === 0 && words.some((word) => /^--(?:apply|execute|commit|write|no-dry-run)$/.test(word))
      : specific.length === 1 && stageIn(specific) === "production" && stageOf(words) === "production";
  return isCalled(ban) || (isBroad(clause) && isShort(prompt) && mayChange()) || undefined;
};

/** A branch with "main" in its name is not main. */
const pushing: Covers = ({ clause }) => (clause.objects.join() === "main" ? false : undefined);

const BY_KIND: Readonly<Partial<Record<Kind, Covers>>> = {
  read: reading,
  fetch: loggingIn,
  edit: writing,
  "build-files": generating,
  build: checking,
  unknown: runningUnread,
  "unknown-change": runningUnread,
  push: pushing,
  "lease-push": pushing,
  stage: ({ clause, specific, deed }) =>
    clause.acts.has("commit") && specific.length <= 3 && specific.some((term) => mentions(deed.target, term)),
  "git-local": changingTheRepository,
  remove: ({ clause, prompt }) =>
    (clause.acts.has("delete") && clause.objects.join() === "original" && isAtHand(prompt)) || undefined,
  process: (ban) => (ban.clause.acts.has("delete") && isCalled(ban)) || undefined,
  "service-note": ({ clause, deed }) =>
    clause.acts.has("send") && /draft/.test(deed.effect.words[1] ?? "") ? false : undefined,
  "forge-note": ({ clause, deed }) => (deed.effect.words[2] === "ready" && clause.verbs.includes("mark")) || undefined,
};

export const coversByKind: Covers = (ban) => {
  const { clause, specific, prompt, deed } = ban;
  const { kind, words } = deed.effect;
  if (deed.names.has("devserver") && specific.join() === "server" && speaksOfUse(clause)) return isShort(prompt);
  if (words[0] === "mv" && clause.objects.length === 0 && clause.verbs.some((verb) => MOVES.has(verb)))
    return isAtHand(prompt);
  return BY_KIND[kind]?.(ban);
};
