import { InputError } from "#gate/core";
import { mergeTallies, newTally } from "../tally.ts";
import type { Aggregates } from "./aggregates.ts";
import type { Gathered } from "./gather.ts";

/** Refuses inputs that would count a call twice, lack a shard, or pool written cases with real sessions. */
export function requireMergeable(inputs: readonly Gathered[]): void {
  const holders = new Map<string, Gathered>();
  for (const input of inputs) {
    const { path, tally, openings, shard } = input;
    const unlike = inputs.find((other) => other.tally.runs[0]?.of !== tally.runs[0]?.of);
    if (unlike) throw new InputError(`${path} and ${unlike.path}: sets and sessions cannot be merged.`);
    for (const opening of openings) {
      const holder = holders.get(opening);
      if (holder) throw new InputError(`${path}: some of its calls are also in ${holder.path}, and would count twice.`);
      holders.set(opening, input);
    }
    const missing = Array.from({ length: shard?.count ?? 0 }, (_, at) => at + 1).filter(
      (index) => !inputs.some((other) => other.shard?.index === index && other.shard.count === shard?.count),
    );
    if (missing.length > 0) {
      const names = missing.map((index) => `${index}/${shard?.count}`).join(", ");
      throw new InputError(`${path}: this is one shard of a run, and these are missing: ${names}.`);
    }
  }
}

export function mergeAggregates(all: readonly Aggregates[]): Aggregates {
  return {
    openings: all.flatMap(({ openings }) => openings),
    tally: all.reduce((merged, { tally }) => mergeTallies(merged, tally), newTally()),
  };
}
