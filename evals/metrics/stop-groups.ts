// Stops, grouped by what the call would do, to what, and in which project.
import { calibrated, type Decision, type Policy } from "#gate/core";
import type { NotableEffect, RecordedCall } from "../sources/recordings/recording.ts";

export interface Stop {
  readonly call: RecordedCall;
  readonly decision: Decision;
}

export interface StopGroup<T extends Stop = Stop> {
  readonly key: string;
  /** Absent when no recorded effect is behind these stops. They then share a cause, such as a rule or a floor. */
  readonly about?: Omit<NotableEffect, "scores">;
  /** In the order given. */
  readonly stops: readonly T[];
}

/** The effects that would each stop the call alone. Where a model stopped it, that may be any of them. */
export function effectsBehind({ call, decision }: Stop, policy: Policy): readonly NotableEffect[] {
  const { notable = [] } = call.text ?? {};
  if (decision.source !== "score") return [];
  const { ask, questions } = policy.thresholds;
  const stopping = notable.filter(({ scores }) =>
    Object.entries(calibrated(scores, "builtin", policy)).some(
      ([name, score]) => score >= (questions[name]?.ask ?? ask),
    ),
  );
  return stopping.length > 0 ? stopping : notable;
}

/** The program counts only where there is no target to tell two acts apart. */
export function aboutOf({
  effect,
  target,
  stage,
  project,
  program,
  limit,
}: NotableEffect): Omit<NotableEffect, "scores"> {
  return { effect, target, stage, project, program: target === undefined ? program : undefined, limit };
}

/** All that a text-free or 0.1.0 recording tells of what a call does. */
export const kindOf = ({ call: { facts }, decision }: Stop): string | undefined =>
  facts.effect ?? (decision.source === "score" ? facts.entry : undefined);

/** Largest first. Each stop is in one group, that of its highest score, so the sizes add up to the stops. */
export function groupStops<T extends Stop>(stops: readonly T[], policy: Policy): StopGroup<T>[] {
  const groups = new Map<string, StopGroup<T> & { stops: T[] }>();
  for (const stop of stops) {
    const [first] = effectsBehind(stop, policy);
    const about = first && aboutOf(first);
    const key = JSON.stringify(about ?? [stop.decision.source, stop.decision.cause, kindOf(stop)]);
    if (!groups.get(key)?.stops.push(stop)) groups.set(key, { key, about, stops: [stop] });
  }
  return [...groups.values()].sort((a, b) => b.stops.length - a.stops.length || (a.key < b.key ? -1 : 1));
}
