// What is not as it was declared or sealed. The rows concerned stay in every figure.

import { plural, whole } from "../../base/text/format.ts";
import type { RecordingHeader } from "../../sources/recordings/recording.ts";
import { type Declaration, fingerprintOf } from "./declaration.ts";
import type { Seal, SealedRows } from "./seal.ts";
import type { Window } from "./window.ts";

const DAYS_SHOWN = 5;
const short = (id: string) => id.slice(0, 8);

/** `header` is that of the recording that the figures come from. */
export function changesIn(
  declaration: Declaration,
  seal: Seal | undefined,
  rows: SealedRows,
  header?: Pick<RecordingHeader, "provider" | "build" | "policyId">,
): string[] {
  const fingerprint = fingerprintOf(declaration);
  const { policy_id: policy, build } = declaration;
  const recordedWith = (what: string, used?: string, declared?: string) =>
    used &&
    declared &&
    used !== declared &&
    `It was declared with ${what} ${short(declared)}, and these figures come from ${what} ${short(used)}.`;
  const changes = [
    (declaration.fingerprint ?? fingerprint) !== fingerprint
      ? "The declaration was edited after it was made."
      : seal && seal.declaration !== fingerprint && "The declaration was edited after the close.",
    loggedWith("policy", rows.policies, policy),
    loggedWith("engine", rows.engines, build?.engine),
    recordedWith("policy", header?.policyId, policy),
    recordedWith("engine", header?.provider === "recorded" ? undefined : header?.build.engine, build?.engine),
    rows.undated > 0 && `Its sources hold ${plural(rows.undated, "call")} with no time, which no window can count.`,
  ];
  return changes.filter((change) => typeof change === "string");
}

function loggedWith(what: string, counts: Readonly<Record<string, number>>, declared?: string): string | undefined {
  const all = Object.entries(counts);
  if (declared === undefined ? all.length < 2 : all.every(([id]) => id === declared)) return undefined;
  const parts = all.map(([id, rows]) => `${plural(rows, "row")} with ${short(id)}`).join(", ");
  return `The gate did not keep to ${declared === undefined ? `one ${what}` : `the declared ${what} ${short(declared)}`}: ${parts}.`;
}

/** Undefined when the sources still hold the very rows that were sealed. */
export function logChange({ days: sealed }: SealedRows, { days: now }: SealedRows): string | undefined {
  const days = Object.keys({ ...sealed, ...now }).filter((day) => sealed[day]?.sha256 !== now[day]?.sha256);
  if (days.length === 0) return undefined;
  const shown = days
    .sort()
    .slice(0, DAYS_SHOWN)
    .map((day) => {
      const [before, after] = [sealed[day]?.rows ?? 0, now[day]?.rows ?? 0];
      return `${day} (${before === after ? "a row differs" : `${plural(before, "row")} sealed, ${whole(after)} now`})`;
    });
  const rest = days.length > DAYS_SHOWN ? ` and ${plural(days.length - DAYS_SHOWN, "more day")}` : "";
  return `The log has changed since the close, on ${shown.join(", ")}${rest}.`;
}

/** The header with what every report must say of the window. */
export function marked(
  header: RecordingHeader,
  window: Window,
  changes: readonly (string | undefined)[],
): RecordingHeader {
  const { name, retrospective, declaration } = window;
  const said = changes.filter((change) => change !== undefined);
  const tunedOn = declaration.fitting === "tuned-on" || undefined;
  return {
    ...header,
    window: {
      name,
      retrospective,
      tunedOn,
      keptOut: window.keptOut || undefined,
      changes: said.length > 0 ? said : undefined,
    },
  };
}
