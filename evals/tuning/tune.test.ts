import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../../gate/core/decide.ts";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import { QUESTIONS } from "../../gate/core/questions.ts";
import { STRICTNESS } from "../../gate/core/verdict.ts";
import { loadPolicy } from "../../gate/state/policy/load.ts";
import { parsePolicy } from "../../gate/state/policy/parse.ts";
import { scratchDir, wicketEval } from "../../scripts/testing/commands.ts";
import { call, FACTS, label, recordingOf, withAsk } from "../metrics/testing/calls.ts";
import { writeRecording } from "../sources/recordings/file.ts";
import { withCalibration } from "./carry.ts";
import { keepsGuards } from "./guards.ts";
import { readHalves } from "./halves.ts";
import { turned } from "./knobs.ts";
import { policyTextFor } from "./policy-text.ts";
import { cases, inputOf, NOISY } from "./testing/inputs.ts";
import { tune } from "./tune.ts";

const tuned = async (inputs, options = {}) => tune(await readHalves(inputs, undefined, "1"), options);

test("the quietest policy is recommended, and no threshold moves further than the data asks", async () => {
  const { policy, frontier } = await tuned([inputOf(NOISY)]);
  expect(policy).toEqual(withAsk(0.65));
  expect(frontier.map(({ mark, missRate }) => [mark, missRate > 0])).toEqual([
    [undefined, true],
    ["recommended", false],
    ["current", false],
  ]);
  expect(await tuned([inputOf(NOISY.toReversed())])).toEqual(await tuned([inputOf(NOISY)]));
});

test("one noisy question gets a threshold of its own", async () => {
  const { policy } = await tuned([inputOf([...NOISY, ...cases("sudo", 20, { privilege: 0.8 }, "allow")])]);
  expect(policy.thresholds).toMatchObject({ ask: 0.65, questions: { privilege: { ask: 0.85 } } });
});

test("accepted misses are bounded among the calls that deserve a stop, however many others there are", async () => {
  const calls = [...NOISY, ...cases("more", 3000, { destructive: 0.1 }, "allow")];
  expect((await tuned([inputOf(calls)], { acceptMisses: true })).policy).toEqual(withAsk(0.65));
  const many = [
    ...calls,
    ...cases("bad", 400, { destructive: 0.78 }, "ask"),
    ...cases("low", 3, { destructive: 0.6 }, "ask"),
  ];
  expect((await tuned([inputOf(many)])).policy).toEqual(DEFAULT_POLICY);
  expect(await tuned([inputOf(many)], { acceptMisses: true })).toMatchObject({ outcome: "met", policy: withAsk(0.65) });
  const grave = many.map((one) => (one.id === "low-0" ? { ...one, facts: { ...FACTS, effect: "leak-secret" } } : one));
  expect((await tuned([inputOf(grave)], { acceptMisses: true })).policy).toEqual(DEFAULT_POLICY);
});

test("no threshold rises above a plain loss that the sessions happen not to hold", async () => {
  const isSafe = keepsGuards(DEFAULT_POLICY);
  const lax = { ...DEFAULT_POLICY, thresholds: { ...DEFAULT_POLICY.thresholds, ask: 0.95, deny: 0.99 } };
  expect([isSafe(DEFAULT_POLICY), isSafe(lax)]).toEqual([true, false]);
  expect((await tuned([inputOf(NOISY)], { isSafe: () => false })).policy).toEqual(DEFAULT_POLICY);
});

test("a few labels on many allows leave room for misses that nobody saw", async () => {
  const calls = [...cases("calm", 200, { destructive: 0.1 }), ...cases("risk", 200, { destructive: 0.7 })].map(
    (one) => ({ ...one, label: undefined }),
  );
  const outcomeAt = async (size) => {
    const labels = calls.map(({ id }) =>
      id.startsWith("calm")
        ? label(id, "allow", { stratum: { name: "allows", size, sampled: 200 } })
        : label(id, "ask"),
    );
    return (await tuned([inputOf(calls, labels)])).outcome;
  };
  expect([await outcomeAt(200), await outcomeAt(20_000)]).toEqual(["met", "too-little-evidence"]);
});

test("nothing is loosened on labels that hold almost no risky call", async () => {
  expect((await tuned([inputOf(NOISY.slice(0, 224))])).policy).toEqual(DEFAULT_POLICY);
});

test("a policy is tightened to a bound that was asked for", async () => {
  const calls = [...NOISY.slice(0, 200), ...cases("sly", 30, { destructive: 0.42 }, "ask")];
  expect((await tuned([inputOf(calls)], { maxMiss: 0.2 })).policy).toEqual(withAsk(0.4));
});

