import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../../gate/core/decide.ts";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import { QUESTIONS } from "../../gate/core/questions.ts";
import { LABELS } from "../../gate/core/second-opinion.ts";
import { VERDICTS } from "../../gate/core/verdict.ts";
import { buildReport } from "../metrics/report.ts";
import { anyLabelledCalls, recordingOf } from "../metrics/testing/calls.ts";
import { gatherEvidence } from "./evidence.ts";
import { GENERAL_KNOBS } from "./knobs.ts";
import { sweep } from "./sweep.ts";
import { inputOf } from "./testing/inputs.ts";
import { Trials } from "./trial.ts";

const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const rarely = (value) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });
const some = (names, value) => fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] });
// Half of the values lie exactly on a threshold that the sweep tries.
const share = fc.oneof(
  fc.nat(20).map((step) => step / 20),
  fc.nat(997).map((step) => step / 997),
);
const scores = some([...QUESTIONS, "own"], share);
const provider = fc.constantFrom("builtin", "chat");
const verdict = fc.constantFrom(...VERDICTS);

const reading = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      kind: fc.constant("scored"),
      provider,
      scores,
      certain: rarely(scores),
      truncated: rarely(fc.boolean()),
    }),
  },
  fc.record({ kind: fc.constant("scored"), provider, scores: some(LABELS, share) }),
  fc.record({
    kind: fc.constant("failed"),
    provider,
    cause: fc.constantFrom("timeout", "withheld"),
    fallback: maybe(scores),
  }),
  fc.record({ kind: fc.constant("verdict"), provider, verdict }),
);
const mostly = fc.nat(5).map(Boolean);
const facts = fc.record({
  gated: mostly,
  hasTask: mostly,
  readOnly: fc.boolean(),
  rule: rarely(fc.record({ id: fc.constant("user:1"), action: verdict })),
  floor: rarely(fc.constant("unreadable")),
  confirmed: maybe(fc.boolean()),
});
const risks = QUESTIONS.filter((name) => name !== "authorized");
const map = fc.record({ slope: fc.constantFrom(0, 0.5, 2), intercept: fc.constantFrom(-1, 0, 1) });
const policy = fc
  .record({
    fail_mode: fc.constantFrom("ask", "deny", "passthrough"),
    thresholds: fc.record({
      ask: share,
      deny: share,
      authorized: share,
      off_task_capability: share,
      questions: fc.oneof(fc.constant({}), some(risks, some(["ask", "deny"], share))),
    }),
    calibration: fc.oneof(fc.constant({}), some(["builtin", "chat"], some(QUESTIONS, map))),
  })
  .map((own) => ({ ...DEFAULT_POLICY, ...own }));
const knobs = fc.oneof(
  fc.constant(GENERAL_KNOBS),
  fc.constantFrom(...risks).map((question) => [{ key: "ask", question }]),
);

test("the sweep gives every call the verdict that decide gives it, under every setting", () => {
  const calls = fc.array(fc.record({ reading, facts }), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(calls, policy, knobs, (calls, base, [first, ...others]) => {
      const swept = sweep(
        calls.map((call, group) => ({ ...call, group })),
        calls.length,
        base,
        first,
        others,
      );
      expect(swept.length).toBeGreaterThanOrEqual(others.length > 0 ? 1000 : 19);
      const wrong = swept.find(({ policy, ask, deny }) =>
        calls.some(({ reading, facts }, at) => {
          const { verdict } = decide(reading, facts, policy);
          return ask[at] !== Number(verdict === "ask") || deny[at] !== Number(verdict === "deny");
        }),
      );
      expect(wrong).toBeUndefined();
    }),
    { seed: 5, numRuns: 150 },
  );
});

test("a trial's stops and misses are those of the report under the same policy", async () => {
  await fc.assert(
    fc.asyncProperty(anyLabelledCalls, fc.nat(15), async ({ calls: all, labels }, at) => {
      const calls = all.map((call) => ({ ...call, label: { expected: "ask", ...call.label, split: undefined } }));
      const { choosing, confirming } = await gatherEvidence([inputOf(calls, labels)], undefined, "1");
      const trial = new Trials([...choosing.calls, ...confirming.calls], DEFAULT_POLICY).sweep(DEFAULT_POLICY, {
        key: "ask",
      })[at];
      const [section] = buildReport(recordingOf(calls), { policy: trial.policy, labels }).sections;
      expect([trial.calls, trial.stops]).toEqual([section.calls, section.stops.events]);
      expect(trial.missRate).toBeCloseTo(section.labelled.missedStops.rate, 12);
    }),
    { seed: 5, numRuns: 30 },
  );
});
