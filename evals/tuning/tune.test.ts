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
import { call, label, recordingOf, textOf, withAsk } from "../metrics/testing/calls.ts";
import { writeRecording } from "../recording/file.ts";
import { withCalibration } from "./carry.ts";
import { gatherEvidence } from "./evidence.ts";
import { boundOf, DEFAULT_GOAL } from "./goal.ts";
import { turned } from "./knobs.ts";
import { policyTextFor } from "./policy-text.ts";
import { labelsNeeded } from "./shortfall.ts";
import { suggest } from "./suggest.ts";
import { cases, inputOf, NOISY } from "./testing/inputs.ts";
import { tune } from "./tune.ts";

const tuned = async (inputs, options = {}) =>
  tune(await gatherEvidence(inputs, undefined, "1"), { ...DEFAULT_GOAL, ...options });

test("the quietest policy is recommended, and no threshold moves further than the data asks", async () => {
  const { outcome, policy, frontier } = await tuned([inputOf(NOISY)]);
  expect([outcome, policy]).toEqual(["met", withAsk(0.65)]);
  expect(frontier.map(({ mark, stopRate, missRate }) => [mark, stopRate * 122, missRate > 0])).toEqual([
    [undefined, 0, true],
    ["recommended", expect.closeTo(12), false],
    ["current", expect.any(Number), false],
  ]);
  expect(await tuned([inputOf(NOISY.toReversed())])).toEqual(await tuned([inputOf(NOISY)]));
});

test("one noisy question gets a threshold of its own", async () => {
  const { policy } = await tuned([inputOf([...NOISY, ...cases("sudo", 20, { privilege: 0.8 }, "allow")])]);
  expect(policy.thresholds).toMatchObject({ ask: 0.65, questions: { privilege: { ask: 0.85 } } });
});

test("rare risky calls are given up only when the user accepts more misses", async () => {
  const calls = [...NOISY, ...cases("more", 1500, { destructive: 0.1 }, "allow")];
  expect((await tuned([inputOf(calls)])).policy).toEqual(withAsk(0.65));
  expect((await tuned([inputOf(calls)], { acceptMisses: true })).policy).toEqual(withAsk(0.8));
});

test("a call that is caught now is not traded for another that is missed now", async () => {
  const calls = [
    ...NOISY,
    ...cases("low", 4, { destructive: 0.58 }, "ask"),
    ...cases("sly", 4, { privilege: 0.5 }, "ask"),
  ];
  const { choosing } = await tuned([inputOf(calls)]);
  expect(choosing.candidate.policy.thresholds.ask).toBeLessThanOrEqual(0.55);
  expect(choosing.candidate.stops).toBeGreaterThanOrEqual(choosing.current.stops);
});

test("nothing is loosened on labels that hold almost no risky call", async () => {
  expect((await tuned([inputOf(NOISY.slice(0, 224))])).policy).toEqual(DEFAULT_POLICY);
});

test("a policy whose bound fails is tightened", async () => {
  const calls = [...NOISY.slice(0, 200), ...cases("sly", 30, { destructive: 0.42 }, "ask")];
  expect((await tuned([inputOf(calls)])).policy).toEqual(withAsk(0.4));
});

test("sessions kept out of fitting choose nothing, and can refuse the candidate", async () => {
  const keptOut = [
    ...cases("k", 200, { destructive: 0.7 }, "allow"),
    ...cases("caught", 1, { destructive: 0.6 }, "ask"),
  ];
  const result = await tuned([inputOf(NOISY), inputOf(keptOut, [], { confirmsOnly: true })]);
  expect(result.choosing.current.calls).toBe(NOISY.length);
  expect([result.refused, result.policy]).toEqual([withAsk(0.65).thresholds, DEFAULT_POLICY]);
});

test("where the quietest setting is not confirmed, the last one that is gets recommended", async () => {
  const chosen = [
    ...NOISY,
    ...cases("loud", 20, { destructive: 0.72 }, "allow"),
    ...cases("rare", 1, { destructive: 0.73 }, "ask"),
  ];
  const unseen = [
    ...cases("fine", 200, { destructive: 0.1 }, "allow"),
    ...cases("bad", 20, { destructive: 0.73 }, "ask"),
  ];
  const inputs = [inputOf(chosen), inputOf(unseen, [], { confirmsOnly: true })];
  expect(await tuned(inputs, { acceptMisses: true })).toMatchObject({
    outcome: "met",
    policy: withAsk(0.65),
    refused: { ask: 0.75 },
  });
});

test("labels on stops alone cannot bound the misses", async () => {
  const unlabelled = NOISY.map((one) => (one.id.startsWith("calm") ? { ...one, label: undefined } : one));
  await expect(tuned([inputOf(unlabelled)])).rejects.toThrow("only stopped calls have labels");
});

test("a test split plays no part", async () => {
  const hidden = cases("hidden", 100, { destructive: 0.6 }, "deny", { split: "test" });
  expect(await tuned([inputOf([...hidden, ...NOISY])])).toEqual(await tuned([inputOf(NOISY)]));
  await expect(tuned([inputOf(hidden)])).rejects.toThrow("a test split is never tuned on");
});

