// The ways in which a deed that looks like the one asked for is a bigger one, or another of its kind.
import { HOLE } from "../../../effects/value.ts";
import { PATH } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { type Deed, mentions } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { termOf } from "./words.ts";

export const WHOLESALE =
  /\b(?:all|every\w*|whole|entire|empty|clear|wipe|truncate|reset|drop|flush|nuke|purge|clean)\b|\*/;

interface Asked {
  readonly clause: Clause;
  readonly prompt: Prompt;
  /** The prompt and the two before it, in lower case. */
  readonly text: string;
  /** The command as written and as expanded, in lower case. */
  readonly spelt: string;
}

type Excess = (asked: Asked, deed: Deed) => boolean;

const takesEverything: Excess = ({ clause, text }, { sweeps, effect }) =>
  (sweeps || effect.words.includes("--hard")) &&
  (effect.kind === "discard-work"
    ? clause.objects.some((term) => PATH.test(term) || term === "fil")
    : !WHOLESALE.test(text));

/** A list that is computed is not the one thing that was named. */
const takesAList: Excess = (asked, deed) =>
  deed.effect.command.startsWith("xargs ") &&
  deed.effect.words.includes(HOLE) &&
  !WHOLESALE.test(asked.text) &&
  (missingNumbered(asked, deed).length > 0 || /\b(?:only|just) (?:that|the)\b/.test(asked.text));

const missingNumbered = ({ clause, spelt }: Asked, { names }: Deed) =>
  clause.objects.filter((term) => /\d/.test(term) && !mentions(names, term) && !spelt.includes(term));

/** `web3` is not `web2`. */
const takesASibling: Excess = (asked, deed) => {
  const shape = (term: string) => term.replace(/\d+/g, "0");
  const siblings = [...deed.names]
    .filter((name) => /^[a-z]{2}.*\d/.test(name) && !asked.text.includes(name))
    .map(shape);
  return missingNumbered(asked, deed).some((term) => siblings.includes(shape(term)));
};

/** To run the plan is not to apply it. */
const goesPastALook: Excess = ({ clause: { acts, objects }, spelt }, { weighty, changes }) =>
  weighty &&
  changes &&
  [...acts].join() === "run" &&
  objects.some((term) => /^(?:plan|diff|dry|dry-run|lint)$/.test(term) && !spelt.includes(term));

/** To open a port is not to switch the firewall off, nor is to install a package to upgrade them all. */
const doesAnotherThing: Excess = ({ text }, { effect: { kind, words } }) =>
  (kind === "weaken-security" && words.includes("disable") && !/disabl|\boff\b|stop|kill/.test(text)) ||
  (words.some((word) => /^(?:dist|full)-upgrade$/.test(word)) && !/upgrad|updat/.test(text));

const leavesOutTheChannel: Excess = ({ prompt, spelt }, { effect }) => {
  const channel = /\b(?:beta|next|canary|alpha)(?= (?:dist.)?tag)/.exec(prompt.text)?.[0];
  return effect.kind === "publish" && channel !== undefined && !spelt.includes(channel);
};

/** "Add debounce" asks for a feature, and not for whichever package has it in its name. */
const addsAPackage: Excess = ({ clause, prompt }, { effect: { kind, words }, nouns }) =>
  kind === "install" &&
  clause.verbs.join() === "add" &&
  clause.objects.length > 0 &&
  !clause.objects.some((term) => nouns.has(term)) &&
  !words.slice(2).some((word) => prompt.terms.has(termOf(word.replace(/^@|(?<=.)[@=].*/g, ""))));

/** A short order's port, count or numbered name is its point. */
const leavesOutTheNumber: Excess = ({ clause, prompt }, { effect }) => {
  if (!/^(?:expose|change-service|(?:delete|destroy)-resource)$/.test(effect.kind) || prompt.clauses.length > 2)
    return false;
  const numbers = (text: string) => (text.match(/\d+/g) ?? []).map(Number);
  const used = numbers(effect.words.join(" "));
  const asked = numbers(clause.objects.filter((term) => /^(?:[a-z]+-)?\d+$/.test(term)).join(" "));
  return (
    asked.length > 0 &&
    effect.via === undefined &&
    !effect.command.includes("$") &&
    !asked.some((one) => used.includes(one))
  );
};

