import { expect, test } from "vitest";
import { compare } from "./compare.ts";
import { call, FACTS, label, recordingOf, withAsk } from "./testing/calls.ts";

const contender = (name, calls, policy?) => ({ name, recording: recordingOf(calls), policy });

test("two policies on one recording give the flipped calls and a paired test", () => {
  const calls = [...["a", "b", "c", "d", "e", "f"].map((id) => call(id, "ask")), call("g", "deny")];
  const labels = [label("a", "ask"), label("b", "allow"), label("c", "allow")];
  const [{ contenders }] = compare([contender("now", calls), contender("quiet", calls, withAsk(0.7))], labels);
  expect(contenders[0].against).toBeUndefined();
  expect(contenders[1].against).toMatchObject({
    stops: { onlyBaseline: 6, onlyThis: 0, p: expect.closeTo(2 / 64, 12) },
    right: { onlyBaseline: 1, onlyThis: 2 },
    flips: 6,
  });
  expect(contenders[1].against.flipped[0]).toMatchObject({
    id: "a",
    expected: "ask",
    was: "ask",
    verdict: "allow",
    cause: "destructive",
  });
});

test("figures cover only the calls that all contenders hold, and the rest are counted", () => {
  const [{ calls, contenders }] = compare([
    contender("old", [call("shared", "allow"), call("old only", "deny")]),
    contender("new", [call("shared", "ask")]),
  ]);
  expect(calls).toBe(1);
  expect(contenders.map(({ leftOut, figures }) => [leftOut, figures.calls, figures.stops.events])).toEqual([
    [1, 1, 0],
    [0, 1, 1],
  ]);
});

test("a contender that leaves a tool alone has allowed the call", () => {
  const [{ contenders }] = compare([
    contender("gates", [call("a", "deny")]),
    contender("ignores", [call("a", "deny", { facts: { ...FACTS, gated: false } })]),
  ]);
  expect(contenders[1]).toMatchObject({ figures: { calls: 1, stops: { events: 0 } }, against: { flips: 1 } });
});

test("a test split's flips are counted and not listed, whichever recording marks the split", () => {
  const cased = (verdict, split) => [call("a", verdict, { label: { expected: "ask", split } })];
  for (const [first, second] of [
    ["test", undefined],
    [undefined, "test"],
  ]) {
    const [{ contenders }] = compare([contender("old", cased("ask", first)), contender("new", cased("allow", second))]);
    expect(contenders[1].against).toMatchObject({ flips: 1, flipped: [] });
    expect(contenders[1].figures.worst).toEqual([]);
  }
});

test("recordings with no call in common are refused", () => {
  expect(() => compare([contender("x", [call("a", "ask")]), contender("y", [call("b", "ask")])])).toThrow(
    "x, y: these have no call in common",
  );
});
