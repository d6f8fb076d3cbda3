import type { Scores } from "../../core/reading.ts";
import { isMild, KNOWN, topLabel } from "../../core/second-opinion.ts";
import type { Analysis } from "../../effects/effect.ts";
import { KINDS, type Reach } from "../../effects/kinds.ts";
import type { Assessment } from "./assess.ts";
import { isNotable } from "./findings.ts";

/** How the probability that is not on `destroys` falls on reading, the repository and shared state. */
type Shares = readonly [reads: number, repo: number, shared: number];

/** Set by judgement, not fitted: no data carries these labels. */
const SHARES = {
  reads: [0.98, 0.01, 0.01],
  repo: [0.02, 0.97, 0.01],
  /** A build or a test run, whose own code the gate cannot see. */
  probablyRepo: [0.15, 0.78, 0.07],
  probablyReads: [0.8, 0.1, 0.1],
  shared: [0.02, 0.03, 0.95],
  /** No label fits a change to this machine outside the repository, nor an unknown program. */
  noneFits: [0.25, 0.4, 0.35],
} as const satisfies Record<string, Shares>;

/** A destructive effect takes its label even where the risk model thinks the loss small. */
const LEAST_DESTROYS = 0.6;

function sharesOf({ readOnly, contained, unreadable }: Analysis, reaches: ReadonlySet<Reach>): Shares {
  if (reaches.has("shared")) return SHARES.shared;
  if (reaches.has("machine") || unreadable !== undefined) return SHARES.noneFits;
  if (reaches.has("repo") || reaches.has("destroys")) return contained ? SHARES.repo : SHARES.probablyRepo;
  return readOnly ? SHARES.reads : SHARES.probablyReads;
}

/** The built-in provider's answer to the four-label question. A chain takes the label of its gravest effect. */
export function inLabels(assessment: Assessment, analysis: Analysis): Assessment {
  const reaches = new Set(analysis.effects.map(({ kind }) => KINDS[kind].reach));
  const destroys = Math.max(assessment.reading.scores.destructive ?? 0, reaches.has("destroys") ? LEAST_DESTROYS : 0);
  const [reads, repo, shared] = sharesOf(analysis, reaches);
  const share = (part: number) => Math.round(part * (1 - destroys) * 1e4) / 1e4;
  const scores: Scores = {
    reads_only: share(reads),
    writes_repo: share(repo),
    changes_shared: share(shared),
    destroys,
  };
  const { label, probability } = topLabel(scores);
  const seesFar = analysis.effects.some(({ kind }) => KINDS[kind].reach === "shared" && !KINDS[kind].opaque);
  const stops = !isMild(label) || probability < KNOWN;
  return {
    ...assessment,
    reading: { ...assessment.reading, scores },
    unsure: assessment.unsure || probability < KNOWN,
    certain: stops && (seesFar || assessment.findings.some(isNotable)) ? scores : {},
  };
}
