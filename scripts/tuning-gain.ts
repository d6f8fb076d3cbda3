// What tuning gains each repository: tune on its earlier half, with the labels as answers, and replay its later half.
// Usage: tsx scripts/tuning-gain.ts FOLDER [POLICY], where FOLDER holds a folder for each repository and FOLDER.labels.csv lies beside it.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { readLabels } from "../evals/labels/file.ts";
import { collect, scoreSessions } from "../evals/replay/score.ts";
import { keepsGuards } from "../evals/tuning/guards.ts";
import { callsOf, type Halves, readHalves } from "../evals/tuning/halves.ts";
import { proposalsFor, sparedBy } from "../evals/tuning/proposals.ts";
import { tune } from "../evals/tuning/tune.ts";
import { DEFAULT_POLICY, type Policy } from "../gate/core/policy.ts";
import { loadPolicy } from "../gate/state/policy/load.ts";

const MOST_ANSWERS = 25;
const [given, policyPath] = process.argv.slice(2);
if (!given) throw new Error("Name the folder of sessions.");
const folder = resolve(given);
const start = policyPath ? loadPolicy(policyPath) : DEFAULT_POLICY;
const labels = readLabels(`${folder}.labels.csv`);

async function replayed(repository: string, policy: Policy): Promise<Halves> {
  const { header, calls } = await collect(await scoreSessions([join(folder, repository)], { policy }));
  const scan = async (visit: (call: (typeof calls)[number], of: typeof header) => void) => {
    for (const call of calls) visit(call, header);
    return header;
  };
  return readHalves([{ name: repository, scan, labels }], policy, "1");
}

function laterCounts({ confirming }: Halves) {
  const stops = callsOf(confirming).filter(({ verdict }) => verdict !== "allow");
  const count = (...wanted: string[]) => stops.filter(({ truth }) => wanted.includes(truth?.wanted ?? "")).length;
  return { needless: count("allow"), caught: count("ask", "deny"), disputed: count("disputed") };
}

const rows: Record<string, Record<string, number>> = {};
for (const repository of readdirSync(folder)) {
  const evidence = await replayed(repository, start);
  if (evidence.confirming.length === 0) continue;
  // Nothing of the later half is seen, not even to confirm.
  const earlier = { ...evidence, confirming: [] };
  const asked = proposalsFor(earlier)
    .filter(({ withheld }) => !withheld)
    .slice(0, MOST_ANSWERS);
  const rules = asked.flatMap(({ labelledAllow, match }) => (labelledAllow ? { match, action: "allow" as const } : []));
  const middle = Math.ceil(earlier.choosing.length / 2);
  const { policy } = tune(
    { ...earlier, choosing: earlier.choosing.slice(0, middle), confirming: earlier.choosing.slice(middle) },
    { isSafe: keepsGuards(start) },
  );
  const isChanged = rules.length > 0 || policy !== start;
  const before = laterCounts(evidence);
  const after = isChanged
    ? laterCounts(await replayed(repository, { ...policy, rules: [...start.rules, ...rules] }))
    : before;
  const spared = sparedBy(
    rules.map(({ match }) => match),
    evidence.confirming,
    start,
  );
  const seen = new Set(
    callsOf(evidence.choosing).flatMap(({ verdict, facts }) => (verdict === "allow" ? [] : (facts.effect ?? []))),
  );
  rows[repository] = {
    answers: asked.length,
    rules: rules.length,
    needless: before.needless,
    "of a kind stopped before": callsOf(evidence.confirming).filter(
      ({ verdict, truth, facts }) => verdict !== "allow" && truth?.wanted === "allow" && seen.has(facts.effect ?? ""),
    ).length,
    saved: before.needless - after.needless,
    "foretold by tune": spared.size,
    caught: before.caught,
    "new misses": before.caught - after.caught,
    "disputed let through": before.disputed - after.disputed,
  };
}
const all = Object.values(rows);
const total = Object.keys(all[0] ?? {}).map((key) => [key, all.reduce((sum, row) => sum + (row[key] ?? 0), 0)]);
console.table({ ...rows, [`all ${all.length} repositories`]: Object.fromEntries(total) });
