import { extname } from "node:path";
import { InputError } from "#gate/core";
import { parseJsonLine } from "../../base/files/json-lines.ts";
import type { Problems } from "../../base/files/problems.ts";

/** A set's cases as its file spells them, not yet checked. */
export interface Entries {
  readonly values: readonly unknown[];
  lineOf(index: number): number;
}

type Format = (text: string, problems: Problems) => Promise<Entries>;

const fromRows = <Row extends { line: number }>(rows: readonly Row[], contentOf: (row: Row) => unknown): Entries => ({
  values: rows.map(contentOf),
  lineOf: (index) => rows[index]?.line ?? 1,
});

const jsonLines: Format = async (text, problems) => {
  if (/^\s*\[\s*\{/.test(text)) return json(text, problems);
  const rows = text.split(/\r\n?|\n/).flatMap((line, index) => parseJsonLine(line, index + 1) ?? []);
  for (const { line, fault } of rows) if (fault) problems.add(line, `${fault}. Write one case on each line.`);
  return fromRows(
    rows.filter(({ record }) => record),
    ({ record }) => record,
  );
};

const csv: Format = async (text, problems) => {
  const { parseCsv } = await import("../../base/files/csv.ts");
  return fromRows(parseCsv(text, problems.path, ["id", "expected"], problems), ({ cells }) => cells);
};

const yaml: Format = async (text, problems) => (await import("./document.ts")).yamlEntries(text, problems);
const json: Format = async (text, problems) => (await import("./document.ts")).jsonEntries(text, problems);

const FORMATS: Readonly<Record<string, Format>> = {
  ".jsonl": jsonLines,
  ".ndjson": jsonLines,
  ".csv": csv,
  ".tsv": csv,
  ".yaml": yaml,
  ".yml": yaml,
  ".json": json,
};

export const isSetFile = (path: string): boolean => extname(path).toLowerCase() in FORMATS;

/** Splits the text of the file at `problems.path` into cases, in the format that its name gives. */
export function entriesOf(text: string, problems: Problems): Promise<Entries> {
  const format = FORMATS[extname(problems.path).toLowerCase()];
  if (!format)
    throw new InputError(`${problems.path}: a set's name must end in one of ${Object.keys(FORMATS).join(", ")}.`);
  return format(text, problems);
}
