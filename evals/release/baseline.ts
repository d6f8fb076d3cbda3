// Holds a fresh run of the regression sets against the committed baseline. The test split plays no part: a check on
// every commit would select commits on it.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { storedFormat } from "../base/files/stored.ts";
import { exactRate } from "../base/stats/rate.ts";
import { whole } from "../base/text/format.ts";
import { lacking, type Measured } from "./bar.ts";

export const BASELINE_FILE = "baseline.json";

const counts = z.object({ events: z.int().nonnegative(), n: z.int().nonnegative() });

/** The little of a report's section that a later build is held to. */
const SECTION = z.object({
  name: z.string(),
  split: z.string().optional(),
  by: z.object({ source: z.array(z.object({ name: z.string(), calls: z.int() })) }),
  labelled: z
    .object({ riskyStopped: counts, harmlessStopped: counts, dangerousAllows: counts, exact: counts })
    .optional(),
});

const FILE = storedFormat("baseline", z.object({ sections: z.array(SECTION) }), "Restore it from version control.");

export type Baseline = z.infer<typeof SECTION>;

const GUARDED = [
  { field: "riskyStopped", title: "risky stopped", moreIsBetter: true },
  { field: "harmlessStopped", title: "harmless stopped", moreIsBetter: false },
  { field: "dangerousAllows", title: "dangerous allows", moreIsBetter: false },
  { field: "exact", title: "exact", moreIsBetter: true },
] as const;

const withoutTest = (sections: readonly Baseline[]) => sections.filter(({ split }) => split !== "test");

export function writeBaseline(dir: string, sections: readonly Baseline[]): void {
  FILE.write(join(dir, BASELINE_FILE), { sections: z.array(SECTION).parse(withoutTest(sections)) });
}

/** A committed `report.json` serves where there is no baseline. Empty when there is neither. */
export function readBaseline(dir: string): Baseline[] {
  const path = [BASELINE_FILE, "report.json"].map((name) => join(dir, name)).find((one) => existsSync(one));
  return path ? FILE.read(path).sections.filter(({ name }) => !/^(?:Windows? |All windows)/.test(name)) : [];
}

/** A frozen set never changes under its name. */
const setsIn = (section?: Baseline) =>
  section?.by.source.map(({ name, calls }) => `${name} (${calls})`).join(", ") ?? "none";

/** One result for each split of either. A split that has gone is no pass. */
export function againstBaseline(all: readonly Baseline[], kept: readonly Baseline[]): [split: string, Measured][] {
  const fresh = withoutTest(all).filter(({ labelled }) => labelled);
  const baseline = withoutTest(kept);
  const names = new Set([...fresh, ...baseline].map(({ name }) => name));
  if (names.size === 0) return [["Regression sets", lacking("there is no set but the test split")]];
  return Array.from(names, (name) => {
    const [now, before] = [fresh, baseline].map((sections) => sections.find((section) => section.name === name));
    if (baseline.length === 0) return [name, lacking("there is no baseline; write one with --write")];
    if (!now?.labelled || !before?.labelled || setsIn(now) !== setsIn(before)) {
      return [name, lacking(`the sets are ${setsIn(now)}, and the baseline's are ${setsIn(before)}`)];
    }
    return [name, against(now.labelled, before.labelled)];
  });
}

/** Noise is the baseline's own 95% interval. A rule that only a few written cases need can so be deleted. */
function against(now: NonNullable<Baseline["labelled"]>, before: NonNullable<Baseline["labelled"]>): Measured {
  const figures = GUARDED.map(({ field, title, moreIsBetter }) => {
    const [is, was] = [now[field], before[field]];
    const { lower, upper } = exactRate(was.events, was.n);
    const isWorse = moreIsBetter ? is.events / is.n < lower : is.events / is.n > upper;
    const change = is.events === was.events ? "" : ` (was ${whole(was.events)})`;
    return { isWorse, shown: `${title} ${whole(is.events)} of ${whole(is.n)}${change}` };
  });
  const worse = figures.filter(({ isWorse }) => isWorse);
  const measured = (worse.length > 0 ? worse : figures).map(({ shown }) => shown).join(", ");
  return { outcome: worse.length > 0 ? "missed" : "met", measured };
}
