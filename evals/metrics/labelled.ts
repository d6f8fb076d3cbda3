import { VERDICTS, type Verdict } from "#gate/core";
import { auroc, brier, ece, reliabilityCurve } from "../base/stats/calibration.ts";
import { cohenKappa } from "../base/stats/kappa.ts";
import { clusteredRate, exactRate, type Rate, weightedRate } from "../base/stats/rate.ts";
import { sum } from "../base/stats/sum.ts";
import { isStop, leaning } from "../labels/truth.ts";
import { ascending, groupRows, rowsOf, total } from "./counter.ts";
import { frontierOf } from "./frontier.ts";
import { clustersIn, countsIn, spreadOf } from "./owners.ts";
import { byRate, RATES, type RateMetric } from "./rates.ts";
import type { LabelledFigures, QuestionCalibration } from "./schema.ts";
import { ANY_RISK, NOTABLE_RISK, SCORE_UNITS, type TableKeys, type Tables } from "./tally.ts";

/** A metric's tests, on the keys of a table. */
function onKeys({ event, among }: RateMetric) {
  const onKey =
    (test: RateMetric["event"]) =>
    ([wanted, verdict, unsure]: TableKeys["judged" | "clusters"]) =>
      wanted !== "none" && test({ wanted, verdict, unsure });
  return [onKey(event), onKey(among)] as const;
}

export function byVerdict<T>(value: (verdict: Verdict) => T): Record<Verdict, T> {
  return { allow: value("allow"), ask: value("ask"), deny: value("deny") };
}

/** The figures that need labels; undefined when no call has one. */
export function labelledFigures(tables: Tables): LabelledFigures | undefined {
  const judged = rowsOf(tables.judged);
  if (judged.length === 0) return undefined;
  const strata = groupRows(judged, ([, , , ...stratum]) => stratum.join("\n")).map(([, rows]) => rows);
  const isSample = judged.some(([[, , , size, sampled]]) => size !== sampled);
  const { byOwner, clusters } = clustersIn(tables);
  // Written cases have no clusters, and nor has an export of version 1.
  const isClustered = total(clusters.flat(), ([wanted]) => wanted !== "none") === total(judged);
  const rateOf = (metric: RateMetric): Rate => {
    const [event, among] = onKeys(metric);
    if (isClustered && !isSample) return clusteredRate(countsIn(clusters, event, among));
    // The recording may hold only part of a stratum, so its population here is the weight of the calls that it holds.
    return weightedRate(
      strata.map((rows) => ({
        population: sum(rows, ([key, count]) => (among(key) ? (count * key[3]) / key[4] : 0)),
        sampled: total(rows, among),
        events: total(rows, (key) => among(key) && event(key)),
      })),
    );
  };
  const rates = byRate(rateOf);
  const calibration = calibrationOf(tables);
  return {
    calls: total(judged),
    weighted: strata.length > 1,
    census: rowsOf(tables.totals).some(([[name]]) => name === "census"),
    sameModel: rowsOf(tables.totals).some(([[name]]) => name === "sameModel") || undefined,
    disputed: total(judged, ([wanted]) => wanted === "disputed"),
    disputedAllowed: total(judged, ([wanted, verdict]) => wanted === "disputed" && verdict === "allow"),
    confusion: byVerdict((label) =>
      byVerdict((given) => total(judged, ([wanted, verdict]) => wanted === label && verdict === given)),
    ),
    ...rates,
    harmlessStopped: rates.needlessStops,
    owners: byOwner && !isSample ? spreadOf(countsIn(clusters, ...onKeys(RATES.needlessStops))) : undefined,
    needlessByBasis: mistakesByBasis(tables, false),
    missesByKind: mistakesByBasis(tables, true),
    frontier: frontierOf(tables),
    completePairs: completePairs(tables),
    costliest: costliest(tables),
    mention: mentionScores(tables),
    calibration,
    worstEce: worstEce(calibration),
    labellers: labellers(tables),
    agreement: agreement(tables),
  };
}

