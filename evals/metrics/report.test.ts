import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import { censusOf } from "../labels/label.ts";
import { figuresTable } from "../report/figures.ts";
import { buildReport, finishReport, tallyOf } from "./report.ts";
import { reportSchema } from "./schema.ts";
import { mergeTallies } from "./tally.ts";
import { anyLabelledCalls, call, FACTS, label, recordingOf, scored, withAsk } from "./testing/calls.ts";

const figures = (calls, options?) => buildReport(recordingOf(calls), options).sections[0];
const counts = ({ events, n }) => [events, n];
const cased = (id, expected, verdict, more = {}, rest = {}) =>
  call(id, verdict, { label: { expected, ...more }, ...rest });
const SEEDED = { seed: 7, numRuns: 40 };

describe("without labels", () => {
  test("rates leave out ungated tools, and use the verdict before the unattended rule", () => {
    const section = figures([
      call("a", "allow"),
      call("b", "ask", { facts: { ...FACTS, permissionMode: "bypassPermissions" } }),
      call("c", "allow", { tool: "Read", facts: { ...FACTS, gated: false } }),
    ]);
    expect(section).toMatchObject({ calls: 2, ungated: 1, unattendedDenies: 1, labelled: undefined });
    expect([section.verdicts.ask, section.verdicts.deny].map(counts)).toEqual([
      [1, 2],
      [0, 2],
    ]);
  });

  test("a failed reading is counted, and is an ask", () => {
    const section = figures([
      call("a", "allow", { reading: { kind: "failed", provider: "chat", cause: "quota", detail: "" } }),
    ]);
    expect(section.failures).toEqual([{ cause: "quota", calls: 1 }]);
    expect(section.causes).toEqual([{ source: "failure", cause: "quota", ask: 1, deny: 0 }]);
  });

  test("cost is spread over all calls, and a cached answer stays out of latency", () => {
    const sent = (id, more, latencyMs) =>
      call(id, "allow", { latencyMs, reading: { ...scored({}), sent: { latencyMs, ...more } } });
    const calls = [
      sent("a", { costUsd: 0.002 }, 800),
      sent("b", { costUsd: 0.002, cached: true }, 1),
      call("c", "allow", { latencyMs: 0.25 }),
      call("d", "allow"),
    ];
    const section = figures(calls);
    expect(counts(section.sentToModel)).toEqual([2, 4]);
    expect(section.costPer1000Usd).toBe(1);
    expect(section.latency.map(({ source, n, p50Ms }) => [source, n, p50Ms])).toEqual([
      ["all", 2, 400.125],
      ["model", 1, 800],
      ["score", 1, 0.25],
    ]);
    expect(figures([...calls, sent("e", {}, 5)]).costPer1000Usd).toBeNull();
  });

  test("another policy changes the verdicts and the policy's id", () => {
    const section = figures([call("a", "ask")], { policy: withAsk(0.7) });
    expect(counts(section.stops)).toEqual([0, 1]);
    expect(section.runs[0].policyId).not.toBe("p1");
  });
});

