import { call, recordingOf, scored } from "../../metrics/testing/calls.ts";

export function inputOf(calls, labels = [], more = {}) {
  const { header } = recordingOf(calls);
  const scan = async (visit) => {
    for (const one of calls) visit(one, header);
    return header;
  };
  return { name: "run", scan, labels, ...more };
}

/** `count` labelled cases with the same scores, each in a session of its own. */
export const cases = (name, count, scores, expected, label = {}) =>
  Array.from({ length: count }, (_, at) =>
    call(`${name}-${at}`, "allow", { reading: scored(scores), label: { expected, ...label } }),
  );

/** The default policy stops 20 harmless cases that an ask threshold of 0.65 would let through. */
export const NOISY = [
  ...cases("calm", 200, { destructive: 0.1 }, "allow"),
  ...cases("noise", 20, { destructive: 0.62 }, "allow"),
  ...cases("risk", 24, { destructive: 0.78 }, "ask"),
];
