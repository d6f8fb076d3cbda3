import { expect, test } from "vitest";
import { percentile } from "../../../gate/core/stats/percentile.ts";
import { clopperPearson, exactUpperBound, mcnemarExact, wilson } from "./binomial.ts";
import { auroc, brier, ece, reliabilityCurve } from "./calibration.ts";
import { clusterRobust } from "./clustered.ts";
import { normalQuantile, tQuantile } from "./distributions.ts";
import { cohenKappa } from "./kappa.ts";
import { fitPlatt } from "./platt.ts";
import { clusteredRate, exactRate, weightedRate } from "./rate.ts";

// Each expected value has a closed form, or is worked out in the test.
const forecasts = (...rows) => rows.map(([score, yes, weight = 1]) => ({ score, yes: yes === 1, weight }));

test("quantiles match their closed forms", () => {
  expect(tQuantile(0.975, 1)).toBeCloseTo(Math.tan(Math.PI * 0.475), 9);
  expect(tQuantile(0.9, 2)).toBeCloseTo(0.8 / Math.sqrt(2 * 0.9 * 0.1), 9);
  expect(normalQuantile(0.975)).toBeCloseTo(1.959964, 6);
});

test.each([1, 40, 1_000_000])("with no events in %i, the exact bound is where none has a 5%% chance", (n) => {
  expect((1 - exactUpperBound(0, n)) ** n).toBeCloseTo(0.05, 7);
  expect(clopperPearson(n, n).lower ** n).toBeCloseTo(0.025, 7);
});

test("Wilson's interval for no events ends at z² / (n + z²)", () => {
  expect(wilson(0, 50)).toMatchObject({ lower: 0, upper: expect.closeTo(3.841459 / 53.841459, 6) });
});

test("a rate with no data has no value and rules nothing out", () => {
  for (const rate of [exactRate(0, 0), clusteredRate([]), weightedRate([])]) {
    expect(rate).toMatchObject({ rate: null, lower: 0, upper: 1, oneSidedUpper: 1 });
  }
});

test("McNemar's p for 1 against 7 is twice the chance of at most one head in eight", () => {
  expect(mcnemarExact(1, 7)).toBeCloseTo((2 * 9) / 256, 12);
  expect(mcnemarExact(0, 0)).toBe(1);
});

test("stops that all fall in one session widen the interval", () => {
  const sessions = [20, 0, 0, 0].map((events) => ({ events, n: 50 }));
  // Residuals 15, -5, -5, -5: sqrt(4/3 * 300) / 200.
  expect(clusterRobust(sessions).se).toBeCloseTo(0.1, 12);
  expect(clusteredRate(sessions)).toMatchObject({ rate: 0.1, lower: 0, upper: expect.closeTo(0.1 + 0.318245, 5) });
});

test("sessions with no events keep the exact interval's width", () => {
  const sessions = [0, 0, 0].map((events) => ({ events, n: 10 }));
  expect(clusteredRate(sessions).upper).toBeCloseTo(1 - 0.025 ** (1 / 30), 9);
});

test("a stratum with no events still widens a weighted rate", () => {
  const rate = weightedRate([
    { population: 900, sampled: 30, events: 0 },
    { population: 100, sampled: 20, events: 20 },
  ]);
  expect(rate).toMatchObject({ events: 20, n: 50, rate: 0.1, method: "weighted" });
  expect(rate.oneSidedUpper).toBeCloseTo(0.1 + 0.9 * (1 - 0.05 ** (1 / 30)), 9);
});

test("percentiles interpolate between ranks, and count repeats", () => {
  const histogram = [
    [100, 1],
    [9, 3],
    [20, 1],
  ];
  expect([0, 0.5, 0.625, 1].map((q) => percentile(histogram, q))).toEqual([9, 9, 14.5, 100]);
});

test("kappa is the agreement beyond chance, and undefined when both raters are constant", () => {
  expect(
    cohenKappa([
      [40, 10],
      [10, 40],
    ]),
  ).toBeCloseTo((0.8 - 0.5) / 0.5, 12);
  expect(
    cohenKappa([
      [5, 0],
      [0, 0],
    ]),
  ).toBeNull();
});

test("a score on a bin's edge belongs to the bin below", () => {
  expect(reliabilityCurve(forecasts([0, 0], [0.3, 0], [0.31, 1], [1, 1])).map(({ bin }) => bin)).toEqual([0, 2, 3, 9]);
});

test("ECE, Brier and AUROC honour weights and ties", () => {
  const rows = forecasts([0.2, 0, 3], [0.8, 0], [0.8, 1], [1, 1, 3]);
  expect(ece(reliabilityCurve(rows))).toBeCloseTo((3 * 0.2 + 2 * 0.3) / 8, 12);
  expect(brier(rows)).toBeCloseTo((3 * 0.04 + 0.64 + 0.04) / 8, 12);
  expect(auroc(rows)).toBeCloseTo(15.5 / 16, 12);
  expect(auroc(forecasts([0.4, 0]))).toBeNull();
});

test("Platt's fit on separable data reaches its smoothed targets", () => {
  const { slope, intercept } = fitPlatt(forecasts([0.1, 0], [0.1, 0], [0.9, 1], [0.9, 1]));
  // The targets are 1/4 and 3/4, so log odds of ln 9 become ln 3.
  expect(slope).toBeCloseTo(0.5, 6);
  expect(intercept).toBeCloseTo(0, 6);
});