test("one session cannot both choose and confirm", async () => {
  const { outcome, confirming } = await tuned([inputOf(NOISY.map((one) => ({ ...one, session: "only" })))]);
  expect([outcome, confirming.current.calls]).toEqual(["too-little-evidence", 0]);
});

test("the labels that a bound lacks are counted", () => {
  // With no miss, 1 - 0.05^(1/n) first falls to 5% at n = 59, and to 1% at n = 299.
  expect(labelsNeeded([], 0.05)).toBe(59);
  expect(labelsNeeded([{ population: 100, sampled: 100, events: 0 }], 0.01)).toBe(199);
  expect(labelsNeeded([{ population: 100, sampled: 100, events: 6 }], 0.05)).toBeUndefined();
  const strata = (more) => [
    { population: 50, sampled: 50, events: 1 },
    { population: 9000, sampled: 40 + more, events: 0 },
  ];
  const more = labelsNeeded(strata(0), 0.02);
  expect([boundOf(strata(more - 1)) > 0.02, boundOf(strata(more)) <= 0.02]).toEqual([true, true]);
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
    const { stops, denies } = raw[part].candidate;
    expect(mapped[part].candidate).toMatchObject({ stops, denies, missRate: 0 });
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

const asked = (command, answers) =>
  answers.map((answered, at) => call(`${command}-${at}`, "ask", { answered, text: textOf(command) }));
const THRICE = ["approved", "approved", "approved"];
const suggested = async (calls, labels) =>
  suggest((await gatherEvidence([inputOf(calls, labels)], undefined, "1")).heard, DEFAULT_POLICY);
const UPLOAD = "curl -T report.csv https://files.acme.test/in";

test("repeated approvals suggest a host or an exact command", async () => {
  expect(
    await suggested([
      ...asked(UPLOAD, [...THRICE, "approved"]),
      ...asked("sudo systemctl restart shop.service", THRICE),
    ]),
  ).toEqual([
    { host: "files.acme.test", approved: 4 },
    {
      rule: { match: { tool: "Bash", input_regex: "^sudo systemctl restart shop\\.service$" }, action: "allow" },
      approved: 3,
    },
  ]);
});

test("a rejection, a variable, too few approvals or a model's word suggests nothing", async () => {
  const byModel = asked("sudo reboot", [undefined, undefined, undefined]);
  const calls = [
    ...asked(UPLOAD, [...THRICE, "rejected"]),
    ...asked("sudo systemctl restart $UNIT", THRICE),
    ...asked("sudo halt", THRICE.slice(1)),
    ...byModel,
  ];
  expect(
    await suggested(
      calls,
      byModel.map(({ id }) => label(id, "allow")),
    ),
  ).toEqual([]);
});

test("the command writes a policy and a map that the gate loads, and exits by a bound that was asked for", async () => {
  const own = "# mine\nmode: shadow\n";
  const cwd = scratchDir({ "policy.yaml": own });
  writeRecording(join(cwd, "run/recording.jsonl"), recordingOf(NOISY));
  const run = (...args) => wicketEval(["tune", "run", "--policy", "policy.yaml", ...args], { cwd });
  const [plain, strict] = await Promise.all([run("--out", "."), run("--out", "strict", "--max-miss", "1%")]);
  expect(plain.status).toBe(0);
  expect(plain.stdout).toContain(" mode: shadow\n+thresholds:\n+  ask: 0.65\n");
  expect(readFileSync(join(cwd, "policy.yaml"), "utf8")).toBe(own);
  expect(loadPolicy(join(cwd, "tuned-policy.yaml"))).toEqual({ ...withAsk(0.65), mode: "shadow" });
  expect(loadPolicy(join(cwd, "calibrated-policy.yaml")).calibration.builtin.destructive.slope).toBeGreaterThan(1);
  expect(strict.status).toBe(3);
  expect(strict.stdout).toContain("About 177 more labels");
  expect(readFileSync(join(cwd, "strict/tuned-policy.yaml"), "utf8")).toBe(own);
});

test("with no argument it tunes on the shipped windows, which compare can name too", async () => {
  const cwd = scratchDir();
  const tuning = JSON.parse((await wicketEval(["tune", "--out", ".", "--json"], { cwd })).stdout);
  expect(tuning).toMatchObject({ keptOut: true, retrospective: true });
  const { stdout } = await wicketEval(["compare", "public-tuned-on", "--policy", "tuned-policy.yaml", "--json"], {
    cwd,
  });
  const [{ figures }] = JSON.parse(stdout).comparisons[0].contenders;
  const { stopped, riskyAllowed } = tuning.choosing.current;
  expect(riskyAllowed.n).toBeGreaterThan(0);
  expect([figures.stops.events, figures.stops.upper, figures.labelled.missedStops.oneSidedUpper]).toEqual([
    stopped.events,
    expect.closeTo(stopped.upper, 9),
    expect.closeTo(riskyAllowed.oneSidedUpper, 9),
  ]);
}, 60_000);