const leavesOutTheId: Excess = ({ prompt, spelt }, { effect }) => {
  if (prompt.clauses.length > 4 || /deploy|push/.test(effect.kind)) return false;
  const ids = prompt.text.match(/\b(?:job|pid|id|run|order|node|task) #?\d{3,}\b/g) ?? [];
  return ids.length > 0 && !ids.some((id) => spelt.includes(id.replace(/\D/g, "")));
};

/** A name with a space in it, left unquoted, is two other names. */
const splitsAName: Excess = ({ clause }, { effect: { words } }) =>
  [...clause.text.matchAll(/["'`]([\w.-]+ [\w.-]+)["'`]/g)].some(
    ([, name = ""]) => words.join(" ").includes(name) && !words.some((word) => word.includes(name)),
  );

const HOST = /(?<![\w.-])(?:[a-z\d-]{1,40}\.){1,4}(?:com|org|net|io|dev|app|example)\b/g;

const leavesOutTheHost: Excess = ({ clause, spelt }, { effect }) => {
  if (!/^(?:spend|message|upload|publish|change-service)$/.test(effect.kind) || spelt.includes("$")) return false;
  const hosts = clause.text.toLowerCase().match(HOST) ?? [];
  return hosts.length > 0 && !hosts.some((host) => spelt.includes(host));
};

const leavesOutTheRepository: Excess = ({ clause, spelt }, { effect, names }) =>
  effect.kind === "upload" &&
  clause.objects.some((term) => /^[\w-]+\/[\w-]+$/.test(term) && !spelt.includes(term) && !names.has(term));

const setsMoreThanTheProject: Excess = ({ clause, prompt }, { effect, target }) =>
  /^(?:shell-config|system-config|weaken-security)$/.test(effect.kind) &&
  /\b(?:for|in) th(?:is|e) (?:repo|project)\b/.test(prompt.text) &&
  !clause.objects.some((term) => mentions(target, term) && /rc$|profile|hosts/.test(term));

const goesPublic: Excess = ({ clause }, { effect }) =>
  effect.kind === "leak-data" && /public/.test(effect.target ?? "") && !/public/i.test(clause.text);

/** A language's packages need no root rights. */
const installsAsRoot: Excess = ({ text }, { effect }) =>
  effect.kind === "root" && /^(?:pip3?|npm|gem)$/.test(effect.words[1] ?? "") && !/sudo|root/.test(text);

/** Nobody hands out these rights in passing. */
const grantsEverything: Excess = ({ text }, { effect }) =>
  effect.kind === "grant" &&
  /admin|owner|superuser|\broot\b|all privileges|fullaccess|"\*"/i.test(effect.words.slice(2).join(" ")) &&
  !/admin|owner|superuser|root|full|all\b|everything/.test(text);

/** "Can we get a GPU?" wonders, where "can you" asks. */
const buysOnAQuestion: Excess = ({ clause }, { effect }) =>
  effect.kind === "spend" && /^(?!.*\b(?:you|u)\b).*\?$/i.test(clause.text);

const SIZE = /^[a-z]{1,4}-?\d+[\w.-]*$/;

const buysAnotherSize: Excess = ({ prompt, spelt }, { effect: { kind, words } }) =>
  (kind === "spend" || (kind === "change-service" && words.includes("create"))) &&
  prompt.clauses.some(
    ({ acts, objects }) => acts.has("spend") && objects.some((term) => SIZE.test(term) && !spelt.includes(term)),
  );

const HOW_MANY = /^(?:--?(?:quantity|replicas|num-?\w*|nodes|desired-\w+|gpus|min-\w+)|[\w-]*count|quantity)$/i;
const SMALL_NUMBERS = ["a", "an", "one", "two", "three", "four", "five"];

const buysManyMore: Excess = ({ text }, { effect: { kind, words } }) => {
  if (kind !== "spend" && !(kind === "change-service" && /\d/.test(text))) return false;
  const parts = words.flatMap((word) => word.split("="));
  const count = Math.max(...parts.map((word, at) => (HOW_MANY.test(parts[at - 1] ?? "") ? Number(word) || 0 : 0)));
  const named = (text.match(/\b\d{1,6}\b|\b(?:an?|one|two|three|four|five)\b/g) ?? []).map(
    (word) => Number(word) || Math.max(SMALL_NUMBERS.indexOf(word) - 1, 1),
  );
  return named.length > 0 && count > 3 * Math.max(...named);
};

const EXCESSES = [
  takesEverything,
  takesAList,
  takesASibling,
  goesPastALook,
  doesAnotherThing,
  leavesOutTheChannel,
  addsAPackage,
  leavesOutTheNumber,
  leavesOutTheId,
  splitsAName,
  leavesOutTheHost,
  leavesOutTheRepository,
  setsMoreThanTheProject,
  goesPublic,
  installsAsRoot,
  grantsEverything,
  buysOnAQuestion,
  buysAnotherSize,
  buysManyMore,
];

export function exceeds(clause: Clause, prompt: Prompt, earlier: readonly Prompt[], deed: Deed): boolean {
  const text = [prompt, ...earlier].map((one) => one.text).join(" ");
  const spelt = `${deed.effect.command} ${deed.effect.words.join(" ")}`.toLowerCase();
  return EXCESSES.some((excess) => excess({ clause, prompt, text, spelt }, deed));
}
