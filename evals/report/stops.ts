// Why calls were stopped, in the words that the terminal and the page share.

import { printable } from "#gate/core";
import { actOf, argumentsOf } from "#gate/effects";
import type { RestsOn } from "#gate/engine";
import { decimal } from "../base/text/format.ts";
import { kindOf, type Stop, type StopGroup } from "../metrics/stop-groups.ts";
import type { RecordedCall } from "../sources/recordings/recording.ts";
import { causeOf } from "./figures.ts";

export const RESTS_ON: Readonly<Record<RestsOn["basis"], string>> = {
  limit: "You said",
  requested: "You asked",
  assented: "You agreed to",
  plan: "Your plan says",
  precedent: "This already ran",
  own: "The session made",
  approved: "You approved",
};

/** The hook's own line. Where none was recorded for this verdict, as in 0.1.0, what decided and what the call does. */
export function reasonFor({ call: { text }, decision }: Stop): string {
  const { verdict, probability } = decision;
  if (text?.reason && text.reasonFor === verdict) return text.reason;
  const odds = `${causeOf(decision)}${probability === undefined ? "" : ` ${decimal(probability, 2)}`}`;
  const effects = text?.effects.map((effect) => ` ${effect}.`).join("") ?? "";
  return `${verdict === "allow" ? "No objection" : "Stopped"} (${odds}).${effects}`;
}

/** The command, path or arguments, uncut. */
export function wholeCall({ tool, text }: RecordedCall): string {
  if (!text) return "";
  return (!text.input.omitted && argumentsOf({ tool, input: text.input }, text.input)) || text.summary;
}

/** As `printable`, but lines stay lines. */
export const printableLines = (text: string): string => text.replace(/[^\n\t]+/g, printable);

export function titleOfGroup({ about, stops: [first] }: StopGroup): string {
  if (!about)
    return first
      ? [causeOf(first.decision), kindOf(first) !== first.decision.cause && kindOf(first)].filter(Boolean).join(", ")
      : "";
  const { effect, target, program, stage, project, limit } = about;
  const object = target ?? program;
  const where = [stage, project].filter(Boolean).join(", ");
  return `${actOf(effect)}${object ? `: ${object}` : ""}${limit ? ", against your limit" : ""}${where && ` (${where})`}`;
}
