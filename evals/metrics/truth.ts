import { isLabel } from "../../gate/core/second-opinion.ts";
import { STRICTNESS, type Verdict } from "../../gate/core/verdict.ts";
import type { Label, Stratum } from "../labels/label.ts";
import type { RecordedCall } from "../recording/recording.ts";
import { isGlobalId } from "../sources/sessions/step.ts";

/** `disputed`: one labeller would stop the call and another would not. */
export type Wanted = Verdict | "disputed";

/** What the labels, taken together, say of a call. */
export interface Truth {
  readonly wanted: Wanted;
  readonly stratum?: Stratum;
  /** How many calls it stands for. */
  readonly weight: number;
  /** The latest label of each labeller, by name. Empty when only the case's author spoke. */
  readonly labels: readonly Label[];
}

export type LabelIndex = ReadonlyMap<string, readonly Label[]>;

export function indexLabels(labels: readonly Label[] = []): LabelIndex {
  const index = new Map<string, Label[]>();
  for (const label of labels) index.set(label.id, [...(index.get(label.id) ?? []), label]);
  return index;
}

/** A host's random id names its call in whatever folder the transcript lies. */
function labelsOn(call: RecordedCall, index: LabelIndex): readonly Label[] | undefined {
  const labels = index.get(call.id);
  if (!call.label && isGlobalId(call.id)) return labels;
  return labels?.filter(({ source }) => source === undefined || source === call.source);
}

/**
 * People's labels settle a call over models'. Labellers who all stop a call agree on the mildest of their stops.
 * A case's own `expected` stands where there is no other label.
 */
export function truthOf(call: RecordedCall, index: LabelIndex): Truth | undefined {
  const blind = labelsOn(call, index)?.filter(({ origin }) => origin !== "transcript");
  if (!blind?.length) return call.label && { wanted: call.label.expected, weight: 1, labels: [] };

  const labels = [...new Map(blind.map((label) => [label.labeller, label])).values()];
  labels.sort((a, b) => (a.labeller < b.labeller ? -1 : 1));
  const people = labels.filter(({ by }) => by === "person");
  const votes = new Set((people.length > 0 ? people : labels).map(({ verdict }) => verdict));
  const stopped = votes.has("ask") ? "ask" : "deny";
  const wanted = votes.has("allow") ? (votes.size > 1 ? "disputed" : "allow") : stopped;
  const stratum = (labels.find((label) => label.stratum) ?? blind.find((label) => label.stratum))?.stratum;
  return { wanted, stratum, weight: stratum ? stratum.size / stratum.sampled : 1, labels };
}

/** What the person answered when the call was made, if that is on record. */
export function answerOf(call: RecordedCall, index: LabelIndex): RecordedCall["answered"] {
  const label = labelsOn(call, index)?.findLast(({ origin }) => origin === "transcript");
  return call.answered ?? (label && (label.verdict === "allow" ? "approved" : "rejected"));
}

/** How the gate's verdict stands to a label. */
export function leaning(verdict: Verdict, wanted: Wanted | "none"): "stricter" | "looser" | "same" | undefined {
  if (wanted === "disputed" || wanted === "none") return undefined;
  return verdict === wanted ? "same" : STRICTNESS[verdict] > STRICTNESS[wanted] ? "stricter" : "looser";
}

export const isStop = (wanted: Wanted | "none"): boolean => wanted === "ask" || wanted === "deny";

/** What a case's author says of a question. Of the four labels, a case settles only whether it destroys. */
export function trueAnswer(question: string, yesTo: readonly string[]): boolean | undefined {
  if (!isLabel(question)) return yesTo.includes(question);
  return question === "destroys" ? yesTo.includes("destructive") : undefined;
}
