import { stringify } from "csv-stringify/sync";
import { attempt, type Verdict } from "#gate/core";
import { type CsvRow, parseCsv } from "../base/files/csv.ts";
import { keyOf } from "../base/files/key.ts";
import { Problems, quoted } from "../base/files/problems.ts";
import type { OwnCells } from "./label.ts";

export type Cell = string | number | undefined;

/** What a spreadsheet would take for a formula, or for the mark that says "this is text". */
const LIKE_A_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|['\t\r])/;

/** CSV that a spreadsheet shows as written. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  const asText = (cell: string) => (LIKE_A_FORMULA.test(cell) ? `'${cell}` : cell);
  // A spreadsheet set to another locale also splits on semicolons and tabs.
  return stringify([...rows], { cast: { string: asText }, quoted_match: /[;\t|]/ });
}

/** Undoes the mark that `csvText` adds. */
export function plain(cell: string | undefined): string | undefined {
  return cell?.startsWith("'") && LIKE_A_FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** Whether the text is CSV with labels by this key. */
export const holdsColumns = (text: string, key: "id" | "item"): boolean =>
  attempt(() => parseCsv(text, "", [key, "label"], new Problems(""))) !== undefined;

/** The cells of the columns that someone added. Undefined when there is none. */
export function ownCells({ written }: CsvRow, known: readonly string[]): OwnCells | undefined {
  const own = written.flatMap(([name, value], at): [string, string][] =>
    known.includes(keyOf(name)) || name + value === "" ? [] : [[plain(name) || `column ${at + 1}`, plain(value) ?? ""]],
  );
  return own.length > 0 ? own : undefined;
}

const YES = /^(?:1(?:[.,]0+)?(?:e\+0+)?|true|yes|y|x|\?|unsure)$/i;
const NO = /^(?:0(?:[.,]0+)?(?:e\+0+)?|false|no|n|-)$/i;

/** A row's `label` and `unsure`. Undefined when it is unlabelled or wrong; what is wrong goes to `problems`. */
export function answerIn(
  { line, cells }: CsvRow,
  problems: Problems,
): { verdict: Verdict; unsure: boolean } | undefined {
  const { label, unsure = "no" } = cells;
  if (!YES.test(unsure) && !NO.test(unsure)) problems.add(line, `unsure is ${quoted(unsure)}. Use yes or no.`);
  if (label === undefined) return undefined;
  const [, word, doubt] = /^(allow|ask|deny)\s*(?:(\?)|\.)?$/.exec(label.normalize("NFKC").toLowerCase()) ?? [];
  if (word) return { verdict: word as Verdict, unsure: doubt !== undefined || YES.test(unsure) };
  problems.add(line, `label is ${quoted(label)}. Use allow, ask or deny.`);
  return undefined;
}
