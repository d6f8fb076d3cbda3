import { CAPABILITY_QUESTIONS, logit, type Policy, sigmoid } from "#gate/core";

const UNMAPPED = { slope: 1, intercept: 0 };

/**
 * The policy with a new calibration, and its thresholds carried through the same maps so that its verdicts stay.
 * Where providers or questions share a threshold and their maps differ, the stricter value is taken.
 */
export function withCalibration(
  policy: Policy,
  calibration: Policy["calibration"],
  providers: readonly string[],
  risks: readonly string[],
): Policy {
  if (calibration === policy.calibration) return policy;
  const { thresholds } = policy;
  const carried = (threshold: number, question: string) =>
    providers.map((provider) => {
      const [from = UNMAPPED, to = UNMAPPED] = [policy.calibration, calibration].map(
        (maps) => maps[provider]?.[question],
      );
      if (from === to || from.slope === 0) return threshold;
      return roundedDown(sigmoid((to.slope * (logit(threshold) - from.intercept)) / from.slope + to.intercept));
    });
  const levelsOf = (question: string) => {
    const { ask = thresholds.ask, deny = thresholds.deny } = thresholds.questions[question] ?? {};
    const levels = { ask: Math.min(...carried(ask, question)), deny: Math.min(...carried(deny, question)) };
    return levels.ask === ask && levels.deny === deny ? undefined : levels;
  };
  const moved = risks.flatMap((question) => {
    const levels = levelsOf(question);
    return levels ? [[question, levels] as const] : [];
  });
  // One map for every risk moves the general thresholds. Otherwise each mapped question gets its own.
  const isGeneral =
    new Set(risks.map((question) => JSON.stringify(levelsOf(question)))).size === 1 &&
    Object.keys(thresholds.questions).length === 0;
  const own = isGeneral ? moved[0]?.[1] : { questions: { ...thresholds.questions, ...Object.fromEntries(moved) } };
  const ceilings = CAPABILITY_QUESTIONS.flatMap((question) => carried(thresholds.off_task_capability, question));
  return {
    ...policy,
    calibration,
    thresholds: {
      ...thresholds,
      ...own,
      authorized: Math.max(...carried(thresholds.authorized, "authorized")),
      off_task_capability: Math.min(...ceilings),
    },
  };
}

/** To four digits. A score that stood exactly on a threshold must still reach it. */
function roundedDown(value: number): number {
  if (value === 0) return 0;
  const scale = 10 ** (3 - Math.floor(Math.log10(value)));
  return Math.floor(value * scale * (1 - 1e-12)) / scale;
}
