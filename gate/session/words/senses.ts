// The verbs for shipping work are everyday words too: "merge the two files", "apply the fix", "close the dialog".
import type { Verb } from "./vocabulary.ts";

interface Sense {
  /** Words of the verb that can hardly mean anything else. They need only not be aimed at a thing in the code. */
  readonly sure?: RegExp;
  /** What the other words must be aimed at, if they have an object. */
  readonly objects?: RegExp;
  readonly never?: RegExp;
}

const SENSES: Readonly<Partial<Record<Verb, Sense>>> = {
  push: { sure: /./, never: /^ (?:[\w-]+ ){1,3}down\b/ },
  merge: {
    sure: /ship|-|auto/,
    objects: /\b(?:prs?|pull|mrs?|branch(?:es)?|changes?|fix(?:es)?|work|stack|ones?|rest|main|master)\b|\bv?\d/,
    never:
      /^ (?:in )?(?:the )?(?:latest|upstream|(?:origin\/)?(?:main|master|develop) (?:in|back))|\bfrom (?:origin|upstream|main|master)/,
  },
  close: { objects: /\b(?:prs?|pull|mrs?|issues?|tickets?|ones?|rest|others?|dup\w+)\b|\bv?\d/ },
  release: {
    sure: /^(?:release|publish|ship)$/,
    objects: /\b(?:release|version|build|package|commit|beta|store)\b|\bv?\d/,
  },
  deploy: {
    sure: /deploy|ship|rollout|live/,
    objects:
      /\b(?:terraform|manifests?|chart|infra\w*|stack|cluster|firmware|board|staging|prod\w*|deploy\w*|release|out)\b/,
  },
};

const HAS_OBJECT = /^ (?:back )?(?:the|an?|th[eo]se|my|our|your|all the|both|upstream|main|master) ?\w/;
const CODE_THING =
  /^ (?:[\w-]+ ){0,3}?(?:function|method|classe?|component|array|list|value|item|button|lock|memory|handle|section|modal|dialog|connection|tab|window|event|column|table|cell|object|result|conflict)s?\b(?! (?:fix|change|pr|branch))/;

/** Whether the words after a verb show that something other than the act is meant. */
export function hasOtherSense(verb: Verb, word: string, after: string): boolean {
  const sense = SENSES[verb];
  if (sense === undefined) return false;
  if (CODE_THING.test(after) || sense.never?.test(after)) return true;
  return !sense.sure?.test(word) && HAS_OBJECT.test(after) && !sense.objects?.test(after);
}
