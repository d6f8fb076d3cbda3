import { InputError, isGlobalId } from "#gate/core";
import { readText } from "../base/files/text.ts";
import { holdsColumns } from "./cells.ts";
import { disagreementsIn } from "./disagreements.ts";
import { readLabels, type Signature } from "./file.ts";
import { type LabelFolder, labelOn } from "./folder.ts";
import { keyOfLabel, type Label } from "./label.ts";
import { readSheet } from "./sheet.ts";
import { indexLabels } from "./truth.ts";

/** Whoever is at the keyboard, until they give a name. A login name would end up in shared reports. */
export const DEFAULT_LABELLER = "me";

export interface ImportCounts {
  readonly added: number;
  /** Labels on calls that the recording does not hold. */
  readonly unmatched: number;
}

/** Adds the labels of a filled-in sheet or of a label file. Importing twice adds nothing, and no label is ever removed. */
export async function importLabels(folder: LabelFolder, path: string, signature: Signature): Promise<ImportCounts> {
  const text = readText(path);
  const isLabelFile = holdsColumns(text, "id") && !holdsColumns(text, "item");
  const given = isLabelFile ? readLabels(path, signature) : await sheetLabels(folder, text, path, signature);
  if (given.length === 0) throw new InputError(`${path}: no row has a label. Fill in allow, ask or deny, and save it.`);
  const { labels, unmatched } = await onRecordedCalls(folder, given);
  if (labels.length === 0) throw new InputError(`${path}: none of these ids is a call of ${folder.recording}.`);

  let added = 0;
  folder.change((held) => {
    const fresh = freshAmong(labels, held, path, signature);
    added = fresh.length;
    return [...held, ...fresh];
  });
  return { added, unmatched };
}

function freshAmong(given: readonly Label[], all: readonly Label[], path: string, signature: Signature): Label[] {
  const latestOf = (labels: readonly Label[]) => new Map(labels.map((label) => [keyOfLabel(label), label]));
  const held = latestOf(all);
  const answerOf = (label?: Label) => label && [label.by, label.verdict, label.unsure, label.basis, label.why].join();
  const addsNotes = ({ own = [] }: Label, old?: Label) =>
    own.some(([, value]) => value !== "" && !old?.own?.some(([, kept]) => kept === value));
  const fresh = [...latestOf(given)].filter(
    ([key, label]) => answerOf(held.get(key)) !== answerOf(label) || addsNotes(label, held.get(key)),
  );
  const [changed] = fresh.filter(([key, { verdict }]) => (held.get(key)?.verdict ?? verdict) !== verdict);
  if (changed && signature.labeller === undefined) {
    const { labeller } = changed[1];
    throw new InputError(
      `${path}: this would change labels that "${labeller}" gave. Add --labeller with another name if it is someone else's work, or --labeller ${labeller} to correct them.`,
    );
  }
  return fresh.map(([, label]) => label);
}

async function sheetLabels(folder: LabelFolder, text: string, path: string, signature: Signature): Promise<Label[]> {
  const { labeller = DEFAULT_LABELLER, by = "person" } = signature;
  const items = [
    ...(await disagreementsIn(folder)).map(({ item }) => item),
    ...((await folder.savedSample())?.items ?? []),
  ];
  return readSheet(text, path, items).map(([item, answer]) => labelOn(item, { labeller, by }, answer));
}

/** Gives each label its call's source. Another source is no obstacle where the id alone names one call. */
async function onRecordedCalls(folder: LabelFolder, given: readonly Label[]) {
  const index = indexLabels(given);
  const sources = new Map<string, string[]>();
  await folder.scan(({ id, source }) => {
    if (index.has(id)) sources.set(id, [...(sources.get(id) ?? []), source]);
  });
  const placed = given.map((label) => {
    if (label.census) return [label];
    const all = sources.get(label.id) ?? [];
    const mayMove = label.source === undefined || (all.length === 1 && isGlobalId(label.id));
    return all.filter((source) => mayMove || source === label.source).map((source) => ({ ...label, source }));
  });
  return { labels: placed.flat(), unmatched: placed.filter((labels) => labels.length === 0).length };
}
