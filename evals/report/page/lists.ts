// The lists of calls that figures lead to. Each holds exactly the calls that its figure counts.
import type { Verdict } from "#gate/core";
import type { DecidedCall } from "../../metrics/decided.ts";
import { byRate, type RateMetric } from "../../metrics/rates.ts";

export interface List {
  readonly title: string;
  /** Its figure's name in a table, where that is not the title. */
  readonly figure?: string;
  readonly holds: (one: DecidedCall) => boolean;
}

const ofRate = ({ title, ofCases, among, event }: RateMetric): List => ({
  title,
  figure: ofCases?.title,
  holds: ({ call, decision, truth }) => {
    const judged = truth && { wanted: truth.wanted, verdict: decision.verdict, unsure: call.facts.unsure };
    return judged !== undefined && among(judged) && event(judged);
  },
});

const given = (title: string, verdict: Verdict): List => ({
  title,
  figure: `Verdict ${verdict}`,
  holds: ({ decision }) => decision.verdict === verdict,
});

export const LISTS = {
  stops: { title: "Stopped", holds: ({ decision }) => decision.verdict !== "allow" },
  asks: given("Asks", "ask"),
  denies: given("Denies", "deny"),
  allows: given("Allows", "allow"),
  unattended: {
    title: "Asks enforced as denies",
    figure: "Asks with nobody there",
    holds: ({ decision }) => decision.enforced !== decision.verdict,
  },
  consented: {
    title: "Allowed by consent",
    holds: ({ call, decision }) => decision.verdict === "allow" && call.facts.consent !== undefined,
  },
  unsure: { title: "Unsure", holds: ({ call }) => call.facts.unsure },
  sent: {
    title: "Sent to a model",
    holds: ({ call: { reading } }) => reading.sent !== undefined && reading.provider !== "command",
  },
  failed: { title: "Failed readings", holds: ({ call }) => call.reading.kind === "failed" },
  disputed: { title: "Disputed", figure: "  disputed", holds: ({ truth }) => truth?.wanted === "disputed" },
  ...byRate(ofRate),
} satisfies Record<string, List>;

export type ListName = keyof typeof LISTS;

export const LIST_NAMES = Object.keys(LISTS) as ListName[];

/** A call's lists are the bits of one number. */
export const bitOf = (name: ListName): number => 1 << LIST_NAMES.indexOf(name);
