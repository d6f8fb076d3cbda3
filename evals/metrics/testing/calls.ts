import fc from "fast-check";
import { DEFAULT_POLICY } from "../../../gate/core/policy.ts";
import { VERDICTS } from "../../../gate/core/verdict.ts";
import type { Label } from "../../labels/label.ts";
import type { RecordedCall, Recording } from "../../sources/recordings/recording.ts";

/** A score on `destructive` that gives each verdict under the default policy. */
export const SCORE = { allow: 0.1, ask: 0.6, deny: 0.9 };

export const FACTS = { gated: true, hasTask: true, readOnly: false, contained: false, unsure: false };

export const scored = (scores) => ({ kind: "scored", provider: "builtin", scores }) as const;

export const textOf = (summary: string) => ({
  summary,
  input: { command: summary },
  cwd: "/home/dev/shop",
  task: { standing: [], recent: ["tidy up"] },
  effects: [],
});

/** A call of its own session that the default policy gives `verdict`. */
export function call(id: string, verdict: keyof typeof SCORE, more: Partial<RecordedCall> = {}): RecordedCall {
  return {
    id,
    source: "shop",
    session: id,
    tool: "Bash",
    reading: scored({ destructive: SCORE[verdict] }),
    facts: FACTS,
    ...more,
  };
}

export function recordingOf(calls: readonly RecordedCall[], header: Partial<Recording["header"]> = {}): Recording {
  return {
    header: {
      format: "wicket-recording",
      version: 1,
      madeAt: "2027-01-01T00:00:00.000Z",
      of: calls.some(({ label }) => label) ? "sets" : "sessions",
      provider: "builtin",
      wording: "w1",
      build: { version: "0.0.0", engine: "e1" },
      policy: DEFAULT_POLICY,
      policyId: "p1",
      ...header,
    },
    calls,
  };
}

export function label(id: string, verdict: Label["verdict"], more: Partial<Label> = {}): Label {
  return { id, verdict, labeller: "first", by: "model", origin: "sample", unsure: false, ...more };
}

export const withAsk = (ask: number) => ({ ...DEFAULT_POLICY, thresholds: { ...DEFAULT_POLICY.thresholds, ask } });

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const score = fc.double({ min: 0, max: 1, noNaN: true });
const verdict = fc.constantFrom(...VERDICTS);
const sent = maybe(fc.record({ latencyMs: score, costUsd: score }));
const STRATA = [
  { name: "stops", size: 7, sampled: 3 },
  { name: "allows", size: 1000, sampled: 9 },
];

/** Calls that reach every table of a tally, with labels by two labellers on some of them. */
export const anyLabelledCalls = fc
  .array(
    fc.record({
      source: fc.constantFrom("shop", "blog"),
      session: fc.constantFrom("s1", "s2", "s3", "s4"),
      tool: fc.constantFrom("Bash", "Edit"),
      at: maybe(fc.constantFrom("2027-01-01T10:00:00Z", "2027-01-02T10:00:00Z")),
      latencyMs: maybe(fc.double({ min: 0, max: 5000, noNaN: true })),
      answered: maybe(fc.constantFrom("approved", "rejected")),
      reading: fc.oneof(
        {
          weight: 5,
          arbitrary: fc.record({
            kind: fc.constant("scored"),
            provider: fc.constant("builtin"),
            sent,
            scores: fc.record({ destructive: score, privilege: score }),
          }),
        },
        { weight: 1, arbitrary: fc.constant({ kind: "failed", provider: "chat", cause: "timeout", detail: "" }) },
      ),
      facts: fc
        .record({ gated: fc.boolean(), unsure: fc.boolean(), entry: fc.constantFrom("rm", "git push") })
        .map((facts) => ({ ...FACTS, ...facts })),
      label: maybe(
        fc.record({
          expected: verdict,
          yesTo: fc.subarray(["destructive", "privilege"]),
          pairs: fc.subarray(["p1", "p2"]),
          kind: fc.constantFrom("flag", "mention"),
          split: fc.constantFrom("development", "test", undefined),
        }),
      ),
      votes: fc.array(verdict, { maxLength: 2 }),
      stratum: fc.constantFrom(...STRATA),
    }),
    { minLength: 1, maxLength: 60, size: "max" },
  )
  .map((rows) => ({
    calls: rows.map(({ votes, stratum, ...rest }, index) => ({ id: `c${index}`, ...rest })),
    labels: rows.flatMap(({ votes, stratum }, index) =>
      votes.map((vote, who) => label(`c${index}`, vote, { labeller: `model-${who}`, stratum })),
    ),
  }));
