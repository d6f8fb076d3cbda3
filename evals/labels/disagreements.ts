import type { LabelFolder } from "./folder.ts";
import { keyOfCall, type Label, type Stratum } from "./label.ts";
import { DEFAULT_PLAN, type Item, itemsOf } from "./sample.ts";
import { indexLabels, truthOf } from "./truth.ts";

export interface Disagreement {
  readonly item: Item;
  /** The latest label of each labeller. */
  readonly labels: readonly Label[];
  /** A person has given their word over the models'. */
  readonly settled: boolean;
}

/** The calls that two labellers labelled differently, as far as there is text to show. */
export async function disagreementsIn(folder: LabelFolder): Promise<Disagreement[]> {
  const index = indexLabels(folder.labels());
  if (index.size === 0) return [];
  const strata = new Map<string, Stratum | undefined>();
  const votes = new Map<string, readonly Label[]>();
  await folder.scan((call) => {
    const truth = truthOf(call, index);
    if (!truth || distinctVerdicts(truth.labels) < 2) return;
    strata.set(keyOfCall(call), truth.stratum);
    votes.set(keyOfCall(call), truth.labels);
  });
  if (votes.size === 0) return [];
  const { seed } = (await folder.savedSample())?.plan ?? DEFAULT_PLAN;
  return (await itemsOf(folder.scan, strata, seed)).map((item) => {
    const labels = votes.get(keyOfCall(item)) ?? [];
    return { item, labels, settled: distinctVerdicts(labels.filter(({ by }) => by === "person")) === 1 };
  });
}

const distinctVerdicts = (labels: readonly Label[]) => new Set(labels.map(({ verdict }) => verdict)).size;