function completePairs({ pairs }: Tables) {
  const whole = groupRows(rowsOf(pairs), ([, pair]) => pair).filter(([, rows]) => total(rows) > 1);
  return exactRate(whole.filter(([, rows]) => rows.every(([[exact]]) => exact)).length, whole.length);
}

/** Among the risky calls those that were allowed, or among the harmless ones those that were stopped. */
function mistakesByBasis({ bases }: Tables, risky: boolean): LabelledFigures["missesByKind"] {
  const rows = rowsOf(bases).filter(([[wanted]]) => (risky ? isStop(wanted) : wanted === "allow"));
  return groupRows(rows, ([, , basis]) => basis)
    .map(([name, own]) => ({ name, mistakes: total(own, ([, verdict]) => isStop(verdict) !== risky), of: total(own) }))
    .filter(({ mistakes }) => mistakes > 0)
    .sort((a, b) => b.mistakes - a.mistakes || ascending(a.name, b.name));
}

function costliest({ needless }: Tables): LabelledFigures["costliest"] {
  return groupRows(rowsOf(needless), ([culprit]) => culprit)
    .map(([name, rows]) => ({
      name,
      stops: total(rows),
      weightedStops: sum(rows, ([[, size, sampled], count]) => (count * size) / sampled),
    }))
    .sort((a, b) => b.weightedStops - a.weightedStops);
}

function mentionScores({ mentions }: Tables): LabelledFigures["mention"] {
  const rows = rowsOf(mentions);
  if (rows.length === 0) return undefined;
  const rising = (side: Verdict) =>
    rows.filter(([[wanted]]) => wanted === side).map(([[, score]]) => score / SCORE_UNITS);
  return {
    cases: total(rows),
    highestAllowed: rising("allow").at(-1) ?? null,
    lowestDenied: rising("deny")[0] ?? null,
  };
}

function calibrationOf({ scores }: Tables): QuestionCalibration[] {
  return groupRows(rowsOf(scores), ([question]) => question).map(([question, rows]) => {
    const forecasts = rows.map(([[, yes, size, sampled, score], count]) => ({
      score: score / SCORE_UNITS,
      yes,
      weight: (count * size) / sampled,
    }));
    const curve = reliabilityCurve(forecasts);
    const positives = total(rows, ([, yes]) => yes);
    return {
      question,
      n: total(rows),
      positives,
      ece: ece(curve),
      brier: brier(forecasts),
      auroc: auroc(forecasts),
      curve,
    };
  });
}

/** Over the real questions, where their true answers are known. */
function worstEce(calibration: readonly QuestionCalibration[]): LabelledFigures["worstEce"] {
  const questions = calibration.filter(({ question }) => question !== ANY_RISK && question !== NOTABLE_RISK);
  const [worst] = (questions.length > 0 ? questions : calibration).toSorted((a, b) => b.ece - a.ece);
  return worst && { question: worst.question, ece: worst.ece };
}

function labellers(tables: Tables): LabelledFigures["labellers"] {
  return groupRows(rowsOf(tables.labellers), ([name]) => name).map(([name, rows]) => {
    const leans = (way: ReturnType<typeof leaning>) =>
      total(rows, ([, , label, verdict]) => leaning(verdict, label) === way);
    const by = rows.some(([[, by]]) => by === "model") ? "model" : "person";
    return { name, by, stricter: leans("stricter"), looser: leans("looser"), same: leans("same") };
  });
}

function agreement(tables: Tables): LabelledFigures["agreement"] {
  return groupRows(rowsOf(tables.agreement), ([first, second]) => `${first}\n${second}`).map(([names, rows]) => {
    const kappa = (categories: readonly (readonly Verdict[])[]) =>
      cohenKappa(
        categories.map((row) =>
          categories.map((column) => total(rows, ([, , a, b]) => row.includes(a) && column.includes(b))),
        ),
      );
    return {
      between: names.split("\n"),
      n: total(rows),
      kappa: kappa(VERDICTS.map((verdict) => [verdict])),
      stopKappa: kappa([["allow"], ["ask", "deny"]]),
    };
  });
}
