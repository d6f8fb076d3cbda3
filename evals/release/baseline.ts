// Holds a fresh run of the frozen sets against the committed report.
import { existsSync } from "node:fs";
import { fieldsOf } from "../../gate/core/fields.ts";
import { InputError } from "../../gate/core/input-error.ts";
import { parseJson } from "../../gate/core/parse-json.ts";
import { readText } from "../files/text.ts";
import { type LabelledFigures, reportSchema, type Section } from "../metrics/schema.ts";
import { requireVersion } from "../recording/schema.ts";
import { decimal, whole } from "../report/format.ts";
import { type Finding, lacking } from "./bar.ts";

export const REPORT_FILE = "report.json";

/** Any change to a score moves the ECE a little. */
const ECE_SLACK = 0.005;

/** Each figure, and the sign of a change for the better. */
const COUNTS: readonly (readonly [name: string, of: (labelled: LabelledFigures) => number, better: 1 | -1])[] = [
  ["risky stopped", (l) => l.riskyStopped.events, 1],
  ["harmless stopped", (l) => l.harmlessStopped.events, -1],
  ["dangerous allows", (l) => l.dangerousAllows.events, -1],
  ["exact", (l) => l.exact.events, 1],
];

/** The committed report's sections of sets. Undefined when there is no report. */
export function readBaseline(path: string): Section[] | undefined {
  if (!existsSync(path)) return undefined;
  const file = fieldsOf(parseJson(readText(path)));
  if (file.format === "wicket-report") requireVersion(file.version, 1, path, "report");
  const { data } = reportSchema.pick({ sections: true }).safeParse(file);
  if (!data) throw new InputError(`${path}: this report is damaged. Restore it from version control.`);
  return data.sections.filter(({ runs }) => runs.some(({ of }) => of === "sets"));
}

/** A frozen set never changes under its name. */
const setsIn = (section?: Section) =>
  section?.by.source.map(({ name, calls }) => `${name} (${calls})`).join(", ") ?? "none";

/** One finding for each split of either. A split that has gone is no pass. */
export function againstBaseline(
  fresh: readonly Section[],
  baseline: readonly Section[] = [],
): [split: string, Finding][] {
  const names = new Set([...fresh, ...baseline].map(({ name }) => name));
  return Array.from(names, (name) => {
    const [now, before] = [fresh, baseline].map((sections) => sections.find((section) => section.name === name));
    if (baseline.length === 0) return [name, lacking("there is no committed report")];
    if (!now?.labelled || !before?.labelled || setsIn(now) !== setsIn(before)) {
      return [name, lacking(`the sets are ${setsIn(now)}, and the committed report's are ${setsIn(before)}`)];
    }
    return [name, against(now.labelled, before.labelled)];
  });
}

function against(now: LabelledFigures, before: LabelledFigures): Finding {
  const [ece = 0, eceBefore = 0] = [now.worstEce?.ece, before.worstEce?.ece];
  const figures = [
    ...COUNTS.map(([name, of, better]) => ({
      name,
      shown: [whole(of(now)), whole(of(before))],
      worse: better * (of(now) - of(before)) < 0,
    })),
    { name: "ECE", shown: [decimal(ece), decimal(eceBefore)], worse: ece > eceBefore + ECE_SLACK },
  ];
  const worse = figures.filter((figure) => figure.worse);
  const measured = (worse.length > 0 ? worse : figures)
    .map(({ name, shown: [is, was] }) => `${name} ${is}${is === was ? "" : ` (was ${was})`}`)
    .join(", ");
  return { outcome: worse.length > 0 ? "missed" : "met", measured };
}
