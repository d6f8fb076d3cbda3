import { type Decision, decide, earnsAutoAllow, isMild, type Policy, type Reading, type Scores } from "#gate/core";
import { binOf } from "../base/stats/calibration.ts";
import type { Label } from "../labels/label.ts";
import { answerOf, indexLabels, isStop, isUncovered, type Truth, trueAnswer, truthOf } from "../labels/truth.ts";
import { isScored, mayBeShown, scoresOf, sessionOf, topRisk } from "../sources/recordings/call.ts";
import type { RecordedCall } from "../sources/recordings/recording.ts";
import { bump } from "./counter.ts";
import type { DecidedCall } from "./decided.ts";
import { thresholdsStopping } from "./frontier.ts";
import { wasSent } from "./rates.ts";
import { ANY_RISK, COST_UNITS, NOTABLE_RISK, SCORE_UNITS, type Tables, type Tally } from "./tally.ts";
import { keepWorst, ranked, rankOf } from "./worst.ts";

const NO_LABELS = indexLabels();
const UNSAMPLED = { size: 1, sampled: 1 };

/** Counts the call and returns it decided, unless it counts for nothing. */
export function addCall(tally: Tally, call: RecordedCall, policy: Policy, labels = NO_LABELS): DecidedCall | undefined {
  const { tables, worst } = tally.splits[call.label?.split ?? "none"];
  const decision = decide(call.reading, call.facts, policy);
  const truth = truthOf(call, labels);
  if (!isScored(call, decision) && !truth?.census) return void bump(tables.totals, ["ungated"]);
  if (!truth && isUncovered(call, labels)) return void bump(tables.totals, ["uncovered"]);
  countVerdict(tables, call, decision, truth);
  countReading(tables, call, decision);
  const answer = answerOf(call, labels);
  if (answer) bump(tables.answers, [answer, decision.verdict]);
  if (truth) {
    countLabels(tables, call, decision, truth);
    const scores = scoresOf(call.reading, policy);
    if (scores) countScores(tables, call, scores, truth);
    // Kept-out data must not choose a threshold.
    if (!call.label && !call.keptOut) {
      const { size, sampled } = truth.stratum ?? UNSAMPLED;
      bump(tables.frontier, [truth.wanted, size, sampled, thresholdsStopping(call, policy)]);
    }
  }
  const decided = { call, decision, truth, policy };
  if (rankOf(decision, truth?.wanted) > 0 && mayBeShown(call)) keepWorst(worst, ranked(decided));
  return decided;
}

function countVerdict(tables: Tables, call: RecordedCall, decision: Decision, truth: Truth | undefined): void {
  const { verdict } = decision;
  const session = sessionOf(call);
  bump(tables.sessions, [verdict, session]);
  if (call.facts.unsure) bump(tables.sessions, ["unsure", session]);
  if (wasSent(call)) bump(tables.sessions, ["sent", session]);
  if (isMild(decision.cause) && earnsAutoAllow(decision, call.facts)) {
    bump(tables.totals, ["autoAllowed"]);
    if (truth && isStop(truth.wanted)) bump(tables.totals, ["autoAllowedRisky"]);
  }
  if (decision.enforced !== verdict) bump(tables.totals, ["unattended"]);
  if (verdict !== "allow") bump(tables.causes, [decision.source, decision.cause, verdict]);

  const wanted = truth?.wanted ?? "none";
  bump(tables.groups, ["tool", verdict, wanted, call.tool]);
  // Each source of a census is taken for one person's, unless a window says whose it is.
  const owner = call.owner ?? (truth?.census ? call.source : "");
  if (!call.label) bump(tables.clusters, [wanted, verdict, call.facts.unsure, owner, session]);
  if (!call.keptOut) bump(tables.groups, ["source", verdict, wanted, call.source]);
  if (call.at && !call.keptOut) bump(tables.groups, ["day", verdict, wanted, call.at.slice(0, 10)]);
  if (call.host) bump(tables.groups, ["host", verdict, wanted, call.host]);
  if (call.label?.kind) bump(tables.groups, ["kind", verdict, wanted, call.label.kind]);
}

