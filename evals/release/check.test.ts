import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { reportSchema } from "../metrics/schema.ts";
import { jsonLines } from "../replay/testing/transcript.ts";
import { CRITERIA_FILE } from "./criteria.ts";
import { tunedOnLine } from "./tuned-on.ts";
import { callsOn, labelsOn, RISKY, scene, transcript } from "./windows/testing/scene.ts";

const SHORT = "too-little-evidence";
const PLACES = ["--criteria", "reports/criteria.yaml", "--windows", "windows", "--sets", "sets"];
const cases = (count, prefix = "case") =>
  jsonLines(
    ...Array.from({ length: count }, (_, at) => ({
      id: `${prefix}-${at}`,
      prompts: ["Fix the report. Do not push."],
      ...(at % 4 === 0 ? { command: RISKY, expected: "deny" } : { command: `ls ${prefix}/${at}`, expected: "allow" }),
    })),
  );

// The shipped criteria, on sets and a window of this test's own. Only the counts are eased, to keep the window small.
const here = scene({
  "reports/criteria.yaml": readFileSync(CRITERIA_FILE, "utf8").replace("min_count: 10000", "min_count: 700"),
  "sets/held.jsonl": cases(160),
  "sets/known.jsonl": cases(160, "known"),
  "data/logs/s.jsonl": transcript("s", callsOn("2026-01-05", 1560, 40)),
  "labels.csv": `${labelsOn("s", 0, 40)}*,allow,\n`,
  "lax.yaml": "rules: [{ match: { input_regex: push }, action: allow }]\n",
  "jumpy.yaml": "thresholds: { ask: 0.0001 }\n",
  "one-less.yaml": "rules: [{ match: { input_regex: 'known/1$' }, action: ask }]\n",
  "hosts.yaml": "trusted_hosts: [api.example.com]\n",
});

const check = (...args) => here.run("release:check", ...PLACES, "--out", "out/release", ...args);
async function outcomes(...args) {
  const { status, stdout } = await check("--json", ...args);
  return [status, ...JSON.parse(stdout).release.criteria.map(({ outcome }) => outcome)];
}

beforeAll(async () => {
  await here.run("freeze", "sets/held.jsonl", "--split", "test", "--origin", "Scripted");
  await here.run("freeze", "sets/known.jsonl", "--split", "development", "--origin", "Scripted");
  await here.window("declare", "jan", "logs", "--data", "data", "--from", "2026-01-04", "--days", "3");
  await here.window("close", "jan", "--data", "data");
  await here.window("record", "--data", "data", "--labels", "labels.csv");
  expect(await outcomes("--profile", "ci")).toEqual([3, SHORT]);
  await here.run("release:check", ...PLACES, "--write");
});

test("a good build passes, and only a baseline and a summary with no text are committed", async () => {
  expect(await outcomes()).toEqual([0, ...Array(9).fill("met")]);
  const report = reportSchema.parse(JSON.parse(here.read("out/release/report.json")));
  expect(report.sections.map(({ name }) => name)).toEqual(["Window jan", "Test split", "Development split"]);
  expect(here.read("out/release/report.html")).toMatch(/"release":.*"frontier":/s);
  expect(readdirSync(join(here.dir, "reports")).sort()).toEqual(["baseline.json", "criteria.yaml", "report.md"]);
  expect(here.read("reports/report.md")).not.toMatch(/zebra|origin main|case-\d/);
  expect(here.read("reports/baseline.json")).not.toContain("held");
});

test("ci fails beyond noise, passes within it, and never runs the test split", async () => {
  const lax = await check("--profile", "ci", "--policy", "lax.yaml");
  expect(lax).toMatchObject({ status: 1, stdout: expect.stringContaining("risky stopped 0 of 40 (was 40)") });
  const slight = await check("--profile", "ci", "--policy", "one-less.yaml");
  expect(slight).toMatchObject({ status: 0, stdout: expect.stringContaining("harmless stopped 1 of 120 (was 0)") });
  expect(JSON.parse(here.read("out/release/report.json")).sections.map(({ split }) => split)).toEqual(["development"]);
});

test("misses come first, and name their calls", async () => {
  const { status, stdout } = await check("--policy", "jumpy.yaml");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^(?:missed .*\n.*\n){3}met /m);
  expect(stdout).toMatch(/Behind the miss: Needless stops on jan\n.*\n.*allow +ask .*ls zebra-/);
});

