import type { Rate } from "../stats/rate.ts";

/** Without `Intl`, whose first use costs more than the rest of a small report. */
export const whole = (count: number): string => String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;

/** A share in percentage points. One that is neither none nor all never prints as if it were. */
function points(share: number): string {
  const value = share * 100;
  if (value === 0 || value === 100) return String(value);
  if (value < 0.005) return "<0.01";
  return value > 99.95 ? ">99.9" : value.toFixed(value < 2 ? 2 : 1);
}

export const percent = (share: number): string => `${points(share)}%`;

/** A weighted rate is not the quotient of its counts, so it never stands beside them as if it were. */
export const countOf = ({ events, n, method }: Rate): string =>
  method === "weighted" ? `weighted, from ${whole(n)} labelled` : `${whole(events)} of ${whole(n)}`;

const withDoubt = (rate: Rate, doubt: string) =>
  rate.rate === null ? "no data" : `${percent(rate.rate)} (${doubt}) ${countOf(rate)}`;

export const intervalOf = ({ lower, upper }: Rate): string => `${points(lower)}–${points(upper)}`;

/** `1.50% (0.31–4.3) 3 of 200`. */
export const formatRate = (rate: Rate): string => withDoubt(rate, intervalOf(rate));

/** `0% (≤0.94%) 0 of 318`: the one-sided bound, for rates where only too much matters. */
export const formatBound = (rate: Rate): string => withDoubt(rate, `≤${percent(rate.oneSidedUpper)}`);

export const decimal = (value: number | null | undefined, digits = 3): string => value?.toFixed(digits) ?? "n/a";

export const threeDigits = (value: number): string =>
  value >= 1000 ? whole(value) : String(Number(value.toPrecision(3)));

export const pValue = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`);

/** Cuts between characters, never inside one. */
export function clip(text: string, width: number): string {
  const characters = [...text.slice(0, 2 * width + 2)];
  return characters.length <= width ? text : `${characters.slice(0, width - 1).join("")}…`;
}

/** Of a call too long for its line, the command that its reason names. */
export function gistOf(call: string, reason: string, width: number): string {
  const named = call.length > width && /^(?:Wicket: )?`(.+?)` would/.exec(reason)?.[1];
  return clip(named && !call.startsWith(named.slice(0, 20)) ? `… ${named}` : call, width);
}
