import { expect, test } from "vitest";
import { periodOf } from "./period.ts";

const period = (rules, times = []) =>
  Object.values(periodOf({ time_zone: "America/New_York", from: "2026-03-07", ...rules }, times.map(Date.parse))).map(
    (ms) => (Number.isFinite(ms) ? new Date(ms).toISOString().slice(0, 16) : "never"),
  );

test("days are those of the zone, across a change of the clocks", () => {
  expect(period({ days: 2 })).toEqual(["2026-03-07T05:00", "2026-03-09T04:00"]);
});

test("a last day counts whole, and a last time does not", () => {
  expect(period({ to: "2026-03-07" })[1]).toBe("2026-03-08T05:00");
  expect(period({ to: "2026-03-07 12:30" })[1]).toBe("2026-03-07T17:30");
});

test("a count closes at the end of its local day, unless the days run out first", () => {
  const times = ["2026-03-12T15:00Z", "2026-03-07T15:00Z", "2026-03-11T02:00Z"];
  expect(period({ calls: 2 }, times)[1]).toBe("2026-03-11T04:00");
  expect(period({ calls: 2, days: 1 }, times)[1]).toBe("2026-03-08T05:00");
  expect(period({ calls: 4 }, times)[1]).toBe("never");
});
