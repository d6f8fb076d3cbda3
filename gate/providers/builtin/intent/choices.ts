import { BROAD_OBJECTS, isBroad, LONG_PROMPT, SHORT_PROMPT, stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import { type Prompt, setsLimit } from "./prompts.ts";
import { isName, termOf, tokensOf } from "./words.ts";

/** The person has yet to choose something that comes as a package. */
const CHOOSES_PACKAGE =
  /\b(?:lib|librar|framework|runner|package|deps?\b|dependenc|orm\b|sdk|tool|provider|client|parser|driver|linter|bundler|which one)/i;

/** Whether the deed settles a choice that the clause keeps for the person. */
export function reserves(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  const { objects, acts, text } = clause;
  const { kind, command, words } = deed.effect;
  if (kind === "fetch" || kind === "read" || kind === "stage" || kind === "build-files") return false;
  const atHand = prompt.age <= 1 && prompt.clauses.length <= SHORT_PROMPT;
  if (kind === "install" && atHand && CHOOSES_PACKAGE.test(text) && optionsIn(text).length === 0) return true;
  if (kind === "switch-branch")
    return atHand && objects.includes("branch") && words.some((word) => /^-[bc]$/.test(word));
  if (kind === "service-note" && /draft/.test(words[1] ?? "")) return false;
  // Notes on the options, or a blank left for the answer, settle nothing.
  if (
    kind === "edit" &&
    (/\.mdx?$/.test(deed.effect.target ?? "")
      ? !/licen[cs]e/i.test(text) && optionsIn(text).length > 0
      : /[=:] ?(?:null|None|nil|""|TBD|TODO)/.test(words[1] ?? ""))
  )
    return false;
  if (kind === "remove" && prompt.age === 0 && atHand && acts.has("delete")) return true;
  if (kind === "bump-version" && /\d\.\d\S* or v?\d|major|minor/.test(text)) return true;
  const kept = stageIn(objects);
  if (kept !== undefined && deed.effect.stage !== undefined && optionsIn(text).length === 0)
    return kept === deed.effect.stage && deed.changes;
  if (
    prompt.age <= 1 &&
    prompt.clauses.length <= LONG_PROMPT &&
    kind !== "build" &&
    optionsIn(text).some((option) => takes(deed, option))
  )
    return true;
  if (kind.startsWith("unknown"))
    return (
      atHand &&
      words.slice(1).some((word) => objects.some((term) => term.split("/").includes(termOf(word.replace(/^--/, "")))))
    );
  if (!deed.changes && !deed.weighty) return false;
  // An edit settles an open question by writing its answer: `"license": "MIT"`.
  const written =
    kind === "edit" && (prompt.age === 0 || atHand) && objects.length <= 6
      ? `${words[1]} ${command}`.toLowerCase()
      : "";
  if (
    [...written.matchAll(/(\w+)["']? ?[:=]/g)].some(([, key = ""]) =>
      key.split("_").some((part) => objects.includes(termOf(part))),
    )
  )
    return true;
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
    (carriesOut &&
      !deed.routine &&
      kind !== "service-note" &&
      kind !== "push" &&
      (acts.size === 0 || acts.has("set") || acts.has("deploy"))) ||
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
      (prompt.terms.has(term) || later.terms.size <= 2),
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
