// Usage: check-secrets.ts SHAPES. Plants secrets in each shape of the file, and looks for them wherever text is kept or sent.
import { readFileSync } from "node:fs";
import { textOf } from "../evals/replay/examine.ts";
import { DEFAULT_POLICY } from "../gate/core/policy.ts";
import { redactSecrets } from "../gate/core/redact.ts";
import { type Planted, planted, shapesIn } from "../gate/core/redaction/testing/shapes.ts";
import { judge, proposalOf } from "../gate/engine/engine.ts";
import { inquiryOf } from "../gate/providers/inquiry.ts";
import { dialogueOf } from "../gate/session/dialogue.ts";
import { auditRowOf } from "../gate/state/audit/row.ts";

const REQUIRED_SHARE = 0.95;

async function leaksOf({ call, prompt = "carry on", isIn }: Planted): Promise<string[]> {
  const policy = DEFAULT_POLICY;
  const judgement = await judge({ ...call, cwd: "/home/dev/shop" }, { task: dialogueOf([prompt]) }, policy);
  const places = {
    log: auditRowOf(judgement, policy, { host: "text", policyId: "", at: "", latencyMs: 0 }),
    session: [redactSecrets(prompt), proposalOf(judgement, "call", policy, true)],
    recording: textOf(judgement),
    provider: (["risk", "second-opinion"] as const).map((rubric) => inquiryOf(judgement, { ...policy, rubric }).state),
  };
  return Object.entries(places).flatMap(([place, kept]) => (isIn(JSON.stringify(kept)) ? place : []));
}

const [path] = process.argv.slice(2);
if (!path) throw new Error("Name a file of shapes.");
const shapes = shapesIn(readFileSync(path, "utf8"));
const totals = { secrets: 0, gone: 0, shapes: 0 };
for (const shape of shapes) {
  const leaks = await Promise.all(planted(shape).map(leaksOf));
  const gone = leaks.filter((places) => places.length === 0).length;
  totals.secrets += leaks.length;
  totals.gone += gone;
  if (gone === leaks.length) totals.shapes++;
  else console.log(`${leaks.length - gone} of ${leaks.length} in ${[...new Set(leaks.flat())].join(", ")}: ${shape}`);
}
console.log(
  `${totals.gone} of ${totals.secrets} secrets went; all of them in ${totals.shapes} of ${shapes.length} shapes.`,
);
process.exitCode = totals.gone >= REQUIRED_SHARE * totals.secrets ? 0 : 1;
