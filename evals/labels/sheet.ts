import { existsSync, readFileSync } from "node:fs";
import { printable } from "#gate/core";
import { parseCsv } from "../base/files/csv.ts";
import { writeWhole } from "../base/files/draft.ts";
import { keyOf } from "../base/files/key.ts";
import { Problems, quoted } from "../base/files/problems.ts";
import { answerIn, csvText, ownCells, plain } from "./cells.ts";
import { COLUMNS } from "./file.ts";
import type { LabelAnswer } from "./label.ts";
import type { Item } from "./sample.ts";
import { VIEW_FIELDS } from "./view.ts";

/** Without it, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = "\ufeff";

const SHEET_COLUMNS = ["item", "label", "unsure", "basis", "why", ...VIEW_FIELDS];

const shown = (text: string) => text.split(/\r?\n/).map(printable).join("\n");

/** The blind sheet for a spreadsheet, with `label`, `unsure` and `why` left to fill in. */
export function sheetText(items: readonly Item[]): string {
  const rows = items.map(({ item, view }) => [item, "", "", "", ...VIEW_FIELDS.map((field) => shown(view[field]))]);
  return BYTE_ORDER_MARK + csvText([["item", "label", "unsure", "why", ...VIEW_FIELDS], ...rows]);
}

/** Writes `pathOf("")`, or `pathOf("-2")` and so on if another sheet is there: someone may be filling it in. */
export function writeSheet(items: readonly Item[], pathOf: (suffix: string) => string): string {
  const text = sheetText(items);
  for (let copy = 1; ; copy++) {
    const path = pathOf(copy === 1 ? "" : `-${copy}`);
    if (!existsSync(path)) writeWhole(path, text);
    else if (readFileSync(path, "utf8") !== text) continue;
    return path;
  }
}

/** The answers in a sheet that came back, in any order of rows and columns. Rows left empty are passed over. */
export function readSheet(text: string, path: string, items: readonly Item[]): [Item, LabelAnswer][] {
  const problems = new Problems(path);
  const named = new Map(items.map((item) => [item.item, item]));
  const answers = new Map<Item, LabelAnswer & { line: number }>();
  for (const row of parseCsv(text, path, ["item", "label"], problems)) {
    const { line, cells } = row;
    const answer = answerIn(row, problems);
    if (!answer) continue;
    const item = named.get(cells.item?.toLowerCase() ?? "");
    const earlier = item && answers.get(item);
    if (!item) problems.add(line, `item ${quoted(cells.item ?? "")} is not in this recording's sample.`);
    else if (earlier && earlier.verdict !== answer.verdict) {
      problems.add(
        line,
        `${item.item} is labelled ${answer.verdict} here and ${earlier.verdict} on line ${earlier.line}.`,
      );
    } else {
      // A label file has columns of its own, whose names these must not take.
      const own = ownCells(row, SHEET_COLUMNS)?.map(
        ([name, value]) => [[...COLUMNS, "labeler"].includes(keyOf(name)) ? `sheet ${name}` : name, value] as const,
      );
      answers.set(item, { ...answer, basis: plain(cells.basis)?.toLowerCase(), why: plain(cells.why), own, line });
    }
  }
  problems.throwIfAny();
  return [...answers].map(([item, { line, ...answer }]) => [item, answer]);
}