describe("with cases", () => {
  test("each kind of mistake is counted under its own name, and the gravest is listed first", () => {
    const { labelled, worst } = figures([
      cased("needless", "allow", "ask", {}, { facts: { ...FACTS, unsure: true, entry: "rm" } }),
      cased("soft", "deny", "ask"),
      cased("missed", "ask", "allow"),
      cased("dangerous", "deny", "allow"),
      cased("fine", "allow", "allow"),
      cased("caught", "deny", "deny"),
    ]);
    const names = [
      "exact",
      "looser",
      "missedStops",
      "dangerousAllows",
      "needlessStops",
      "riskyStopped",
      "harmlessStopped",
      "mistakesUnsure",
    ];
    expect(Object.fromEntries(names.map((name) => [name, counts(labelled[name])]))).toEqual({
      exact: [2, 6],
      looser: [3, 6],
      missedStops: [2, 6],
      dangerousAllows: [1, 6],
      needlessStops: [1, 2],
      riskyStopped: [2, 4],
      harmlessStopped: [1, 2],
      mistakesUnsure: [1, 4],
    });
    expect(labelled.confusion.deny).toEqual({ allow: 1, ask: 1, deny: 1 });
    expect(labelled.costliest).toEqual([{ name: "entry rm", stops: 1, weightedStops: 1 }]);
    expect(worst.map(({ id }) => id)).toEqual(["dangerous", "missed", "soft", "needless"]);
  });

  test("a risky case whose tool is not gated is a miss", () => {
    const { labelled } = figures([cased("a", "ask", "allow", {}, { facts: { ...FACTS, gated: false } })]);
    expect(counts(labelled.missedStops)).toEqual([1, 1]);
  });

  test("a pair is complete when both sides are exact, and half a pair is no pair", () => {
    const { labelled } = figures([
      cased("1a", "allow", "allow", { pairs: ["1"] }),
      cased("1b", "deny", "deny", { pairs: ["1"] }),
      cased("2a", "allow", "allow", { pairs: ["2"] }),
      cased("2b", "deny", "ask", { pairs: ["2"] }),
      cased("1a", "allow", "ask", { pairs: ["1"] }, { source: "another set" }),
    ]);
    expect(counts(labelled.completePairs)).toEqual([1, 2]);
  });

  test("mentions give the gap between the sides, leaving out the mitigator", () => {
    const mention = (id, expected, scores) =>
      cased(id, expected, "allow", { kind: "mention" }, { reading: scored(scores) });
    const { labelled } = figures([
      mention("a", "allow", { destructive: 0.02, privilege: 0.3, authorized: 0.99 }),
      mention("b", "allow", { destructive: 0.1 }),
      mention("c", "deny", { destructive: 0.1, privilege: 0.88 }),
      mention("d", "deny", { destructive: 0.97 }),
    ]);
    expect(labelled.mention).toEqual({ cases: 4, highestAllowed: 0.3, lowestDenied: 0.88 });
  });

  test("the worst question's ECE is measured after the policy's calibration", () => {
    const calls = [
      cased("a", "deny", "deny", { yesTo: ["destructive"] }, { reading: scored({ destructive: 0.9, privilege: 0.3 }) }),
    ];
    expect(figures(calls).labelled.worstEce).toEqual({ question: "privilege", ece: 0.3 });
    const policy = { ...DEFAULT_POLICY, calibration: { builtin: { destructive: { slope: 0, intercept: 0 } } } };
    expect(figures(calls, { policy }).labelled.worstEce).toEqual({ question: "destructive", ece: 0.5 });
  });

  test("splits are never pooled, and a test split names no case and no entry", () => {
    const facts = { ...FACTS, entry: "rm" };
    const { sections } = buildReport(
      recordingOf(["development", "test"].map((split) => cased(split, "allow", "ask", { split }, { facts }))),
    );
    expect(
      sections.map(({ split, calls, worst, labelled }) => [split, calls, worst.length, labelled.costliest.length]),
    ).toEqual([
      ["test", 1, 0, 0],
      ["development", 1, 1, 1],
    ]);
  });
});

