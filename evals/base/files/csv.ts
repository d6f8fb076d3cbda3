import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "#gate/core";
import { keyOf } from "./key.ts";
import { Problems } from "./problems.ts";

export interface CsvRow {
  /** Where the row starts, counting from 1. */
  readonly line: number;
  /** Trimmed, by column name in `snake_case`. An empty cell is absent. */
  readonly cells: Readonly<Record<string, string | undefined>>;
  /** Every cell, under its column's name as it was written. */
  readonly written: readonly (readonly [name: string, value: string])[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_LINES = 30;

/**
 * Reads CSV as people save it: any line ending, commas, semicolons, tabs or bars, a header in any letter case, stray
 * spaces, blank rows, and titles above the header, which is the first line that names every `required` column.
 * Give `problems` to have malformed rows reported together with the caller's own findings.
 */
export function parseCsv(text: string, path: string, required: readonly string[], problems?: Problems): CsvRow[] {
  const lines = text.split(/\r\n?|\n/);
  const { index, delimiter, names } = findHeader(lines, path, required);
  const columns = names.map(keyOf);
  const found = problems ?? new Problems(path);
  for (const name of new Set(columns.filter((name, at) => name !== "" && columns.indexOf(name) !== at))) {
    found.add(index + 1, `two columns are named ${name}. Keep one.`);
  }
  const rows: CsvRow[] = [];
  let nextLine = index + 2;
  const take = (record: string[]) => {
    const line = nextLine;
    nextLine += record.join("").split("\n").length;
    const values = record.map((cell) => cell.trim());
    if (
      values.every((value) => value === "") ||
      required.every((name) => keyOf(values[columns.indexOf(name)] ?? "") === name)
    ) {
      return null;
    }
    if (values.slice(columns.length).some((value) => value !== "")) {
      found.add(
        line,
        `${values.length} cells under ${columns.length} columns. Quote each cell that holds ${JSON.stringify(delimiter)}.`,
      );
    } else {
      rows.push({
        line,
        cells: Object.fromEntries(columns.flatMap((name, at) => (values[at] ? [[name, values[at]]] : []))),
        written: names.map((name, at) => [name.trim(), values[at] ?? ""]),
      });
    }
    return null;
  };
  try {
    parse(lines.slice(index + 1).join("\n"), { ...optionsFor(delimiter), on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const unclosed = error.code === "CSV_QUOTE_NOT_CLOSED";
    found.add(
      nextLine,
      `${unclosed ? "a quoted cell is never closed" : "a quoted cell is malformed"}. Inside quotes, write " as "".`,
    );
  }
  if (!problems) found.throwIfAny();
  return rows;
}

/** Quotes inside an unquoted cell stay as typed, as in `git commit -m "fix"`. */
const optionsFor = (delimiter: string) => ({
  delimiter,
  record_delimiter: "\n",
  relax_column_count: true,
  relax_quotes: true,
  // The library would trim a tab that opens an empty cell.
  trim: delimiter !== "\t",
});

function findHeader(lines: readonly string[], path: string, required: readonly string[]) {
  let nearest = { index: 0, missing: required };
  for (const [index, line] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    for (const delimiter of DELIMITERS.filter((one, at) => at === 0 || line.includes(one))) {
      const names = line.replaceAll('"', "").split(delimiter);
      const columns = names.map(keyOf);
      const missing = required.filter((name) => !columns.includes(name));
      if (missing.length === 0) return { index, delimiter, names: namesIn(line, delimiter) ?? names };
      if (missing.length < nearest.missing.length) nearest = { index, missing };
    }
  }
  throw new InputError(`${path}:${nearest.index + 1}: the header has no column named ${nearest.missing.join(" or ")}.`);
}

/** A quoted column name may itself hold the delimiter. */
function namesIn(header: string, delimiter: string): string[] | undefined {
  return parse(header, { ...optionsFor(delimiter), skip_records_with_error: true })[0];
}