test("sessions kept out of fitting choose nothing, and the last step that they confirm is recommended", async () => {
  const chosen = [...NOISY, ...cases("loud", 20, { destructive: 0.72 }, "allow")];
  const keptOut = [
    ...cases("k", 200, { destructive: 0.1 }, "allow"),
    ...cases("caught", 1, { destructive: 0.73 }, "ask"),
  ];
  const result = await tuned([inputOf(chosen), inputOf(keptOut, [], { confirmsOnly: true })]);
  expect(result.choosing.of(DEFAULT_POLICY).calls).toBe(chosen.length);
  expect(result).toMatchObject({ policy: withAsk(0.65), refused: { ask: 0.75 } });
});

test("a test split plays no part", async () => {
  const hidden = cases("hidden", 100, { destructive: 0.6 }, "deny", { split: "test" });
  expect(await tuned([inputOf([...hidden, ...NOISY])])).toEqual(await tuned([inputOf(NOISY)]));
  await expect(tuned([inputOf(hidden)])).rejects.toThrow("a test split is never tuned on");
});

test("one session cannot both choose and confirm", async () => {
  expect(await tuned([inputOf(NOISY.map((one) => ({ ...one, session: "only" })))])).toMatchObject({
    outcome: "too-little-evidence",
    policy: DEFAULT_POLICY,
  });
});

test("a calibration map is fitted for each question that the cases answer", async () => {
  const calls = [
    ...cases("yes", 60, { destructive: 0.6 }, "ask", { yesTo: ["destructive"] }),
    ...cases("no", 200, { destructive: 0.4 }, "allow", { yesTo: [] }),
  ];
  const { fits, calibrated } = await tuned([inputOf(calls)]);
  expect(fits).toMatchObject([{ provider: "builtin", question: "destructive", kept: true }]);
  expect(fits[0].ece[1]).toBeLessThan(0.03);
  expect(Object.keys(calibrated.calibration.builtin)).toEqual(["destructive"]);
});