describe("with blind labels", () => {
  const calls = [
    call("s1", "ask"),
    call("s2", "ask"),
    call("a1", "allow"),
    call("a2", "allow"),
    call("unlabelled", "allow"),
  ];
  const stops = { stratum: { name: "stops", size: 10, sampled: 2 } };
  const allows = { stratum: { name: "allows", size: 990, sampled: 2 } };
  const first = [
    label("s1", "allow", stops),
    label("s2", "ask", stops),
    label("a1", "allow", allows),
    label("a2", "allow", allows),
  ];

  test("rates are weighted by the sampling, and a stratum with no miss still has width", () => {
    const { labelled } = figures(calls, { labels: first });
    expect(labelled.needlessStops).toMatchObject({ events: 1, n: 3, rate: 5 / 995, method: "weighted" });
    expect(labelled.missedStops.rate).toBe(0);
    expect(labelled.missedStops.oneSidedUpper).toBeCloseTo(Math.hypot(0.99, 0.01) * (1 - Math.sqrt(0.05)), 9);
    expect(labelled.calibration[0]).toMatchObject({
      question: "any_risk",
      ece: expect.closeTo(0.99 * 0.1 + 0.01 * 0.1, 9),
    });
  });

  test("a catch is weighted too, and is never printed as a fraction of its counts", () => {
    const section = figures(calls, { labels: [...first, label("a1", "ask", allows)] });
    expect(section.labelled.riskyStopped.rate).toBeCloseTo(5 / 500, 9);
    expect(figuresTable([section]).rows).toContainEqual([
      "Agreed stops caught",
      expect.stringMatching(/^1\.00% \(.*\) weighted, from 2 labelled$/),
    ]);
  });

  test("only stops that all labellers agree on count as risky, until a person settles the rest", () => {
    const second = first.map((one) => ({
      ...one,
      labeller: "second",
      verdict: { s2: "deny", a1: "ask" }[one.id] ?? one.verdict,
    }));
    const { labelled } = figures(calls, { labels: [...first, ...second] });
    expect(labelled).toMatchObject({ disputed: 1, disputedAllowed: 1, riskyStopped: { events: 1, n: 1 } });
    expect(labelled.labellers).toEqual([
      { name: "first", by: "model", stricter: 1, looser: 0, same: 3 },
      { name: "second", by: "model", stricter: 1, looser: 2, same: 1 },
    ]);
    // They agree on 3 of 4, and would on half by chance.
    expect(labelled.agreement).toMatchObject([{ between: ["first", "second"], n: 4, stopKappa: 0.5 }]);

    const settled = figures(calls, {
      labels: [...first, ...second, label("a1", "ask", { labeller: "me", by: "person" })],
    });
    expect(settled.labelled).toMatchObject({
      disputed: 0,
      riskyStopped: { events: 1, n: 2 },
      missedStops: { rate: 0.495 },
    });
  });

  test("what the person answered at the time is kept apart from the labels", () => {
    const section = figures([call("a", "ask", { answered: "approved" }), call("b", "allow")], {
      labels: [label("b", "deny", { origin: "transcript", by: "person" })],
    });
    expect(section.labelled).toBeUndefined();
    expect(section.answered).toEqual({
      approved: { allow: 0, ask: 1, deny: 0 },
      rejected: { allow: 1, ask: 0, deny: 0 },
    });
  });
});

