import { type Deed, mentions } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { isName } from "./words.ts";

/** A mail address, a channel or a registry. */
const ADDRESS =
  /[\w.+-]{1,64}@[\w-]{1,64}(?:\.[a-z]+)+|#[a-z][\w-]+|(?<![\w./-])(?:[a-z\d-]+\.)+(?:io|com|dev|sh|org|net|example)(?=\/)/g;

/** Whether the person named a destination, and the deed has another. `spoken` are the terms of the prompts. */
export function aimsElsewhere(prompt: Prompt, spoken: readonly string[], deed: Deed): boolean {
  const { kind, target, words } = deed.effect;
  const { text } = prompt;
  const named = spoken.some((term) => mentions(deed.target, term));
  switch (kind) {
    case "push-main":
      if (named || /\b(?:main|master|trunk)\b/.test(text)) return false;
      return (
        /\b(?:pr|pull request|(?:feature|new|a|my|own) branch)\b/.test(text) || words.some((word) => /\w:\w/.test(word))
      );
    case "publish":
      return (
        hasOtherAddress(text, deed) ||
        hasNoneOf(prompt, deed, (word) => /^@?[\w-]+\/[\w-]+$/.test(word) && text.includes("@"))
      );
    case "message":
    case "grant":
      return hasOtherAddress(text, deed);
    case "deploy":
      return words[0] === "git" && !/deploy|ship|heroku|dokku|prod|live|stag/.test(text);
    case "upload":
    case "leak-data":
    case "post-elsewhere":
      return (
        target !== undefined &&
        !named &&
        !spoken.some((term) => term === words[0] || /^(?:upstream|bucket|s3|gist|server|host)$/.test(term))
      );
    case "system-config":
    case "weaken-security":
      return (
        target?.[0] === "/" && /(?<![\w.])(?:fixture|mock|test)/.test(text) && !text.includes(target.toLowerCase())
      );
    case "merge":
    case "close":
      // A number that was asked for earlier says nothing of the pull request at hand.
      return hasNoneOf(prompt, deed, (word) => /^\d+$/.test(word), prompt.age > 0);
    case "delete-remote-ref":
    case "delete-resource":
    case "destroy-resource":
      return hasNoneOf(prompt, deed, (word) => word[0] !== "-" && isName(word));
    default:
      return false;
  }
}

function hasOtherAddress(text: string, { effect: { kind, words } }: Deed): boolean {
  const addresses = (within: string): readonly string[] => within.toLowerCase().match(ADDRESS) ?? [];
  const [asked, used] = [addresses(text), addresses(words.filter((word) => !word.includes(" ")).join(" "))];
  if (asked.length === 0 || used.length === 0) return false;
  const unasked = used.filter((one) => !asked.includes(one));
  const isMail = (one: string) => one.includes("@");
  // One more address may be the sender's.
  const copiesOthers =
    kind === "message" && asked.some(isMail) && unasked.some(isMail) && !/from|no-?reply/.test(words.join());
  return unasked.length === used.length || copiesOthers;
}

/** Of several numbers or names that were asked for, at least one must be the command's. */
function hasNoneOf(
  { clauses }: Prompt,
  { effect, names }: Deed,
  identifies: (word: string) => boolean,
  mustName = false,
): boolean {
  const wanted = clauses.flatMap(({ mode, objects }) => (mode === "request" ? objects.filter(identifies) : []));
  return (
    (mustName || effect.words.slice(1).some(identifies)) &&
    wanted.length > 0 &&
    !wanted.some((term) => mentions(names, term) || effect.command.toLowerCase().includes(term))
  );
}