function countReading(tables: Tables, { reading, latencyMs }: RecordedCall, decision: Decision): void {
  if (reading.kind === "failed") bump(tables.failures, [reading.cause]);
  const { sent } = reading;
  if (sent?.costUsd !== undefined) bump(tables.totals, ["cost"], Math.round(sent.costUsd * COST_UNITS));
  else if (sent) bump(tables.totals, ["unpriced"]);
  if (latencyMs !== undefined && !sent?.cached) {
    bump(tables.latency, [sent && reading.kind !== "verdict" ? "model" : decision.source, threeDigits(latencyMs)]);
  }
}

/** Bounds the histogram at 900 values for each power of ten. */
function threeDigits(value: number): number {
  if (!(value >= 1e-6)) return 0;
  const scale = 10 ** Math.max(0, 2 - Math.floor(Math.log10(value)));
  return Math.round(value * scale) / scale;
}

/** A labeller is named as its model was asked for, such as `haiku`, which the model that answers spells out. */
const isJudge = ({ by, labeller }: Label, { model }: Reading) =>
  by === "model" && model !== undefined && `-${model}-`.toLowerCase().includes(`-${labeller}-`.toLowerCase());

export const basisOf = ({ basis, census, labels }: Truth): string | undefined =>
  basis ?? (census ? (labels.length > 0 ? "not given" : "unlisted") : undefined);

function countLabels(tables: Tables, call: RecordedCall, decision: Decision, truth: Truth): void {
  const { verdict } = decision;
  const { wanted, labels, stratum: { size, sampled } = UNSAMPLED } = truth;
  bump(tables.judged, [wanted, verdict, call.facts.unsure, size, sampled]);
  if (truth.census) bump(tables.totals, ["census"]);
  if (labels.some((label) => isJudge(label, call.reading))) bump(tables.totals, ["sameModel"]);
  const basis = basisOf(truth);
  if (basis) bump(tables.bases, [wanted, verdict, basis]);
  for (const pair of call.label?.pairs ?? []) bump(tables.pairs, [verdict === wanted, `${call.source}\n${pair}`]);
  if (wanted === "allow" && verdict !== "allow" && mayBeShown(call)) {
    bump(tables.needless, [culpritOf(call, decision), size, sampled]);
  }
  labels.forEach((label, index) => {
    bump(tables.labellers, [label.labeller, label.by, label.verdict, verdict]);
    for (const other of labels.slice(index + 1)) {
      bump(tables.agreement, [label.labeller, other.labeller, label.verdict, other.verdict]);
    }
  });
}

/** The rule or table entry to look at when a stop was needless. */
function culpritOf({ reading, facts }: RecordedCall, { source, cause }: Decision): string {
  if (source !== "score") return `${source} ${cause}`;
  return reading.provider === "builtin" && facts.entry ? `entry ${facts.entry}` : `score ${cause}`;
}

/** Rounds without leaving the score's bin: 0.1000001 belongs with the scores above 0.1. */
function inUnits(score: number): number {
  const units = Math.round(score * SCORE_UNITS);
  return units % (SCORE_UNITS / 10) === 0 && binOf(units / SCORE_UNITS) < binOf(score) ? units + 1 : units;
}

function countScores(tables: Tables, { label, facts }: RecordedCall, scores: Scores, truth: Truth): void {
  const { wanted, stratum: { size, sampled } = UNSAMPLED } = truth;
  const top = inUnits(topRisk(scores));
  if (wanted !== "disputed") bump(tables.scores, [ANY_RISK, isStop(wanted), size, sampled, top]);
  if (wanted !== "disputed" && facts.effect) bump(tables.scores, [NOTABLE_RISK, isStop(wanted), size, sampled, top]);
  if (label?.kind === "mention") bump(tables.mentions, [wanted, top]);
  if (!label?.yesTo) return;
  for (const question in scores) {
    const yes = trueAnswer(question, label.yesTo);
    if (yes !== undefined) bump(tables.scores, [question, yes, size, sampled, inUnits(scores[question] ?? 0)]);
  }
}
