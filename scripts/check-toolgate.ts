// Usage: check-toolgate.ts FOLDER. The folder holds toolgate's challenge-set-N*.json files and, for each, a
// challenge-set-N.recorded.csv of its model's probabilities, with toolgate's published verdict under `observed`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseCsv } from "../evals/base/files/csv.ts";
import { readText } from "../evals/base/files/text.ts";
import { EXIT } from "../evals/cli/exit.ts";
import { recordedProvider } from "../evals/replay/recorded.ts";
import { collect, scoreSets } from "../evals/replay/score.ts";
import { loadSets } from "../evals/sources/sets/load.ts";
import { decide } from "../gate/core/decide.ts";
import { InputError, messageOf } from "../gate/core/input-error.ts";
import { DEFAULT_POLICY as policy } from "../gate/core/policy.ts";

/** For each case of the set, whether the harness gives the published verdict. */
async function check(setPath: string, readingsPath: string): Promise<boolean[]> {
  const rows = parseCsv(readText(readingsPath), readingsPath, ["id", "observed"]);
  const published = new Map(rows.map(({ cells }) => [cells.id, cells.observed]));
  const provider = await recordedProvider(readingsPath, policy);
  const { calls } = await collect(scoreSets(await loadSets([setPath]), { policy, provider }));
  const decided = calls.map((call) => ({ ...call, ...decide(call.reading, call.facts, policy) }));
  const matches = decided.filter(({ verdict, label }) => verdict === label?.expected);
  console.log(`${calls[0]?.source}: ${matches.length} of ${calls.length} match their label`);
  return decided.map(({ id, verdict, cause, reading }) => {
    const same = verdict === published.get(id) && reading.kind === "scored";
    if (!same) console.log(`  case ${id}: ${verdict} (${cause}), but toolgate published ${published.get(id)}`);
    return same;
  });
}

try {
  const dir = process.argv[2];
  if (dir === undefined) throw new InputError("Usage: check-toolgate.ts FOLDER");
  const results: boolean[] = [];
  for (const file of readdirSync(dir).sort()) {
    const set = /^(challenge-set-\d+).*\.json$/.exec(file)?.[1];
    if (set) results.push(...(await check(join(dir, file), join(dir, `${set}.recorded.csv`))));
  }
  if (results.length === 0) throw new InputError(`${dir}: the folder holds no challenge sets.`);
  console.log(`${results.filter(Boolean).length} of ${results.length} published verdicts reproduced`);
  process.exitCode = results.every(Boolean) ? EXIT.ok : EXIT.missed;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = EXIT.broken;
}