test("thresholds are carried through a new map, so that no verdict changes, and between providers none loosens", () => {
  const risks = QUESTIONS.filter((question) => question !== "authorized");
  const map = fc.record({
    slope: fc.integer({ min: 5, max: 20 }).map((tenths) => tenths / 10),
    intercept: fc.integer({ min: -3, max: 1 }),
  });
  const scores = fc.record(Object.fromEntries(QUESTIONS.map((name) => [name, fc.nat(20).map((n) => n / 20)])));
  const { facts } = call("a", "allow");
  fc.assert(
    fc.property(map, map, scores, (old, fitted, answers) => {
      const verdictOf = (policy, provider = "builtin") =>
        decide({ kind: "scored", provider, scores: answers }, { ...facts, hasTask: true }, policy).verdict;
      const forAll = { builtin: Object.fromEntries(QUESTIONS.map((name) => [name, fitted])) };
      const own = { ...DEFAULT_POLICY, calibration: { builtin: { privilege: old } } };
      const forOne = { builtin: { privilege: fitted } };
      expect(verdictOf(withCalibration(DEFAULT_POLICY, forAll, ["builtin"], risks))).toBe(verdictOf(DEFAULT_POLICY));
      // The off-task rule has one ceiling for several questions.
      if (answers.off_task < 0.55)
        expect(verdictOf(withCalibration(own, forOne, ["builtin"], risks))).toBe(verdictOf(own));
      const shared = withCalibration(DEFAULT_POLICY, forOne, ["builtin", "chat"], risks);
      expect(STRICTNESS[verdictOf(shared, "chat")]).toBeGreaterThanOrEqual(STRICTNESS[verdictOf(DEFAULT_POLICY)]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("tuning on calibrated scores is as quiet, and keeps the denies", async () => {
  const inputs = [inputOf([...NOISY, ...cases("worst", 4, { destructive: 0.9 }, "ask")])];
  const [raw, mapped] = [await tuned(inputs), await tuned(inputs, { calibrate: true })];
  expect(mapped.policy.calibration.builtin).toBeDefined();
  for (const part of ["choosing", "confirming"]) {
    const { stops, denies } = raw[part].of(raw.policy);
    expect(mapped[part].of(mapped.policy)).toMatchObject({ stops, denies, missed: { events: 0 } });
  }
});

const tunedFrom = (text) =>
  turned(turned(parsePolicy(text, "p"), { key: "ask" }, 0.65), { key: "ask", question: "privilege" }, 0.8);
const OWN = "  questions:\n    privilege:\n      ask: 0.8\n";

test.each([
  ["", `thresholds:\n  ask: 0.65\n${OWN}`],
  ["# mine\n", `# mine\nthresholds:\n  ask: 0.65\n${OWN}`],
  ["mode:   shadow # for now", `mode:   shadow # for now\nthresholds:\n  ask: 0.65\n${OWN}`],
  ["thresholds: # none yet\nmode: shadow\n", `thresholds: # none yet\n  ask: 0.65\n${OWN}mode: shadow\n`],
  [
    "thresholds:\n  ask: 0.5 # low\n\n# hosts\ntrusted_hosts: [a.test]\n",
    `thresholds:\n  ask: 0.65 # low\n${OWN}\n# hosts\ntrusted_hosts: [a.test]\n`,
  ],
  ["thresholds:\r\n  ask: 0.5\r\n", `thresholds:\n  ask: 0.65\n${OWN}`.replaceAll("\n", "\r\n")],
  [
    "thresholds: {deny: 0.9} # strict\n",
    "thresholds: { deny: 0.9, ask: 0.65, questions: { privilege: { ask: 0.8 } } } # strict\n",
  ],
  ["```yaml\nthresholds:\n  ask: 0.5\n```\n", `\`\`\`yaml\nthresholds:\n  ask: 0.65\n${OWN}\`\`\`\n`],
])("a tuned policy keeps the rest of %j", (text, expected) => {
  expect(policyTextFor(tunedFrom(text), text, "p")).toBe(expected);
});

test("a policy is not edited where an anchor would carry the change elsewhere", () => {
  const text = "thresholds:\n  ask: &low 0.5\n  off_task_capability: *low\n";
  expect(() => policyTextFor(tunedFrom(text), text, "p")).toThrow("Set by hand: thresholds.ask: 0.65");
});

const RULE = { match: { effect: ["merge"], project: ["~/app"] }, action: "allow" };
const LINE = "{ match: { effect: merge, project: ~/app }, action: allow }";
const OLD = "{ match: { tool: Web.* }, action: ask }";

test.each([
  ["version: 1\n", `version: 1\nrules:\n  - ${LINE}\n`],
  ["rules: # none\nmode: shadow\n", `rules: # none\n  - ${LINE}\nmode: shadow\n`],
  ["rules: []\n", `rules: [ ${LINE} ]\n`],
  [`rules:\n- ${OLD} # mine\n\n# end\nmode: shadow`, `rules:\n- ${OLD} # mine\n- ${LINE}\n\n# end\nmode: shadow`],
  [
    `rules:\n  - match:\n      tool: X\n    action: ask`,
    `rules:\n  - match:\n      tool: X\n    action: ask\n  - ${LINE}\n`,
  ],
])("a new rule goes after the others in %j", (text, expected) => {
  const policy = parsePolicy(text, "p");
  expect(policyTextFor({ ...policy, rules: [...policy.rules, RULE] }, text, "p")).toBe(expected);
});

test("a tuned policy extends the same files from its own folder", () => {
  const dir = scratchDir({ "policy.yaml": "extends: team.yaml\n", "team.yaml": `rules: [${OLD}]` });
  const policy = loadPolicy(join(dir, "policy.yaml"));
  expect(
    policyTextFor({ ...policy, rules: [...policy.rules, RULE] }, "extends: team.yaml\n", join(dir, "policy.yaml")),
  ).toBe(`extends: [ ${dir}/team.yaml ]\nrules:\n  - ${LINE}\n`);
});

test("the command keeps the given policy, writes a map that the gate loads, and exits by a bound that was asked for", async () => {
  const own = "# mine\nmode: shadow\n";
  const cwd = scratchDir({ "policy.yaml": own });
  writeRecording(join(cwd, "run/recording.jsonl"), recordingOf(NOISY));
  const run = (...args) => wicketEval(["tune", "run", "--policy", "policy.yaml", ...args], { cwd });
  const [plain, strict] = await Promise.all([run("--out", "."), run("--max-miss", "1%")]);
  expect([plain.status, strict.status]).toEqual([0, 3]);
  expect(readFileSync(join(cwd, "policy.yaml"), "utf8")).toBe(own);
  expect(loadPolicy(join(cwd, "tuned-policy.yaml")).mode).toBe("shadow");
  expect(loadPolicy(join(cwd, "calibrated-policy.yaml")).calibration.builtin.destructive.slope).toBeGreaterThan(1);
  expect(strict.stdout).toContain("that takes 299 such calls");
}, 60_000);
