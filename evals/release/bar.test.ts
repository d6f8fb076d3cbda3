import { expect, test } from "vitest";
import { exactRate } from "../base/stats/rate.ts";
import { BAR, judgeBar } from "./bar.ts";

const SHORT = "too-little-evidence";

test.each([
  [{ at_most: "2%" }, 20, 1000, "met"],
  [{ at_most: "0,5 %" }, 5, 1000, "met"],
  [{ at_most: "0.02" }, 21, 1000, "missed"],
  // 1 - 0.05^(1/149) is the first such bound under 2%.
  [{ at_most: "2%" }, 0, 148, SHORT],
  [{ at_most: "2%" }, 0, 149, "met"],
  [{ at_most: "2%" }, 1, 20, SHORT],
  [{ at_most: "2%" }, 10, 20, "missed"],
  [{ at_most: "2%" }, 0, 0, SHORT],
  [{ at_most: "2%", by: "interval" }, 18, 1000, SHORT],
  [{ at_most: "2%", by: "interval" }, 5, 1000, "met"],
  [{ at_least: "70%" }, 8, 8, SHORT],
  [{ at_least: "70%" }, 19, 27, "met"],
  [{ at_least: "70%" }, 18, 27, "missed"],
  [{ at_most: "0", min_count: "150" }, 0, 149, SHORT],
  [{ at_most: "0", min_count: "150" }, 1, 5, "missed"],
])("%j on %i of %i is %s", (terms, events, n, outcome) => {
  const section = { calls: n, stops: exactRate(events, n) };
  expect(judgeBar(BAR.parse({ figure: "stops", ...terms }), section).outcome).toBe(outcome);
});

test("a figure that needs labels is never met without them", () => {
  for (const figure of ["misses", "ece"])
    expect(judgeBar(BAR.parse({ figure, at_most: "1" }), { calls: 500 }).outcome).toBe(SHORT);
});

test.each([{ at_most: "2" }, {}, { at_most: "1%", at_least: "0" }, { at_most: "few" }])(
  "%j is no bar on a rate",
  (terms) => {
    expect(BAR.safeParse({ figure: "stops", ...terms }).success).toBe(false);
  },
);
