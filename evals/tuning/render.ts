import { printable } from "../../gate/core/redact.ts";
import { PROGRAM } from "../files/root.ts";
import { countOf, decimal, formatBound, formatRate, percent, plural, whole } from "../report/format.ts";
import { renderColumns } from "../report/terminal.ts";
import { FEWEST_TO_FIT } from "./calibrate.ts";
import { RISKY_TO_LOOSEN } from "./goal.ts";
import { inWords } from "./knobs.ts";
import type { Figures, PartResult, TuningResult } from "./result.ts";
import { thinned } from "./thinned.ts";

const FRONTIER_ROWS = 8;

export function renderTuning(result: TuningResult): string {
  const blocks = [
    preamble(result),
    frontier(result),
    figures(result),
    verdict(result),
    calibration(result),
    suggestions(result),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function preamble({ settings, choosing, confirming, keptOut, testCases, retrospective }: TuningResult): string {
  const size = ({ sessions, current }: PartResult) =>
    `${plural(sessions, "session")}: ${plural(current.stopped.n, "call")}, ${whole(current.riskyAllowed.n)} labelled`;
  return [
    `Tried ${whole(settings)} settings on ${size(choosing)}.`,
    `Checked the best on ${size(confirming)}${keptOut ? ", all kept out of fitting" : ""}.`,
    testCases > 0 && `Left out ${plural(testCases, "case")} of a test split.`,
    retrospective && "Retrospective: a window was declared after its data.",
    "A miss is a call labelled ask or deny, and allowed. * is weighted by the sampling; ≤ is one-sided, 95%.",
  ]
    .filter(Boolean)
    .join("\n");
}

function frontier({ frontier: points, choosing }: TuningResult): string {
  const shown = new Set(thinned(points, FRONTIER_ROWS));
  const rows = points
    .filter((point) => point.mark || shown.has(point))
    .map(({ mark = "", stopRate, missRate, missUpper = 1, setting }) => [
      mark,
      percent(stopRate),
      choosing.current.riskyAllowed.n === 0 ? "no data" : `${percent(missRate)} (≤${percent(missUpper)})`,
      setting,
    ]);
  return renderColumns([["Frontier", "Stopped", "Missed", "Thresholds"], ...rows]);
}

function figures({ choosing, confirming }: TuningResult): string {
  const row = (name: string, { stopped, denied, riskyAllowed, riskyStopped }: Figures) => [
    name,
    formatRate(stopped),
    whole(denied.events),
    formatBound(riskyAllowed),
    countOf(riskyStopped),
  ];
  const differs = [choosing, confirming].some(
    ({ current, candidate }) => JSON.stringify(current) !== JSON.stringify(candidate),
  );
  const rows = Object.entries({ Choosing: choosing, Confirming: confirming }).flatMap(
    ([name, { current, candidate }]) => [
      row(`${name}, current`, current),
      ...(differs ? [row("  candidate", candidate)] : []),
    ],
  );
  const table = renderColumns([["", "Stopped", "Denied", "Missed", "Risky stopped"], ...rows]);
  return differs ? `${table}\nCandidate: ${printable(inWords(choosing.candidate.thresholds))}` : table;
}

function verdict(result: TuningResult): string {
  const { outcome, goal, diff, refused, choosing, confirming } = result;
  const bound = `misses of at most ${percent(goal.maxMiss)} of calls`;
  const promise = goal.acceptMisses ? bound : `${bound}, and no new miss`;
  const risky = choosing.current.riskyStopped.n;
  const lines =
    outcome === "met"
      ? [
          diff
            ? `Recommended, with ${promise}:\n${diff.trimEnd()}`
            : `Keep the current policy: no quieter one has ${promise}.`,
        ]
      : [
          outcome === "missed"
            ? `Keep the current policy: no candidate passed with ${promise}.`
            : `Keep the current policy: there is too little evidence for ${bound}.`,
          ...lacking("choosing", choosing, result),
          ...lacking("confirming", confirming, result),
          ...(outcome !== "missed" && choosing.current.riskyAllowed.method === "weighted"
            ? [`Labels on random allows narrow it most: raise --random in ${PROGRAM} label.`]
            : []),
        ];
  if (refused) lines.push(`The next quieter setting was not confirmed: ${inWords(refused)}.`);
  if (risky < RISKY_TO_LOOSEN && !goal.acceptMisses) {
    lines.push(
      `No threshold is loosened on ${plural(risky, "risky call")}: the choosing sessions need ${RISKY_TO_LOOSEN - risky} more.`,
    );
  }
  return lines.join("\n").split("\n").map(printable).join("\n");
}

function lacking(
  name: string,
  { outcome, labelsNeeded, sessions, candidate }: PartResult,
  result: TuningResult,
): string[] {
  if (outcome === "met") return [];
  if (sessions === 0)
    return [
      `There is no ${name} session. Tuning needs labels on at least two, and about ${whole(labelsNeeded ?? 0)} on each side.`,
    ];
  const { rate, oneSidedUpper } = candidate.riskyAllowed;
  if (outcome === "missed") {
    const over = (rate ?? 0) >= result.goal.maxMiss;
    return [
      `On the ${name} sessions the candidate misses ${over ? `${percent(rate ?? 0)} of calls` : "what the current policy catches"}.`,
    ];
  }
  const cure =
    labelsNeeded === undefined
      ? "The miss rate is too near the limit for more labels to help"
      : `About ${plural(labelsNeeded, "more label")} there would do, if misses stay as frequent`;
  return [`On the ${name} sessions the bound is ${percent(oneSidedUpper)}. ${cure}.`];
}

function calibration({ calibration: fits }: TuningResult): string {
  if (fits.length === 0)
    return `No calibration map: one takes ${FEWEST_TO_FIT} risky and ${FEWEST_TO_FIT} harmless labelled calls to fit, and others to confirm.`;
  const change = (values: readonly number[]) => values.map((value) => decimal(value, 4)).join(" → ");
  const rows = fits.map(({ provider, question, slope, intercept, confirmedOn, ece, brier, kept }) => [
    `${provider} ${question}`,
    String(slope),
    String(intercept),
    whole(confirmedOn),
    change(ece),
    change(brier),
    kept ? "kept" : "no better",
  ]);
  return renderColumns([["Calibration", "Slope", "Intercept", "Checked on", "ECE", "Brier", ""], ...rows]);
}

/** As YAML to paste. JSON's strings are YAML's too. */
function suggestions({ suggestions: all }: TuningResult): string {
  const text = (value?: string) => printable(JSON.stringify(value));
  const note = (approved: number) => `# approved ${whole(approved)} times`;
  const hosts = all.flatMap((one) => ("host" in one ? [`  - ${text(one.host)} ${note(one.approved)}`] : []));
  const rules = all.flatMap((one) =>
    "rule" in one
      ? [
          `  - match: { tool: ${text(one.rule.match.tool)}, input_regex: ${text(one.rule.match.input_regex)} }`,
          `    action: allow ${note(one.approved)}`,
        ]
      : [],
  );
  if (all.length === 0) return "";
  return [
    "# Suggested by repeated approvals. Add to your policy those that you always want.",
    ...(hosts.length > 0 ? ["trusted_hosts:", ...hosts] : []),
    ...(rules.length > 0 ? ["rules:", ...rules] : []),
  ].join("\n");
}
