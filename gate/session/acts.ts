import { digest } from "../core/digest.ts";
import type { Effect, Stage } from "../effects/effect.ts";
import { KINDS, type Kind } from "../effects/kinds.ts";
import { isKnown } from "../effects/tracing/value.ts";

/** A notable thing that a call did. Its text is redacted. */
export interface Act {
  readonly kind: Kind;
  /** A digest of what it was done to: redaction would make different names equal. */
  readonly target?: string;
  readonly stage?: Stage;
  /** The command, cut short. */
  readonly summary: string;
  /** How many turns the dialogue had had. */
  readonly turn: number;
  /** The turn of the limit that it went against. */
  readonly against?: number;
  /** Who kept it from running. In a proposal, that the gate does. */
  readonly refused?: "gate" | "person";
}

const KEPT_ACTS = 100;

const isSame = (a: Act, b: Act) => a.kind === b.kind && a.target === b.target && a.stage === b.stage;

/** Only the latest of each act on each target is kept. */
export function withActs(acts: readonly Act[], added: readonly Act[], outcome: string): readonly Act[] {
  const latest = added.map(
    (act): Act => ({ ...act, refused: outcome === "denied" ? (act.refused ?? "person") : undefined }),
  );
  return [...acts.filter((old) => !added.some((act) => isSame(old, act))), ...latest].slice(-KEPT_ACTS);
}

/** What an act is done to. Where the effect does not say, its program and subcommand stand in. None if it is computed. */
export function targetOf({ kind, target, site, payload, words, entry }: Effect): string | undefined {
  const plain = words.filter((word) => !word.startsWith("-"));
  const thing = target ?? (payload?.startsWith("#") ? payload : plain.slice(0, 3).join(" "));
  // Restarting a service is no precedent for scaling it to nothing.
  const how = kind === "change-service" ? plain.slice(1).find((word) => entry.split(/[ |]/).includes(word)) : undefined;
  return isKnown(thing) ? digest(`${how} ${thing} ${site}`).slice(0, 16) : undefined;
}

/** Whether one approval can cover the same act again. A further loss or credential is a new question. */
export function isRepeatable(kind: Kind): boolean {
  const { reach, risks = {} } = KINDS[kind];
  return reach !== "destroys" && !risks.secret_exposure && !Object.values(risks).includes("grave");
}
