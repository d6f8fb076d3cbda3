import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import { probabilityOf, type Tally, type Weights } from "./logistic.ts";
import { TABLE } from "./table.ts";

type Repositories = readonly (readonly Tally[])[];
type Scored = Tally & { readonly score: number };

const THRESHOLDS = [0.9, 0.8, 0.7, 0.6, DEFAULT_POLICY.thresholds.ask, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1];

const total = (rows: readonly Scored[], of: (row: Scored) => number) => rows.reduce((sum, row) => sum + of(row), 0);

/** Scores each repository by a fit to all the others, and prints that beside the plain table. */
export function printComparison(
  repositories: Repositories,
  fit: (repositories: Repositories) => Weights,
  stopWeight: number,
): void {
  const scoredBy = (weightsFor: (at: number) => Weights) =>
    repositories.flatMap((tallies, at) => {
      const weights = weightsFor(at);
      return tallies.map((tally) => ({ ...tally, score: probabilityOf(tally, weights) }));
    });
  const contenders = { table: scoredBy(() => TABLE), fit: scoredBy((at) => fit(repositories.toSpliced(at, 1))) };
  for (const [name, rows] of Object.entries(contenders)) {
    const [stops, allows] = [total(rows, (row) => row.stops), total(rows, (row) => row.allows)];
    const loss = total(
      rows,
      (row) => -stopWeight * row.stops * Math.log(row.score) - row.allows * Math.log(1 - row.score),
    );
    console.log(
      `${name}, each of ${repositories.length} repositories left out in turn: weighted log loss ${loss.toFixed(0)}`,
    );
    for (const threshold of THRESHOLDS) {
      const stopped = rows.filter(({ score }) => score >= threshold);
      const needless = total(stopped, (row) => row.allows);
      const share = ((100 * needless) / allows).toFixed(2);
      console.log(
        `  ask ${threshold.toFixed(2)}: needless ${needless} of ${allows} (${share}%), caught ${total(stopped, (row) => row.stops)} of ${stops}`,
      );
    }
  }
}
