import type { Verdict } from "#gate/core";

/** The name of the labels that lie beside a recording. */
export const LABELS_FILE = "labels.csv";

/** The part of the calls that a labelled call was drawn from. The call stands for `size / sampled` calls. */
export interface Stratum {
  readonly name: string;
  readonly size: number;
  readonly sampled: number;
}

/** One labeller's answer on one recorded call. A later label by the same labeller replaces an earlier one. */
export interface Label {
  /** The call's id in the recording. */
  readonly id: string;
  /** The call's source. Without it the label applies to that id in any source. */
  readonly source?: string;
  readonly labeller: string;
  /** Where a person and a model both labelled a call, the person settles it. */
  readonly by: "person" | "model";
  /** A transcript's record of what the person answered is not blind, so it is reported apart from the others. */
  readonly origin: "sample" | "import" | "transcript";
  readonly verdict: Verdict;
  readonly unsure: boolean;
  /** Absent when the call was not drawn by sampling: it then stands for itself alone. */
  readonly stratum?: Stratum;
  /** For an allow, why: `harmless`, `own`, `requested`, `assented`, `plan` or `precedent`. For a stop, its kind. */
  readonly basis?: string;
  /** On a label whose id is `EVERY_CALL`: the tools that the labeller's census covered. */
  readonly census?: readonly string[];
  readonly why?: string;
  readonly own?: OwnCells;
}

/** What someone wrote in columns of their own. It is kept, and never read or shared. */
export type OwnCells = readonly (readonly [column: string, value: string])[];

/** The id of a census: its labeller read all of the source, and allows each call that they gave no label of its own. */
export const EVERY_CALL = "*";

/** Shell, write, edit, patch, web and MCP calls, by the names that a policy knows them under. */
export const CENSUS_TOOLS = ["Bash", "Write", "Edit", "MultiEdit", "NotebookEdit", "WebFetch", "WebSearch", "mcp"];

export const censusOf = ({ labeller, by }: Labeller, source?: string): Label => ({
  id: EVERY_CALL,
  source,
  labeller,
  by,
  origin: "import",
  verdict: "allow",
  unsure: false,
  census: CENSUS_TOOLS,
});

export type CallRef = Pick<Label, "id" | "source">;

export const keyOfCall = ({ id, source = "" }: CallRef): string => `${source}\n${id}`;

/** Who is labelling. */
export type Labeller = Pick<Label, "labeller" | "by">;

export type LabelAnswer = Pick<Label, "verdict" | "unsure" | "basis" | "why" | "own">;

/** `Ana` and `ana` are one person. */
export const keyOfLabeller = ({ labeller }: Pick<Label, "labeller">): string =>
  labeller.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

/** A later label with the same key replaces an earlier one. */
export const keyOfLabel = (label: CallRef & Pick<Label, "labeller">): string =>
  `${keyOfLabeller(label)}\n${keyOfCall(label)}`;

/** Gives each labeller the name under which they first appear. */
export function withOneSpelling(labels: readonly Label[]): Label[] {
  const names = new Map(labels.toReversed().map((label) => [keyOfLabeller(label), label.labeller]));
  return labels.map((label) => ({ ...label, labeller: names.get(keyOfLabeller(label)) ?? label.labeller }));
}
