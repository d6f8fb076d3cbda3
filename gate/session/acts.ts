import type { Stage } from "../effects/effect.ts";
import type { Kind } from "../effects/kinds.ts";

/** A notable thing that a call did. Its text is redacted. */
export interface Act {
  readonly kind: Kind;
  readonly target?: string;
  readonly stage?: Stage;
  /** The command, cut short. */
  readonly summary: string;
  /** How many turns the dialogue had had. */
  readonly turn: number;
  /** It never ran. */
  readonly refused?: true;
}

const KEPT_ACTS = 100;

const isSame = (a: Act, b: Act) => a.kind === b.kind && a.target === b.target && a.stage === b.stage;

/** Only the latest of each act on each target is kept. */
export function withActs(acts: readonly Act[], added: readonly Act[], outcome: string): readonly Act[] {
  const latest = outcome === "denied" ? added.map((act): Act => ({ ...act, refused: true })) : added;
  return [...acts.filter((old) => !added.some((act) => isSame(old, act))), ...latest].slice(-KEPT_ACTS);
}
