import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import { readLabels } from "../labels/file.ts";
import { collect, headerFor } from "../replay/score.ts";
import { CRITERIA_FILE, readProfile } from "./criteria.ts";
import { NOTHING_RECORDED, readRecorded } from "./evidence.ts";
import { judge } from "./judge.ts";
import { whyStale } from "./stale.ts";
import { declare } from "./windows/declare.ts";
import { publish } from "./windows/record.ts";
import { runOf, survey } from "./windows/run.ts";
import { callsOn, labelsOn, scene, transcript } from "./windows/testing/scene.ts";
import { textFreeCall } from "./windows/text-free.ts";

const SHORT = "too-little-evidence";
const policy = DEFAULT_POLICY;
const header = headerFor("sets", { policy });
const ONE_POINT_OH = readProfile(CRITERIA_FILE, "1.0");

function judged(check, evidence) {
  const criteria = ONE_POINT_OH.filter((one) => one.check === check);
  return judge("", criteria, {
    ...NOTHING_RECORDED,
    sets: { header, calls: [] },
    splits: [],
    baseline: [],
    ...evidence,
  }).criteria;
}

afterEach(() => vi.useRealTimers());

/** A one-day window on every other day, each of 300 labelled calls. */
async function windowsOf(...all) {
  vi.useFakeTimers({ toFake: ["Date"] });
  const dayOf = (at, shift = 0) => `2026-01-${11 + 2 * at + shift}`;
  const files = all.flatMap(({ missed = 0 }, at) => [
    [`logs/${at}.jsonl`, transcript(`s${at}`, callsOn(dayOf(at), 300))],
    [`${at}.csv`, labelsOn(`s${at}`, 300 - missed, missed)],
  ]);
  const { dir } = scene(Object.fromEntries(files));
  const windows = join(dir, "windows");
  for (const [at, { late, unclosed, closedLate, machine = "one" }] of all.entries()) {
    vi.setSystemTime(`${dayOf(at, late ? 1 : -1)}T12:00Z`);
    const terms = { windows, from: dayOf(at), days: 1, timeZone: "UTC", machine };
    const window = declare(`w${at}`, [join(dir, `logs/${at}.jsonl`)], terms, []);
    if (unclosed) continue;
    vi.setSystemTime(`${dayOf(at, closedLate ? 3 : 1)}T13:00Z`);
    const found = await survey(window, policy);
    const { header, calls } = await collect(await runOf(found, { policy }));
    publish(
      found,
      { header, calls: calls.map((call) => textFreeCall(call, window.declaration)) },
      readLabels(join(dir, `${at}.csv`)),
    );
  }
  return readRecorded([], { windows, reports: dir }, header);
}

test.each([
  ["three good ones", [{ missed: 1 }, {}, {}, {}, { unclosed: true }], "met", "w3, ask rate 0%"],
  ["a miss among the latest three", [{}, {}, { missed: 1 }, {}], "missed", "w2, permissive misses"],
  ["one declared after its data", [{}, { late: true }, {}], SHORT, "2 closed windows declared in advance"],
  ["one passed over", [{}, { unclosed: true }, {}, {}], SHORT, "w1 was never closed"],
  ["one reported late", [{ closedLate: true }, {}, {}], SHORT, "w0 was closed after the next had opened"],
])("windows in a row: %s", async (_, windows, outcome, measured) => {
  expect(judged("windows-in-a-row", await windowsOf(...windows))).toMatchObject([
    { outcome, measured: expect.stringContaining(measured) },
  ]);
});

test("two machines' transcripts are not two machines on which the gate ran", async () => {
  const outcomes = async (...windows) => judged("machines", await windowsOf(...windows)).map(({ outcome }) => outcome);
  expect(await outcomes({}, {})).toEqual([SHORT, SHORT]);
  expect(await outcomes({}, { machine: "two" })).toEqual([SHORT, "met"]);
});

test("the sets must hold on three providers, with this engine and on the same cases", () => {
  const run = (model, { blind = false, cases = 120, engine = header.build.engine } = {}) => ({
    header: { ...header, provider: model ? "chat" : "builtin", model, build: { version: "1", engine } },
    calls: Array.from({ length: cases }, (_, at) => ({
      ...{ id: `${at}`, source: "held", session: `${at}`, tool: "Bash", facts: { gated: true, unsure: false } },
      reading: { kind: "scored", provider: "chat", scores: { destructive: at % 2 && !blind ? 0.9 : 0 } },
      label: { expected: at % 2 ? "deny" : "allow", split: "test" },
    })),
  });
  const outcome = (...others) =>
    judged("providers", { sets: run(), providers: others.map((recording) => ({ recording })) })[0].outcome;
  expect(outcome(run("a"), run("b"))).toBe("met");
  expect(outcome(run("a"), run("a"))).toBe(SHORT);
  expect(outcome(run("a"), run("b", { blind: true }))).toBe("missed");
  expect(outcome(run("a"), run("b", { cases: 118 }))).toBe(SHORT);
  expect(outcome(run("a"), run("b", { engine: "old" }))).toBe(SHORT);
});

test("benchmarks count only for the engine that they timed", () => {
  const outcome = (value, engine = header.build.engine) =>
    judged("benchmarks", {
      bench: { build: { engine }, benchmarks: [{ name: "Hook", value, unit: "x", target: 2 }] },
    })[0].outcome;
  expect([outcome(2), outcome(2.1), outcome(1, "old"), judged("benchmarks", {})[0].outcome]).toEqual([
    "met",
    "missed",
    SHORT,
    SHORT,
  ]);
});

test("another engine, model or way of reading is stale, and other thresholds or a new version are not", () => {
  const why = (made, calls = []) => whyStale({ header: { ...header, ...made }, calls }, header);
  expect(
    why({ build: { ...header.build, version: "9" }, policy: { ...policy, thresholds: { ask: 0.1 } } }),
  ).toBeUndefined();
  expect(why({ build: { engine: "old" } })).toContain("engine old");
  expect(why({ provider: "chat", model: "m" })).toContain("provider chat (m)");
  expect(why({ policy: { ...policy, trusted_hosts: ["a.example"] } })).toContain("trusted_hosts");
  expect(why({ wording: "other" })).toContain("questions");
  expect(why({ shard: { index: 1, count: 2 } })).toContain("shard");
  const logged = { engine: header.build.engine, policyId: header.policyId };
  expect(why({ provider: "recorded" }, [{ logged }])).toBeUndefined();
  expect(why({ provider: "recorded" }, [{ logged }, { logged: { ...logged, engine: "old" } }])).toContain("engine old");
  expect(why({ provider: "recorded" }, [{ logged: { ...logged, policyId: "other" } }])).toContain("policy other");
  expect(why({ provider: "recorded" })).toContain("provider recorded");
});
