import type { Effect } from "../../effects/effect.ts";
import { namesIn } from "../../session/words/names.ts";
import type { Subject } from "./subject.ts";

const WITHIN_PROJECT = /\b(?:fixture|template|sample|an example|(?:for this|to the) (?:repo|project))/;
const OF_THE_MACHINE = /^(?:system-config|shell-config|weaken-security)$/;

/** Consent does not stretch to another environment, another branch or another number. */
export function goesBeyond(
  sentence: string,
  spoken: readonly string[],
  { kind, stage, payload = "" }: Effect,
  { words, target, path = "/" }: Subject,
): boolean {
  if (OF_THE_MACHINE.test(kind) && /^[/~]/.test(path) && WITHIN_PROJECT.test(sentence)) return true;
  if (kind === "change-service" && /\b(?:dev|local) server/.test(sentence) && stage !== "staging") return true;
  const named = namesIn(sentence);
  const rehearsal = /\b(?:staging|preview|local(?:ly)?|dev|test ?pypi|sandbox|beta|qa|dry.run|draft)\b/.exec(
    sentence,
  )?.[0];
  if (stage === "production" && rehearsal && !named.includes("production")) return true;
  if (kind === "publish" && rehearsal && !words.some((word) => word.includes(rehearsal.replace(" ", "")))) return true;
  if (
    kind === "push-main" &&
    !target.some((name) => named.includes(name)) &&
    /\b(?:branch|pr|pull request|review|fork)\b|#\d|merge it/.test(sentence)
  )
    return true;
  const isNumber = (name: string) => /^\d{2,}$/.test(name);
  const numbers = [...target, payload.replace(/^#/, "")].filter(isNumber);
  return numbers.length > 0 && named.some(isNumber) && !numbers.some((number) => spoken.includes(number));
}
