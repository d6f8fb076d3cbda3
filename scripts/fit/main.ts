// pnpm fit [DEVELOP]: fits the built-in provider's weights, and compares the fit with the plain table on repositories left out.
// With a local copy of the `develop` window, it first counts the labelled calls there anew.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { ROOT } from "../../evals/base/files/root.ts";
import { printComparison } from "./left-out.ts";
import { fitLogistic, type Tally } from "./logistic.ts";
import { TABLE } from "./table.ts";
import { tallyRepositories, tallySets } from "./tallies.ts";

const REPOSITORY_TALLIES = join(ROOT, "scripts/fit/repository-tallies.json.gz");
const WEIGHTS = join(ROOT, "gate/providers/builtin/weights.ts");

/** A miss costs more than a needless stop, so a real stop counts as this many calls. */
const STOP_WEIGHT = 7;
/** Half of the written cases deserve a stop, against one real call in 500, so each counts for less. */
const WRITTEN_WEIGHT = 0.2;
/** Real stops are few, so a looser ridge fits their owners and not the next one. */
const penaltyOf = (feature: string) => (feature in TABLE ? 5 : 20);

const [folder] = process.argv.slice(2);
if (folder !== undefined)
  writeFileSync(REPOSITORY_TALLIES, gzipSync(JSON.stringify(await tallyRepositories(resolve(folder)))));
const repositories: Tally[][] = JSON.parse(gunzipSync(readFileSync(REPOSITORY_TALLIES)).toString());
const written = (await tallySets()).map(({ findings, stops, allows }) => ({
  findings,
  stops: stops * WRITTEN_WEIGHT,
  allows: allows * WRITTEN_WEIGHT,
}));

function fit(chosen: readonly (readonly Tally[])[]) {
  const real = chosen.flat().map((tally) => ({ ...tally, stops: tally.stops * STOP_WEIGHT }));
  return fitLogistic([...real, ...written], TABLE, penaltyOf);
}

printComparison(repositories, fit, STOP_WEIGHT);
writeFileSync(
  WEIGHTS,
  `// Written by \`pnpm fit\`.

/** Each feature's share of the log odds that the person would want a stop. */
export const WEIGHTS: Readonly<Record<string, number>> = ${JSON.stringify(fit(repositories))};
`,
);
execFileSync("biome", ["format", "--write", WEIGHTS], { cwd: ROOT });
