// The lists of calls that figures lead to. Each holds exactly the calls that its figure counts.

import type { DecidedCall } from "../../metrics/decided.ts";
import { byRate, isEventOf, SHARES } from "../../metrics/rates.ts";

export interface List {
  readonly title: string;
  /** Its figure's name in a table, where that is not the title. */
  readonly figure?: string;
  readonly holds: (one: DecidedCall) => boolean | undefined;
}

export const LISTS = {
  stops: { ...SHARES.stops, title: "Stopped" },
  asks: { ...SHARES.asks, title: "Asks", figure: "Verdict ask" },
  denies: { ...SHARES.denies, title: "Denies", figure: "Verdict deny" },
  allows: { title: "Allows", figure: "Verdict allow", holds: ({ decision }) => decision.verdict === "allow" },
  unattended: {
    title: "Asks enforced as denies",
    figure: "Asks with nobody there",
    holds: ({ decision }) => decision.enforced !== decision.verdict,
  },
  consented: {
    title: "Allowed by consent",
    holds: ({ call, decision }) => decision.verdict === "allow" && call.facts.consent !== undefined,
  },
  unsure: SHARES.unsure,
  sent: SHARES.sent_to_model,
  failed: { title: "Failed readings", holds: ({ call }) => call.reading.kind === "failed" },
  disputed: { title: "Disputed", figure: "  disputed", holds: ({ truth }) => truth?.wanted === "disputed" },
  ...byRate(
    (metric): List => ({ title: metric.title, figure: metric.ofCases?.title, holds: (one) => isEventOf(metric, one) }),
  ),
} satisfies Record<string, List>;

export type ListName = keyof typeof LISTS;

export const LIST_NAMES = Object.keys(LISTS) as ListName[];

/** A call's lists are the bits of one number. */
export const bitOf = (name: ListName): number => 1 << LIST_NAMES.indexOf(name);
