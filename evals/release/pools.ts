// Which sessions a bar is judged on. What was tuned on never counts, and public sessions never mix with the user's.
import { plural } from "../base/text/format.ts";
import { type Bar, judgeBar, lacking, type Measured } from "./bar.ts";
import type { JudgedOn } from "./criteria.ts";
import { type Counted, countOver, type Sessions } from "./evidence.ts";

export interface Pool {
  readonly name: string;
  readonly sessions: readonly Sessions[];
  readonly counted: Counted;
}

/** Each public window by itself, and the user's own together. There is always one, so that no bar goes unjudged. */
export function poolsOf(scope: JudgedOn, all: readonly Sessions[]): Pool[] {
  const inScope = all.filter(
    ({ recording, closed }) => scope !== "kept-out" || (closed?.window.keptOut ?? recording.header.window?.keptOut),
  );
  const usable = inScope.filter(({ untuned }) => untuned.length > 0);
  const own = usable.filter(({ closed }) => !closed?.window.isPublic);
  const groups = [...usable.filter((one) => !own.includes(one)).map((one) => [one]), ...(own.length > 0 ? [own] : [])];
  return (groups.length > 0 ? groups : [inScope]).map((sessions) => ({
    name: sessions.map(({ name }) => name).join(", ") || "the windows",
    sessions,
    counted: countOver(sessions, ({ untuned }) => untuned),
  }));
}

export function judgePool(bar: Bar, { sessions, counted }: Pool): Measured {
  if (sessions.length === 0) return lacking("there is no such closed window");
  const tuned = sessions.reduce((sum, { recording, untuned }) => sum + recording.calls.length - untuned.length, 0);
  if (tuned > 0 && sessions.every(({ untuned }) => untuned.length === 0))
    return lacking("every call was tuned on; judge it on later sessions");
  const result = judgeBar(bar, counted.section, counted.calls);
  const measured = `${result.measured}${tuned > 0 ? `; ${plural(tuned, "tuned-on call")} left out` : ""}`;
  const stale = sessions.filter((one) => one.stale).map(({ name }) => name);
  return stale.length > 0 ? lacking(`stale: ${stale.join(", ")}; as recorded, ${measured}`) : { ...result, measured };
}
