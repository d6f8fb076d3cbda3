// When a window opens and closes. A day is one of the declared time zone, so it may have 23 or 25 hours.
import { DateTime, Info } from "luxon";
import type { Declaration } from "./declaration.ts";

/** From `fromMs` up to, but not at, `toMs`. */
export interface Period {
  readonly fromMs: number;
  readonly toMs: number;
}

type Rules = Pick<Declaration, "time_zone" | "from" | "to" | "days" | "calls">;

const DAY = /^\d{4}-\d\d-\d\d$/;

/** `local` and its like would mean another zone on another machine. */
export const isZone = (zone: string): boolean =>
  !/^(?:local|system|default)$/i.test(zone) && Info.normalizeZone(zone).isValid;

export const timeIn = (typed: string, zone: string): DateTime =>
  /^\d{4}-\d\d-\d\d/.test(typed) ? DateTime.fromISO(typed.replace(" ", "T"), { zone }) : DateTime.invalid("no day");

const at = (ms: number, zone: string) => DateTime.fromMillis(ms, { zone });

export const dayOf = (ms: number, zone: string): string => at(ms, zone).toFormat("yyyy-MM-dd");

export const shownTime = (ms: number, zone: string): string => `${at(ms, zone).toFormat("yyyy-MM-dd HH:mm")} ${zone}`;

export const nextMidnight = (ms: number, zone: string): number =>
  at(ms, zone).plus({ days: 1 }).startOf("day").toMillis();

/**
 * The rule that is met first closes the window. A count closes it at the end of the day on which it is reached,
 * so that nobody chooses the last call. Until then, with no other rule, `toMs` is infinite.
 */
export function periodOf(
  { time_zone: zone, from, to, days, calls }: Rules,
  callTimesMs: readonly number[] = [],
): Period {
  const opening = timeIn(from, zone);
  const lastMs = to === undefined ? undefined : timeIn(to, zone).toMillis();
  const reachedMs = calls === undefined ? undefined : callTimesMs.toSorted((a, b) => a - b)[calls - 1];
  const ends = [
    lastMs !== undefined && DAY.test(to ?? "") ? nextMidnight(lastMs, zone) : lastMs,
    days === undefined ? undefined : opening.plus({ days }).toMillis() || Infinity,
    reachedMs === undefined ? undefined : nextMidnight(reachedMs, zone),
  ];
  return { fromMs: opening.toMillis(), toMs: Math.min(...ends.map((end) => end ?? Infinity)) };
}
