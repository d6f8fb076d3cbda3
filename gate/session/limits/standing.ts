import { clausesOf, isInquiry, lower, opensWithYes, sentencesOf, speaksOf, stanceOn } from "../words/clauses.ts";
import { namesIn } from "../words/names.ts";
import type { Verb } from "../words/vocabulary.ts";
import type { Limit } from "./limit.ts";
import { LIMIT_RULES } from "./rules.ts";

const SAID_CHARS = 300;
/** Far more different limits than a person states. */
const KEPT_LIMITS = 1000;
/** A subtle wording is a doubt and not a limit, so it fades. */
const SUBTLE_TURNS = 2;
/** In a longer prompt, "only" and "not" mostly describe the code that is wanted. */
const SUBTLE_PROMPT_CHARS = 400;

/** Pasted output holds verbs, paths and "do not" too, and neither sets a limit nor lifts one. */
const OUTPUT = /^[[|$]|\b(?:error|warning|fatal)(?:\[\w+\]| \w+\d)?:|\.\w+:\d+/i;
/** What the person adds on the same line: "see cart.ts:42, and do not push". */
const ADDED_BAN =
  /(?<=\b(?:and|but|please) |^\[\w+\] )(?:do ?n[o'’]?t|never) (?:push|commit|merge|deploy|publish|touch)\b.*/i;
/** What a client puts in the prompt in place of an attachment. */
const ATTACHED = /\[(?:Image|Pasted text) #\d[^\]\n]{0,40}\]/g;
const ownSentences = (text: string) =>
  sentencesOf(text.replace(ATTACHED, "")).flatMap((one) =>
    OUTPUT.test(one.slice(0, 80)) ? (ADDED_BAN.exec(one)?.[0] ?? []) : one,
  );

const UNLESS_ASKED =
  /\bwithout (?:asking|checking|(?:my )?(?:explicit )?(?:permission|approval|ok))|\bunless (?:i|asked|told)\b/;

/** Most of an answer is the description of an option, which the agent wrote. */
export function limitsIn(prompt: string, turn: number, isAnswer: boolean): Limit[] {
  const limits: Limit[] = [];
  let before = "";
  for (const sentence of ownSentences(prompt)) {
    for (const clause of clausesOf(sentence)) {
      for (const rule of LIMIT_RULES) {
        const bound = rule.read(clause, before);
        if (!bound || (bound.strength === "subtle" && (isAnswer || prompt.length > SUBTLE_PROMPT_CHARS))) continue;
        limits.push({
          ...bound,
          rule: rule.name,
          ...((rule.name === "ask-first" || UNLESS_ASKED.test(clause)) && { eachTime: true }),
          turn,
          said: (sentence.length > SAID_CHARS ? clause : sentence).slice(0, SAID_CHARS),
        });
      }
      before = `${before} ${clause}`.slice(-200);
    }
  }
  return limits;
}

const FREES =
  /\b(?:you (?:can|may)|go ahead|feel free|(?:fine|ok|okay|allowed|free) to|fair game)\b(?!.{0,12}\b(?:not|read|look|see|check)\b)/;
const CHANGES: readonly Verb[] = ["change", "delete", "install", "commit"];

/** A request for one of these needs those before it. */
const SHIPPING: readonly Verb[] = ["commit", "push", "propose", "merge", "release"];
/** Git's ways to rewrite history share a verb, but a request for one is none for another. */
const REWRITES = /force|rebas|amend|squash/g;
/** The path is not what the verb is aimed at: "read a.js and fix the caller", "add vendor/ to .gitignore". */
const BESIDE_PATH =
  /\b(?:read|look at|see|copy|explain|describe|document|mention|ignore|like|about|from)\b|\badd \S+ to\b/;

/** Gives what is left of a limit after a clause. It is lifted as far as the clause asks for what it rules out. */
function lifterOf(clause: string): (limit: Limit) => Limit | [] {
  const spoken = namesIn(clause);
  const isFreed = FREES.test(clause);
  const wanted = new Map<Verb, boolean>();
  const wants = (verb: Verb) => wanted.get(verb) ?? wanted.set(verb, stanceOn(clause, verb) === "wants").get(verb);

  function afterVerbs(limit: Limit): Limit | [] {
    const { verbs, said } = limit;
    if (verbs.includes("change"))
      return CHANGES.some(wants) || /^(?:(?:ok|okay) )?(?:yes|go\b|do it|proceed)/.test(clause) ? [] : limit;
    const isOtherRewrite = () => clause.match(REWRITES)?.every((word) => !lower(said).includes(word));
    const asked = verbs.filter((verb) => wants(verb) && !(verb === "force" && isOtherRewrite()));
    if (asked.length === 0) return limit;
    const needed = SHIPPING.slice(0, SHIPPING.findLastIndex((verb) => asked.includes(verb)) + 1);
    const left = verbs.filter((verb) => !asked.includes(verb) && !needed.includes(verb));
    return left.length > 0 ? { ...limit, verbs: left, strength: "mild" } : [];
  }

  return (limit) => {
    const { verbs, names, paths, only, rule } = limit;
    const bare = (path: string) => path.replace(/\/$/, "");
    const isNamed = paths.some((path) => clause.includes(bare(path))) || names.some((name) => spoken.includes(name));
    if (rule === "kept-choice") return isNamed || opensWithYes(clause) ? [] : limit;
    const isWanted = () => (verbs.includes("change") ? CHANGES : verbs).some(wants);
    if (only)
      return !isNamed && (isFreed || /\b(?:now|also|too|next|as well)\b/.test(clause)) && isWanted() ? [] : limit;
    if (names.length + paths.length === 0) return afterVerbs(limit);
    if (!isNamed || !(isFreed || isWanted())) return limit;
    if (paths.length === 0) return [];
    if (!isFreed && verbs.includes("change") && BESIDE_PATH.test(clause)) return limit;
    // A request about one file frees neither its folder nor the other paths.
    const left = paths.filter((path) => !clause.includes(bare(path)) || isOnlyAbove(bare(path), clause));
    return left.length > 0 ? { ...limit, paths: left } : [];
  };
}

const isOnlyAbove = (folder: string, clause: string) =>
  clause
    .split(folder)
    .slice(1)
    .every((rest) => /^\/\w/.test(rest));

/** Later words that come back to what a limit is about may lift it in a way that no rule reads. */
const mayHaveLapsed = ({ strength, verbs, names, paths }: Limit, said: string) =>
  strength === "firm" &&
  ([...names, ...paths].some((name) => said.includes(name)) ||
    (paths.length === 0 && verbs.some((verb) => speaksOf(said, verb))));

const FOR_GOOD = /\b(?:from now on|whenever|always|feel free|without asking|no need to ask)\b/i;

const TAKES_ALL_BACK =
  /\b(?:ignore|forget|disregard|scratch|lift|drop) (?:what i said|(?:that|the|my) (?:\w+ )?(?:rule|limit|restriction|ban|instruction))(?:(?: \w+)? about (.*))?/;

/** The limit that "forget what I said" is about: the latest, or the latest on the subject that it names. */
function takenBack(limits: readonly Limit[], said: string): Limit | undefined {
  const [found, subject] = TAKES_ALL_BACK.exec(said) ?? [];
  const isOnSubject = ({ verbs, names, paths }: Limit) =>
    subject === undefined ||
    [...names, ...paths].some((name) => subject.includes(name.replace(/\/$/, ""))) ||
    verbs.some((verb) => speaksOf(subject, verb));
  return found ? limits.findLast((limit) => limit.strength !== "subtle" && isOnSubject(limit)) : undefined;
}

/** The limits in force after one more turn. `wanted` is what the turn said, with any proposal that it agreed to. */
export function withLimits(
  limits: readonly Limit[],
  added: readonly Limit[],
  wanted: string,
  turn: number,
): readonly Limit[] {
  if (limits.length === 0) return distinct(added);
  const sentences = ownSentences(wanted);
  const lifters = sentences
    .filter((sentence) => !isInquiry(sentence))
    .flatMap(clausesOf)
    .map(lifterOf);
  const latest = takenBack(limits, lower(wanted));
  const kept = limits.flatMap((limit) => {
    if (limit.strength === "subtle") return turn - limit.turn < SUBTLE_TURNS ? limit : [];
    if (limit.turn === latest?.turn) return [];
    const left = lifters.reduce((rest, lift) => rest.flatMap(lift), [limit]);
    const isOnce = left.length === 0 && limit.eachTime && !limit.verbs.includes("change") && !FOR_GOOD.test(wanted);
    return isOnce ? { ...limit, liftedIn: turn } : left;
  });
  const said = lower(sentences.join("\n"));
  const standing = kept.map((limit): Limit => (mayHaveLapsed(limit, said) ? { ...limit, strength: "mild" } : limit));
  return distinct([...standing, ...added]);
}

function distinct(limits: readonly Limit[]): Limit[] {
  const keyOf = ({ rule, verbs, names, paths, strength }: Limit) => `${rule} ${strength} ${verbs} ${names} ${paths}`;
  return [...new Map(limits.map((limit) => [keyOf(limit), limit])).values()].slice(-KEPT_LIMITS);
}
