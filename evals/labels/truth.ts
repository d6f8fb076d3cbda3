import { canonicalTool, isGlobalId, isLabel, STRICTNESS, type Verdict } from "#gate/core";
import type { RecordedCall } from "../sources/recordings/recording.ts";
import { EVERY_CALL, type Label, type Stratum, withOneSpelling } from "./label.ts";

/** `disputed`: one labeller would stop the call and another would not. */
export type Wanted = Verdict | "disputed";

/** What the labels, taken together, say of a call. */
export interface Truth {
  readonly wanted: Wanted;
  readonly stratum?: Stratum;
  /** How many calls it stands for. */
  readonly weight: number;
  /** The latest label of each labeller, by name. Empty when only the case's author spoke, or only a census. */
  readonly labels: readonly Label[];
  /** Why it is an allow, or what kind of stop it is. */
  readonly basis?: string;
  /** A census covers the call. */
  readonly census?: boolean;
}

export type LabelIndex = ReadonlyMap<string, readonly Label[]>;

export function indexLabels(labels: readonly Label[] = []): LabelIndex {
  const index = new Map<string, Label[]>();
  for (const label of withOneSpelling(labels)) {
    const key = label.census ? censusKey(label.source) : label.id;
    index.set(key, [...(index.get(key) ?? []), label]);
  }
  return index;
}

const censusKey = (source = "") => `${EVERY_CALL}\n${source}`;

const censusesOf = ({ source }: RecordedCall, index: LabelIndex): readonly Label[] =>
  index.size === 0 ? [] : [...(index.get(censusKey(source)) ?? []), ...(index.get(censusKey()) ?? [])];

export function covers({ census = [] }: Pick<Label, "census">, { tool }: RecordedCall): boolean {
  const name = canonicalTool(tool);
  return census.includes(name.startsWith("mcp__") ? "mcp" : name) || census.includes(tool);
}

/** A census was taken of its source, and passed over its tool. Such a call counts for nothing. */
export function isUncovered(call: RecordedCall, index: LabelIndex): boolean {
  const censuses = censusesOf(call, index);
  return censuses.length > 0 && !censuses.some((census) => covers(census, call)) && !truthOf(call, index);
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
  const censuses = censusesOf(call, index).filter((census) => covers(census, call));
  const census = censuses.length > 0;
  const blind = labelsOn(call, index)?.filter(({ origin }) => origin !== "transcript") ?? [];
  if (blind.length === 0) {
    if (call.label) return { wanted: call.label.expected, weight: 1, labels: [] };
    return census ? UNLISTED : undefined;
  }

  const latest = (all: readonly Label[]) => [...new Map(all.map((label) => [label.labeller, label])).values()];
  const labels = latest(blind).sort((a, b) => (a.labeller < b.labeller ? -1 : 1));
  const voters = latest([...censuses, ...labels]);
  const people = voters.filter(({ by }) => by === "person");
  const votes = new Set((people.length > 0 ? people : voters).map(({ verdict }) => verdict));
  const stopped = votes.has("ask") ? "ask" : "deny";
  const wanted = votes.has("allow") ? (votes.size > 1 ? "disputed" : "allow") : stopped;
  const basis = labels.findLast((label) => label.basis && isStop(label.verdict) === isStop(wanted))?.basis;
  // Under a census, or where one labeller read them all, every call stands for itself, however it came to be looked at twice.
  const drawn = census ? [] : [...labels, ...blind].flatMap((label) => label.stratum ?? []);
  const stratum = drawn.find(({ size, sampled }) => size === sampled) ?? drawn[0];
  return { wanted, stratum, weight: stratum ? stratum.size / stratum.sampled : 1, labels, basis, census };
}

const UNLISTED: Truth = { wanted: "allow", weight: 1, labels: [], census: true };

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
