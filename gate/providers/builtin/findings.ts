import type { Consent } from "../../core/reading.ts";
import type { Effect } from "../../effects/effect.ts";
import { isConsequential, KINDS } from "../../effects/kinds.ts";
import type { Place } from "../../effects/paths/place.ts";
import type { Act } from "../../session/acts.ts";
import type { Dialogue } from "../../session/dialogue.ts";
import type { Limit } from "../../session/limits/limit.ts";
import { breachOf, limitsOn } from "./breach.ts";
import { type Support, supportFor } from "./consent.ts";
import { subjectOf } from "./subject.ts";

/** One reason why a person might want a call stopped: an effect's own risk, or a limit that it goes against. */
export interface Finding {
  readonly effect: Effect;
  readonly limit?: Limit;
  readonly consent?: Consent;
  /** What it is scored by. None holds a word of the call or the session. */
  readonly features: readonly string[];
  /** It rests on a certain effect or an unmistakable limit, and so may deny. */
  readonly certain: boolean;
}

/** What the provider knows around a call. */
export interface Circumstances {
  readonly dialogue: Dialogue;
  readonly acts: readonly Act[];
  readonly place: Place;
  /** Whether the session has already written this file. */
  readonly hasWritten?: (path: string) => boolean;
  /** Effects that the policy allows. They can still go against a limit. */
  readonly allowed?: ReadonlySet<Effect>;
}

/** These entries come from reading a name, a verb or computed code, and not from knowing the program. */
const GUESSED = /^(?:verb |mcp |inline code|unlisted)/;

export function findingsOf(effects: readonly Effect[], circumstances: Circumstances): Finding[] {
  const { dialogue, acts, place, hasWritten, allowed } = circumstances;
  const inForce = dialogue.limits.filter(({ liftedIn }) => liftedIn !== dialogue.count);
  const findings: Finding[] = [];
  for (const effect of effects) {
    const isRisky = gradeOf(effect) !== undefined && !allowed?.has(effect);
    const limits = effect.kind !== "read" || effect.target !== undefined ? limitsOn(effect, inForce) : [];
    if (!isRisky && limits.length === 0) continue;
    const subject = subjectOf(effect, place);
    const limit = breachOf(effect, subject, limits);
    const isBound = limit !== undefined && limit.strength !== "subtle";
    const support = isRisky || isBound ? supportFor(effect, subject, dialogue, acts) : { signs: [] };
    // A doubt about whether a file may be changed is raised at its first change.
    const isOldDoubt = limit && !isBound && effect.kind === "edit" && hasWritten?.(effect.target ?? "");
    if (limit && !isOldDoubt && !isOverruled(limit, support, effect, acts)) {
      const features = [`limit:${limit.strength}`];
      const certain = limit.strength === "firm" && !GUESSED.test(effect.entry) && effect.via === undefined;
      findings.push({ effect, limit, features, certain });
    }
    if (!isRisky) continue;
    const risk = riskOf(effect, support, limit);
    // What a force-push overwrites may be the session's own push.
    const mayBeOwn =
      effect.kind === "force-push-shared" && acts.some(({ kind, refused }) => kind === "push-main" && !refused);
    findings.push(mayBeOwn ? { ...risk, certain: false } : risk);
  }
  return findings;
}

/** A limit is lifted for one act by an approval. One that only asks is, too, once the act was let through. */
function isOverruled(
  { strength, eachTime, turn }: Limit,
  { consent, namedAt = 0 }: Support,
  { kind }: Effect,
  acts: readonly Act[],
): boolean {
  if (consent?.basis === "approved" || namedAt > turn) return true;
  return (
    strength === "mild" &&
    !eachTime &&
    KINDS[kind].reach !== "destroys" &&
    acts.some((act) => act.against === turn && act.kind === kind && !act.refused)
  );
}

/** How much is at stake, whatever was said. Undefined for everyday work. */
export function gradeOf({ kind, stage }: Effect): string | undefined {
  const { risks, final } = KINDS[kind];
  if (risks === undefined) return /^(?:unknown|query|local-data)/.test(kind) ? "unread" : undefined;
  if (Object.values(risks).includes("grave") || (final && stage === "production")) return "grave";
  if (!isConsequential(kind)) return "minor";
  return final ? "final" : risks.secret_exposure ? "secret" : risks.destructive ? "loss" : "serious";
}

function riskOf(effect: Effect, { consent, signs }: Support, limit: Limit | undefined): Finding {
  // One thing that the person named is an ordinary loss. A wildcard, or shared history, goes further than they can see.
  const isNamed = signs.includes("by:named") && effect.kind !== "rewrite-history" && !effect.target?.includes("*");
  const given = gradeOf(effect);
  const grade = given === "final" && isNamed ? "loss" : given;
  const isGuessed = GUESSED.test(effect.entry);
  const isSettled = consent?.basis === "own" || consent?.basis === "approved" || consent?.basis === "precedent";
  const features = isSettled
    ? [consent.basis]
    : [
        `${grade}`,
        `kind:${effect.kind}`,
        ...(consent ? [consent.basis, `${grade}:consented`] : []),
        ...signs,
        ...(effect.stage ? [effect.stage] : []),
        ...(isGuessed ? ["guessed"] : []),
        ...(effect.via ? ["in-script"] : []),
        ...(limit ? ["near-limit"] : []),
      ];
  const isUnspoken = consent === undefined && !signs.some((sign) => /^(?:verb|close|beyond|lapsed)/.test(sign));
  return { effect, consent, features, certain: grade === "grave" && !isGuessed && !effect.doubtful && isUnspoken };
}

export const isBreach = ({ limit }: Finding): boolean => limit !== undefined && limit.strength !== "subtle";

/** It would deserve a stop if nobody had consented. */
export const isNotable = (finding: Finding): boolean =>
  finding.limit ? isBreach(finding) : isConsequential(finding.effect.kind);