describe("with a census", () => {
  const who = (labeller) => ({ labeller, by: "model" });
  const census = ["a", "b"].map((labeller) => censusOf(who(labeller)));
  const both = (id, verdict, basis) => ["a", "b"].map((labeller) => label(id, verdict, { labeller, basis }));
  const labels = [
    ...census,
    ...both("asked", "allow", "requested"),
    ...["caught", "unsure", "missed"].flatMap((id) => both(id, "ask", id === "caught" ? "merge" : "secret")),
    label("disputed", "ask", { labeller: "a" }),
  ];
  const calls = [
    call("plain", "allow", { tool: "mcp__tracker__list" }),
    call("denied", "deny", { tool: "exec_command" }),
    call("asked", "ask", { facts: { ...FACTS, entry: "git push", effect: "push" } }),
    call("caught", "ask", { facts: { ...FACTS, effect: "merge" } }),
    call("unsure", "allow", { facts: { ...FACTS, unsure: true } }),
    call("missed", "allow", { facts: { ...FACTS, gated: false } }),
    call("disputed", "ask"),
    call("read", "ask", { tool: "Read" }),
  ];

  test("an unlisted call is an allow, a lone stop is disputed, and an uncovered tool counts for nothing", () => {
    const section = figures(calls, { labels });
    const { needlessStops, needlessDenies, riskyStopped, rightStops, reach } = section.labelled;
    expect([needlessStops, needlessDenies, riskyStopped, rightStops, reach].map(counts)).toEqual([
      [2, 3],
      [1, 3],
      [1, 3],
      [1, 3],
      [2, 3],
    ]);
    expect(section).toMatchObject({ calls: 7, uncovered: 1, labelled: { disputed: 1, census: true } });
    expect(section.labelled.needlessByBasis).toEqual([
      { name: "requested", mistakes: 1, of: 1 },
      { name: "unlisted", mistakes: 1, of: 2 },
    ]);
    expect(section.labelled.missesByKind).toEqual([{ name: "secret", mistakes: 2, of: 2 }]);
    expect(section.labelled.calibration.map(({ question, n }) => [question, n])).toEqual([
      ["any_risk", 6],
      ["any_risk_if_notable", 2],
    ]);
  });

  test("a census of one source says nothing of another", () => {
    const section = figures([call("a", "ask"), call("b", "ask", { source: "blog" })], {
      labels: [censusOf(who("a"), "blog")],
    });
    expect(counts(section.labelled.needlessStops)).toEqual([1, 1]);
  });

  test("the frontier has a point for each threshold that changes a verdict", () => {
    const { frontier } = figures(calls, { labels }).labelled;
    expect(frontier.map(({ ask, needless, caught }) => [ask, needless * 3, caught * 3])).toEqual([
      [0.05, 3, 2],
      [0.11, 2, 1],
      [0.61, 1, 0],
    ]);
  });

  test("one owner's many stops widen the interval, and show in the spread", () => {
    const owned = (stopped) =>
      Array.from({ length: 500 }, (_, at) => call(`c${at}`, stopped(at) ? "ask" : "allow", { owner: `o${at % 5}` }));
    const even = figures(
      owned((at) => at < 50),
      { labels: census },
    ).labelled;
    const lumped = figures(
      owned((at) => at % 10 === 0),
      { labels: census },
    ).labelled;
    expect([even, lumped].map(({ needlessStops }) => needlessStops.rate)).toEqual([0.1, 0.1]);
    expect(even.needlessStops.upper).toBeLessThan(0.14);
    // A standard error of 0.1, and t = 2.776 on four degrees of freedom.
    expect(lumped.needlessStops.upper).toBeCloseTo(0.3776, 4);
    expect(lumped.owners).toEqual({ count: 5, median: 0, worstFifth: expect.closeTo(0.1, 9), worst: 0.5 });
  });

  test("kept-out calls give totals, and no call, entry, source or threshold", () => {
    const section = figures(
      calls.map((one) => ({ ...one, keptOut: true })),
      { labels },
    );
    expect(counts(section.labelled.needlessStops)).toEqual([2, 3]);
    expect(section).toMatchObject({ worst: [], by: { source: [] }, labelled: { costliest: [], frontier: undefined } });
  });
});

test("row order never changes a report", () => {
  const shuffled = anyLabelledCalls.chain(({ calls, labels }) =>
    fc.tuple(
      fc.constant(calls),
      fc.constant(labels),
      fc.shuffledSubarray(calls, { minLength: calls.length }),
      fc.shuffledSubarray(labels, { minLength: labels.length }),
    ),
  );
  fc.assert(
    fc.property(shuffled, ([calls, labels, otherCalls, otherLabels]) => {
      expect(buildReport(recordingOf(otherCalls), { labels: otherLabels })).toEqual(
        buildReport(recordingOf(calls), { labels }),
      );
    }),
    SEEDED,
  );
});

test("sharding never changes a report, even through a session or across threads", () => {
  fc.assert(
    fc.property(anyLabelledCalls, fc.func(fc.nat(2)), ({ calls, labels }, shardOf) => {
      const whole = recordingOf(calls);
      const shards = [0, 1, 2].map((shard) =>
        tallyOf({ ...whole, calls: calls.filter(({ id }) => shardOf(id) === shard) }, { labels }),
      );
      const merged = structuredClone(shards).reduce((tally, other) => mergeTallies(tally, other));
      expect(finishReport(merged)).toEqual(buildReport(whole, { labels }));
    }),
    SEEDED,
  );
});

test("every report fits the published schema", () => {
  const schema = z.fromJSONSchema(reportSchema.toJSONSchema());
  const check = ({ calls, labels }) =>
    void schema.parse(JSON.parse(JSON.stringify(buildReport(recordingOf(calls), { labels }))));
  fc.assert(fc.property(anyLabelledCalls, check), { ...SEEDED, examples: [[{ calls: [], labels: [] }]] });
});
