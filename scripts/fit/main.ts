// pnpm fit [TRANSCRIPTS]: fits the built-in provider's weights. With a folder, it first counts the labelled calls there anew.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../evals/files/root.ts";
import { QUESTIONS } from "../../gate/core/questions.ts";
import { fitLogistic } from "./logistic.ts";
import { PRIORS } from "./priors.ts";
import { type Tallies, tallySets, tallyWindows } from "./tallies.ts";

const WINDOW_TALLIES = join(ROOT, "scripts/fit/window-tallies.json");
const WEIGHTS = join(ROOT, "gate/providers/builtin/weights.ts");

const [transcripts] = process.argv.slice(2);
if (transcripts !== undefined) writeFileSync(WINDOW_TALLIES, JSON.stringify(await tallyWindows(transcripts)));
const sources: Tallies[] = [await tallySets(), JSON.parse(readFileSync(WINDOW_TALLIES, "utf8"))];

const weights = QUESTIONS.map((question) => {
  const tallies = sources.flatMap((source) => source[question] ?? []);
  console.log(`${question}: ${tallies.reduce((sum, { n }) => sum + n, 0)} answers`);
  return [question, fitLogistic(tallies, PRIORS[question])];
});
writeFileSync(
  WEIGHTS,
  `// Written by \`pnpm fit\`.
import type { Weights } from "./model.ts";

export const WEIGHTS: Weights = ${JSON.stringify(Object.fromEntries(weights))};
`,
);
execFileSync("biome", ["format", "--write", WEIGHTS, WINDOW_TALLIES], { cwd: ROOT });
