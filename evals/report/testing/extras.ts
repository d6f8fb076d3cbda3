/** What the release gate, the tuner and the benchmarks add to a report. */
export const EXTRAS = {
  release: {
    profile: "release",
    outcome: "missed",
    criteria: [
      { name: "Stop rate", outcome: "met", required: "at most 2%", measured: "1.2% (0.9–1.6) 120 of 10,000" },
      { name: "Deny rate", outcome: "missed", required: "at most 0.1%", measured: "0.40% (0.29–0.54) 40 of 10,000" },
      { name: "Agreed stops caught", outcome: "too-little-evidence", required: "at least 70%", measured: "2 of 2" },
    ],
  },
  frontier: [
    { setting: "ask at 0.8", stopRate: 0.004, missRate: 0.006, missUpper: 0.012 },
    { setting: "ask at 0.65", stopRate: 0.008, missRate: 0.002, missUpper: 0.007, mark: "recommended" },
    { setting: "ask at 0.55", stopRate: 0.012, missRate: 0.001, missUpper: 0.006, mark: "current" },
    { setting: "ask at 0.3", stopRate: 0.04, missRate: 0, missUpper: 0.004 },
  ],
  benchmarks: [{ name: "hook", value: 1.3, unit: "x", target: 1.45, baseline: "a script that only reads stdin" }],
};
