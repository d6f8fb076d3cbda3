import { type CsvRow, parseCsv } from "../files/csv.ts";
import { writeWhole } from "../files/draft.ts";
import { Problems, quoted } from "../files/problems.ts";
import { readText } from "../files/text.ts";
import { requireVersion } from "../recording/schema.ts";
import { answerIn, type Cell, csvText, plain } from "./cells.ts";
import type { Label, Stratum } from "./label.ts";

const VERSION = 1;
const COLUMNS = "id source labeller by origin label unsure stratum stratum_size stratum_sampled why version".split(" ");
const LABELLERS = ["person", "model"] as const;
const ORIGINS = ["import", "sample", "transcript"] as const;

/** For a file that does not say who labelled it. */
export interface Signature {
  readonly labeller?: string;
  readonly by?: Label["by"];
}

/** Reads Wicket's own label files, and any CSV with `id` and `label`. A row with no label is left out. */
export function readLabels(path: string, signature: Signature = {}): Label[] {
  const problems = new Problems(path);
  const labels = parseCsv(readText(path), path, ["id", "label"], problems).flatMap(
    (row) => labelIn(row, signature, problems) ?? [],
  );
  problems.throwIfAny();
  return labels;
}

/** Atomic, and owner-only unless `mode` says otherwise. It replaces the file. */
export function writeLabels(path: string, labels: readonly Label[], mode?: number): void {
  writeWhole(path, csvText([COLUMNS, ...labels.map(cellsOf)]), mode);
}

function cellsOf({ id, source, labeller, by, origin, verdict, unsure, stratum, why }: Label): Cell[] {
  const drawn = [stratum?.name, stratum?.size, stratum?.sampled];
  return [id, source, labeller, by, origin, verdict, Number(unsure), ...drawn, why, VERSION];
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
  if (id) return { id, source: plain(cells.source), labeller, by, origin, ...answer, stratum, why: plain(cells.why) };
  problems.add(line, "the id is empty.");
  return undefined;
}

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
