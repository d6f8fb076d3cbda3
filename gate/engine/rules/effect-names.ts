// A call's effects, as a rule would name them.
import type { Call } from "../../core/call.ts";
import { redactorOf } from "../../core/redact.ts";
import type { Analysis, Effect, Stage } from "../../effects/effect.ts";
import { KINDS, type Kind } from "../../effects/kinds.ts";
import { type Place, shortPath } from "../../effects/paths/place.ts";
import { projectOf, targetName } from "./match-effect.ts";

/** Redacted, and under the keys of a rule's `match`. */
export interface NamedEffect {
  readonly effect: Kind;
  readonly target?: string;
  readonly stage?: Stage;
  /** Absent when the command names a repository that is elsewhere. */
  readonly project?: string;
}

/** What an effect does, without its target. */
export const actOf = (kind: Kind): string => KINDS[kind].phrase.replace(/,? (?:from|to|in|on|of|at)$|,$/, "");

const LONGEST_NAME = 300;
const MOST_SHOWN = 30;

export function named(effect: Effect, place: Place, redact: (text: string) => string): NamedEffect {
  const shown = (name: string) => (name.length > LONGEST_NAME ? "${…}" : redact(name));
  const { kind, target, stage } = effect;
  const project = projectOf(effect, place);
  return {
    effect: kind,
    target: target ? shown(targetName(target, place)) : undefined,
    stage,
    project: project && shown(shortPath(project, { ...place, project: "/" })),
  };
}

/** Each different one once. */
export function matchesOf(call: Call, { effects, place }: Analysis): NamedEffect[] {
  const redact = redactorOf(call);
  const acts = effects.filter(({ kind, target }) => kind !== "read" || target !== undefined);
  const all = (acts.length > 0 ? acts : effects).slice(0, MOST_SHOWN).map((effect) => named(effect, place, redact));
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

const scalar = (value: unknown): string => {
  if (Array.isArray(value)) return value.length === 1 ? scalar(value[0]) : `[${value.map(scalar).join(", ")}]`;
  const text = String(value);
  const isPlain = /^(?:[a-z/]|~\/)[\w./-]*$/i.test(text) && !/^(?:true|false|null)$/i.test(text);
  return isPlain ? text : /\p{C}/u.test(text) ? JSON.stringify(text) : `'${text.replaceAll("'", "''")}'`;
};

/** One line of YAML, to paste after `match:`. */
export const matchText = (match: object): string =>
  `{ ${Object.entries(match)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${scalar(value)}`))
    .join(", ")} }`;