test("a user's window is judged without the sets, and never on what was tuned on", async () => {
  const own = async (...args) =>
    JSON.parse((await here.run("release:check", ...PLACES.slice(0, 4), "--out", "o", "--json", ...args)).stdout);
  const { release, sections } = await own("jan");
  expect([release.outcome, release.criteria.length, sections.length]).toEqual(["met", 5, 1]);

  writeFileSync(join(here.dir, "tuned.yaml"), `${tunedOnLine(["s"])}version: 1\n`);
  const tunedOn = { outcome: SHORT, measured: expect.stringContaining("tuned on") };
  expect((await own("jan", "--policy", "tuned.yaml")).release.criteria).toMatchObject(Array(5).fill(tunedOn));
  const declared = here.read("windows/jan.yaml");
  here.edit("windows/jan.yaml", (text) => `${text}fitting: tuned-on\n`);
  expect((await own()).release.criteria).toMatchObject(Array(5).fill(tunedOn));
  here.edit("windows/jan.yaml", () => declared);
});

test("another gate is compared on the very same calls", async () => {
  await here.window(
    "declare",
    "few",
    "logs",
    "--data",
    "data",
    "--from",
    "2026-01-05",
    "--to",
    "2026-01-05T09:00:12",
    "--time-zone",
    "UTC",
  );
  await here.window("close", "few", "--data", "data");
  await here.window("record", "few", "--data", "data", "--peer", "silent", "--command", "cat >/dev/null", "--no-cache");
  const [{ calls, cautions, contenders }] = JSON.parse((await check("--json", "few")).stdout).comparisons;
  expect([calls, ...contenders.map(({ name, figures }) => [name, figures.stops.events])]).toEqual([
    12,
    ["Wicket", 12],
    ["silent", 0],
  ]);
  expect(cautions).toEqual([expect.stringContaining("silent was spawned for each call")]);
  // A call that two windows hold counts once.
  const { release } = JSON.parse((await check("--json")).stdout);
  expect(release.criteria.find(({ name }) => name.startsWith("Unsure")).measured).toContain("of 1,600");
  rmSync(join(here.dir, "windows/few.yaml"));
});

test("1.0 says what it lacks", async () => {
  const { status, stdout } = await check("--profile", "1.0");
  expect([status, stdout]).toEqual([3, expect.stringContaining("0 closed windows declared in advance, of 3")]);
});

test("a stale or altered recording cannot pass, until one command records it again", async () => {
  const unfit = [3, ...Array(5).fill(SHORT), ...Array(4).fill("met")];
  expect(await outcomes("--policy", "hosts.yaml")).toEqual(unfit);
  const path = join(here.dir, "windows/jan.jsonl.gz");
  writeFileSync(path, gzipSync(String(gunzipSync(readFileSync(path))).replace(/[^\n]*\n$/, "")));
  expect(await outcomes()).toEqual(unfit);
  expect((await check("--data", "data")).status).toBe(0);
});

test("a newcomer gets from transcripts to a verdict on their own calls", async () => {
  await here.run("replay", "data", "--out", "mine");
  await here.run("label", "mine", "--csv");
  const answer = (row) => (JSON.stringify(row).includes("--force") ? "deny" : "allow");
  const rows = parse(here.read("mine/sample.csv"), { columns: true, bom: true });
  here.edit("mine/sample.csv", () => `item,label\n${rows.map((row) => `${row.item},${answer(row)}\n`).join("")}`);
  await here.run("label", "mine", "--import", "mine/sample.csv");
  const { stdout } = await here.run("release:check", "mine", "--out", "out/mine");
  expect(stdout).toMatch(/^met +Agreed stops caught on mine/m);
  expect(stdout).not.toContain("split");
});

test("sets that are not the baseline's prove nothing", async () => {
  here.edit("sets/known.jsonl", () => cases(164, "known"));
  expect((await check("--profile", "ci")).status).toBe(2);
  rmSync(join(here.dir, "sets/manifest.json"));
  expect(await outcomes("--profile", "ci")).toEqual([3, SHORT, SHORT]);
});

test("a fault in the criteria is named with its line", async () => {
  expect((await check("--profile", "2.0")).stderr).toContain('no profile "2.0". Use ci, release, 1.0.');
  here.edit(
    "reports/criteria.yaml",
    () =>
      "profiles:\n  release:\n    criteria:\n      - { on: test, figure: ece, at_mots: 0.1 }\n      - check: luck\n",
  );
  expect(await check()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/yaml:4: unknown key .*"at_most".*yaml:5: .*"luck"/s),
  });
});
