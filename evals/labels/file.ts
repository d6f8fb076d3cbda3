import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { canonicalTool } from "#gate/core";
import { type CsvRow, parseCsv } from "../base/files/csv.ts";
import { rewriteInTurn, writeWhole } from "../base/files/draft.ts";
import { keyOf } from "../base/files/key.ts";
import { Problems, quoted, requireVersion } from "../base/files/problems.ts";
import { readText } from "../base/files/text.ts";
import { answerIn, type Cell, csvText, ownCells, plain } from "./cells.ts";
import { CENSUS_TOOLS, censusOf, EVERY_CALL, type Label, type OwnCells, type Stratum } from "./label.ts";

const VERSION = 1;
export const COLUMNS =
  "id source labeller by origin label unsure stratum stratum_size stratum_sampled why version basis census".split(" ");
const READ = [...COLUMNS, "labeler"];
const LABELLERS = ["person", "model"] as const;
const ORIGINS = ["import", "sample", "transcript"] as const;

/** For a file that does not say who labelled it. */
export interface Signature {
  readonly labeller?: string;
  readonly by?: Label["by"];
}

/** Reads Wicket's own label files, and any CSV with `id` and `label`. A row with no label is left out. */
export const readLabels = (path: string, signature: Signature = {}): Label[] => readRows(path, signature).labels;

function readRows(path: string, signature: Signature): { labels: Label[]; unlabelled: CsvRow[] } {
  const problems = new Problems(path);
  const rows = parseCsv(readText(path), path, ["id", "label"], problems);
  const labels = rows.flatMap((row) => labelIn(row, signature, problems) ?? []);
  problems.throwIfAny();
  // A file of Wicket's own, or one that speaks of sampling or a census, has said all that it covers.
  const saysExtent = rows.some(({ cells }) => cells.version) || labels.some((label) => label.stratum ?? label.census);
  const unlabelled = rows.filter(({ cells }) => cells.label === undefined);
  return { labels: saysExtent ? labels : [...censusBeside(path, labels), ...labels], unlabelled };
}

/** `NAME.labels.csv` is a census, by each of its labellers, of the transcripts in the folder `NAME` beside it. */
function censusBeside(path: string, labels: readonly Label[]): Label[] {
  const folder = path.replace(/\.labels\.csv$/i, "");
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const inside = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isFile());
  const sources = new Set([basename(realpathSync(folder)), ...inside.map(({ name }) => name)]);
  const labellers = new Map(labels.map((label) => [label.labeller, label]));
  return [...labellers.values()].flatMap((who) => Array.from(sources, (source) => censusOf(who, source)));
}

/** Atomic, and owner-only unless `mode` says otherwise. It replaces the file, and leaves out people's own columns. */
export function writeLabels(path: string, labels: readonly Label[], mode?: number): void {
  writeWhole(path, csvText([COLUMNS, ...labels.map(cellsOf)]), mode);
}

/** Edits the file as it stands, whoever else is saving. Columns and unlabelled rows that someone added stay. */
export function changeLabels(path: string, edit: (labels: Label[]) => readonly Label[]): void {
  rewriteInTurn(path, () => {
    const { labels, unlabelled } = existsSync(path) ? readRows(path, {}) : { labels: [], unlabelled: [] };
    const rows = [
      ...edit(labels).map((label) => ({ cells: cellsOf(label), own: label.own })),
      ...unlabelled.map((row) => ({ cells: COLUMNS.map((name) => plain(row.cells[name])), own: ownCells(row, READ) })),
    ];
    const columnKey = (name: string) => keyOf(name) || name;
    const added = new Map<string, string>();
    for (const [name] of rows.flatMap(({ own = [] }) => own))
      added.set(columnKey(name), added.get(columnKey(name)) ?? name);
    const ownOf = (own: OwnCells = []) => {
      const cells = new Map(own.map(([name, value]) => [columnKey(name), value]));
      return [...added.keys()].map((key) => cells.get(key));
    };
    return csvText([[...COLUMNS, ...added.values()], ...rows.map(({ cells, own }) => [...cells, ...ownOf(own)])]);
  });
}

function cellsOf(label: Label): Cell[] {
  const { id, source, labeller, by, origin, verdict, unsure, stratum, why, basis, census } = label;
  const drawn = [stratum?.name, stratum?.size, stratum?.sampled];
  return [id, source, labeller, by, origin, verdict, Number(unsure), ...drawn, why, VERSION, basis, census?.join(" ")];
}

function labelIn(row: CsvRow, signature: Signature, problems: Problems): Label | undefined {
  const { line, cells } = row;
  if (cells.version) requireVersion(Number(cells.version), VERSION, `${problems.path}:${line}`, "label file");
  const oneOf = <T extends string>(column: string, choices: readonly T[]) => {
    const choice = choices.find((one) => one === cells[column]?.toLowerCase());
    if (cells[column] && !choice)
      problems.add(line, `${column} is ${quoted(cells[column])}. Use ${choices.join(" or ")}.`);
    return choice;
  };
  const answer = answerIn(row, problems);
  if (!answer) return undefined;
  const labeller = plain(cells.labeller ?? cells.labeler) ?? signature.labeller ?? "imported";
  const by = oneOf("by", LABELLERS) ?? signature.by ?? (/^model(?![a-z])/i.test(labeller) ? "model" : "person");
  const origin = oneOf("origin", ORIGINS) ?? "import";
  const stratum = stratumIn(row, problems);
  const id = plain(cells.id);
  const census = id === EVERY_CALL ? (cells.census?.split(/[\s,;|]+/).map(censusName) ?? CENSUS_TOOLS) : undefined;
  if (census && answer.verdict !== "allow") problems.add(line, `the id ${id} marks a census, so its label is allow.`);
  const said = { ...answer, basis: plain(cells.basis)?.toLowerCase(), why: plain(cells.why), own: ownCells(row, READ) };
  if (id) return { id, source: plain(cells.source), labeller, by, origin, ...said, stratum, census };
  problems.add(line, "the id is empty.");
  return undefined;
}

const censusName = (tool: string) => (/^mcp$/i.test(tool) ? "mcp" : canonicalTool(tool));

function stratumIn({ line, cells }: CsvRow, problems: Problems): Stratum | undefined {
  const { stratum, stratum_size, stratum_sampled } = cells;
  if (stratum_size === undefined && stratum_sampled === undefined) return undefined;
  const [size, sampled] = [countIn(stratum_size), countIn(stratum_sampled)];
  if (sampled >= 1 && size >= sampled) return { name: plain(stratum) ?? "sample", size, sampled };
  problems.add(line, "stratum_size and stratum_sampled must be whole numbers from 1, and the size at least as large.");
  return undefined;
}

/** A whole number as a spreadsheet may show it: `10494`, `10,494`, `10494.0` or `1.0494E+04`. Otherwise NaN. */
function countIn(cell = ""): number {
  if (/^\d(?:\.\d+)?e\+?\d+$/i.test(cell) && Number.isSafeInteger(Number(cell))) return Number(cell);
  const whole = /^(\d+|\d{1,3}(?:[,.'\s]\d{3})+)(?:[.,]00?)?$/.exec(cell)?.[1];
  return whole ? Number(whole.replace(/\D/g, "")) : Number.NaN;
}
