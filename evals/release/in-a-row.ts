import { plural } from "../base/text/format.ts";
import { judgeBar, lacking, type Measured, nameOfBar, worstOf } from "./bar.ts";
import type { CriterionOf } from "./criteria.ts";
import { countOver, type Recorded, type Sessions } from "./evidence.ts";
import { periodOf } from "./windows/period.ts";

/** The latest windows that were declared in advance, with none passed over: nobody picks the good ones. */
export function inARow({ count, each }: CriterionOf<"windows-in-a-row">, { sessions, open }: Recorded): Measured {
  const declared = sessions
    .flatMap((one) => (one.closed?.window.declaredInAdvance ? [{ ...one, closed: one.closed }] : []))
    .sort((a, b) => Date.parse(a.closed.seal.from) - Date.parse(b.closed.seal.from));
  const row = declared.slice(-count);
  const results = row.flatMap((one) => ofWindow(one, each));
  const [opensMs = 0, lastOpensMs = 0] = [row[0], row.at(-1)].map((one) => one && Date.parse(one.closed.seal.from));
  const skipped = open.filter(({ declaredInAdvance, declaration }) => {
    const { fromMs } = periodOf(declaration);
    return declaredInAdvance && fromMs >= opensMs && fromMs <= lastOpensMs;
  });
  const overlapping = row.filter(
    (one, at) => Date.parse(one.closed.seal.closedAt) > Date.parse(row[at + 1]?.closed.seal.from ?? ""),
  );
  const faults = [
    ...(row.length < count ? [lacking(`${plural(row.length, "closed window")} declared in advance, of ${count}`)] : []),
    ...results.filter(({ outcome }) => outcome !== "met"),
    ...skipped.map(({ name }) => lacking(`${name} was never closed`)),
    ...overlapping.map(({ name }) => lacking(`${name} was closed after the next had opened`)),
    ...(new Set(row.map(({ closed }) => closed.window.declaration.policy_id)).size > 1
      ? [lacking("their policies differ")]
      : []),
  ];
  const shown = faults.length > 0 ? faults : results;
  return { outcome: worstOf(faults), measured: shown.map(({ measured }) => measured).join("; ") };
}

function ofWindow(one: Sessions, bars: CriterionOf<"windows-in-a-row">["each"]): Measured[] {
  const { name, stale, closed } = one;
  if (stale) return [lacking(`${name} is stale: ${stale}`)];
  if (closed?.departures.length || closed?.window.retrospective)
    return [lacking(`${name} did not keep to its declaration`)];
  if (one.untuned.length < one.recording.calls.length) return [lacking(`${name} was tuned on`)];
  const { section } = countOver([one]);
  return bars.map((bar) => {
    const { outcome, measured } = judgeBar(bar, section);
    return { outcome, measured: `${name}, ${nameOfBar(bar).toLowerCase()} ${measured}` };
  });
}
