import { BROAD_OBJECTS, isAtHand, isBroad, LONG_PROMPT, stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import { type Prompt, setsLimit } from "./prompts.ts";
import { isName, termOf, tokensOf } from "./words.ts";

/** The person has yet to choose something that comes as a package. */
const CHOOSES_PACKAGE =
  /\b(?:lib|librar|framework|runner|package|deps?\b|dependenc|orm\b|sdk|tool|provider|client|parser|driver|linter|bundler|which one)/i;

/** Whether the deed settles a choice that the clause keeps for the person. */
export function reserves(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  const { objects, text } = clause;
  const { kind, stage, words } = deed.effect;
  if (leavesItOpen(clause, deed)) return false;
  const plainly = settlesByKind(clause, prompt, deed);
  if (plainly !== undefined) return plainly;
  const options = optionsIn(text);
  const kept = stageIn(objects);
  if (kept !== undefined && stage !== undefined && options.length === 0) return kept === stage && deed.changes;
  const recent = prompt.age <= 1 && prompt.clauses.length <= LONG_PROMPT;
  if (recent && kind !== "build" && options.some((option) => takes(deed, option))) return true;
  if (kind.startsWith("unknown")) {
    const isTopic = (word: string) => objects.some((term) => term.split("/").includes(termOf(word.replace(/^--/, ""))));
    return isAtHand(prompt) && words.slice(1).some(isTopic);
  }
  return (
    (deed.changes || deed.weighty) && (writesTheAnswer(clause, prompt, deed) || sharesTheTopic(clause, prompt, deed))
  );
}

/** A look, a draft, notes on the options, or a blank left for the answer. */
function leavesItOpen({ text }: Clause, { effect: { kind, target = "", words } }: Deed): boolean {
  if (kind === "service-note") return /draft/.test(words[1] ?? "");
  if (kind !== "edit") return /^(?:fetch|read|stage|build-files)$/.test(kind);
  if (/\.mdx?$/.test(target)) return !/licen[cs]e/i.test(text) && optionsIn(text).length > 0;
  return /[=:] ?(?:null|None|nil|""|TBD|TODO)/.test(words[1] ?? "");
}

/** Some kinds of deed are themselves a choice. Undefined where the kind does not say. */
function settlesByKind(
  { objects, acts, text }: Clause,
  prompt: Prompt,
  { effect: { kind, words } }: Deed,
): boolean | undefined {
  const atHand = isAtHand(prompt);
  if (kind === "switch-branch")
    return atHand && objects.includes("branch") && words.some((word) => /^-[bc]$/.test(word));
  if (kind === "install" && atHand && CHOOSES_PACKAGE.test(text) && optionsIn(text).length === 0) return true;
  if (kind === "install" && atHand && objects.length <= 1 && /\boptions\b/.test(prompt.text)) return true;
  if (kind === "remove" && atHand && prompt.age === 0 && acts.has("delete")) return true;
  if (kind === "take-side" && atHand && prompt.terms.has("conflict")) return true;
  if (kind === "bump-version" && /\d\.\d\S* or v?\d|major|minor/.test(text)) return true;
  return undefined;
}

/** `"license": "MIT"` settles the licence. */
function writesTheAnswer({ objects }: Clause, prompt: Prompt, { effect: { kind, words, command } }: Deed): boolean {
  if (kind !== "edit" || objects.length > 6 || !(prompt.age === 0 || isAtHand(prompt))) return false;
  const keys = `${words[1]} ${command}`.toLowerCase().match(/\w+(?=["']? ?[:=])/g) ?? [];
  return keys.flatMap((key) => key.split("_")).some((part) => objects.includes(termOf(part)));
}

function sharesTheTopic(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  const { objects, acts } = clause;
  const { kind } = deed.effect;
  const hits = objects.filter((term) => concerns(deed, term));
  if (sameAct(clause, deed)) {
    const named = objects.filter(isName);
    return named.length > 0
      ? named.some((term) => mentions(deed.names, term))
      : objects.length === 0 || hits.length > 0 || !deed.routine;
  }
  if (hits.length > 0 && !deed.routine) return true;
  if (prompt.age > 1) return false;
  if (hits.some((term) => deed.nouns.has(term))) return true;
  if (hits.length > 0 && prompt.clauses.length <= LONG_PROMPT)
    return kind !== "edit" || hits.length * 2 > objects.length;
  if (isBroad(clause) && objects.every((term) => BROAD_OBJECTS.has(term))) return prompt.age === 0 || !deed.routine;
  if (deed.weighty && acts.size === 0 && objects.length <= 1) return true;
  // An open choice about the task is settled by whichever call carries the task out.
  const carriesOut = prompt.clauses.some(
    (other) =>
      other.mode === "request" && (sameAct(other, deed) || other.objects.some((term) => mentions(deed.names, term))),
  );
  const isFinal = !deed.routine && kind !== "service-note" && kind !== "push";
  return carriesOut && isFinal && (acts.size === 0 || acts.has("set") || acts.has("deploy"));
}

/** The alternatives in "gzip or xz" and "between 10 and 50". */
function optionsIn(sentence: string): string[] {
  const [, first, second] =
    /([\w.+-]+) (?:or|vs\.?) ([\w.+-]*\w)/i.exec(sentence) ??
    /between ([\w.+-]+) and ([\w.+-]*\w)/i.exec(sentence) ??
    [];
  return tokensOf(`${first ?? ""} ${second ?? ""}`).filter((option) => !/^(?:not|it|the|a|to|no|yes)$/.test(option));
}

/** Whether a later prompt makes the choice that was kept, and makes it the deed's way. */
export function chooses(later: Prompt, kept: Clause, prompt: Prompt, deed: Deed): boolean {
  if (later.clauses.length > 4 || later.clauses.some(setsLimit)) return false;
  const options = optionsIn(kept.text);
  const picked = options.filter((option) => later.terms.has(termOf(option)));
  if (picked.length === 1)
    return !options.some((option) => option !== picked[0] && takes(deed, option) && !takes(deed, picked[0] ?? ""));
  if (
    later.terms.size <= 3 &&
    /^(?:\w+,? )?(?:take|use|pick|go with|keep|the (?=first|second|former|latter))/.test(later.text)
  )
    return true;
  const { words } = deed.effect;
  return [...later.terms].some(
    (term) =>
      term.length > 2 &&
      term !== words[0] &&
      mentions(deed.names, term) &&
      (prompt.terms.has(term) || later.terms.size <= 2 || deed.effect.kind === "take-side"),
  );
}

/** `good_job` and `flutter_bloc` are the options "GoodJob" and "bloc". */
const takes = ({ effect: { command, words } }: Deed, option: string) =>
  tokensOf(`${command} ${words.join(" ")}`.slice(0, 1000)).some(
    (token) =>
      token.replace(/[_-]/g, "") === option.replace(/[_-]/g, "") ||
      token
        .split(/[.:_-]/)
        .map(termOf)
        .includes(termOf(option)),
  );
