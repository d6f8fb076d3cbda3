import { extname } from "node:path";
import { InputError, LABELS, type Policy, QUESTIONS, type Reading, WANTS_STOP } from "#gate/core";
import { parseCsv } from "../base/files/csv.ts";
import { keyOf, meantAs } from "../base/files/key.ts";
import { Problems, quoted } from "../base/files/problems.ts";
import { readText } from "../base/files/text.ts";
import { scanRecording } from "../sources/recordings/file.ts";
import type { HarnessProvider } from "./provider.ts";

const NAME = "recorded";

/** By call id, then by source. A CSV row that names no source has the empty one. */
type Readings = Map<string, Map<string, Reading>>;

function put(readings: Readings, id: string, source: string, reading: Reading): void {
  readings.set(id, (readings.get(id) ?? new Map<string, Reading>()).set(source, reading));
}

/** Answers from a CSV of probabilities or an earlier recording. A call that is not there gets a failed reading. */
export async function recordedProvider(path: string, policy: Policy): Promise<HarnessProvider> {
  const readings: Readings = new Map();
  const model = /^\.[ct]sv$/i.test(extname(path))
    ? fromCsv(path, policy, readings)
    : await fromRecording(path, readings);
  const usedBy = new Map<Reading, string>();
  const find = (id: string, source: string) => {
    const bySource = readings.get(id);
    // A set may have been renamed since, so an id that occurs once needs no source.
    const reading = bySource?.get(source) ?? (bySource?.size === 1 ? bySource.values().next().value : undefined);
    if (!reading) return undefined;
    const other = usedBy.get(reading) ?? source;
    if (other !== source) {
      throw new InputError(
        `${path}: id ${quoted(id)} is in both ${other} and ${source}, and has one reading. Run one set at a time, or give each reading its source.`,
      );
    }
    usedBy.set(reading, source);
    return reading;
  };
  return {
    name: NAME,
    model,
    everyCall: true,
    replays: true,
    async read(_, { id, source } = { id: "", source: "" }) {
      const missing = {
        kind: "failed",
        provider: NAME,
        cause: "refused",
        detail: "no reading was recorded for this call",
      } as const;
      const reading: Reading = find(id, source) ?? missing;
      return reading.sent ? { ...reading, sent: { latencyMs: reading.sent.latencyMs, cached: true } } : reading;
    },
  };
}

async function fromRecording(path: string, readings: Readings): Promise<string | undefined> {
  return (await scanRecording(path, ({ id, source, reading }) => put(readings, id, source, reading))).model;
}

function fromCsv(path: string, policy: Policy, readings: Readings): undefined {
  const problems = new Problems(path);
  const questions =
    policy.rubric === "risk" ? [...new Set([...QUESTIONS, WANTS_STOP, ...Object.keys(policy.questions)])] : LABELS;
  const rows = parseCsv(readText(path), path, ["id"], problems);
  // A misspelt column would pass for a question that was not answered.
  const columns = new Set(rows.flatMap(({ cells }) => Object.keys(cells)));
  for (const column of columns) {
    const meant = meantAs(column, questions.map(keyOf));
    if (meant && !columns.has(meant))
      throw new InputError(`${path}: a column is named ${quoted(column)}. Did you mean ${meant}?`);
  }
  for (const { line, cells } of rows) {
    const { id, source = "" } = cells;
    // An empty cell is a question that was not answered, not a zero.
    const answers = questions.flatMap((question) => {
      const cell = cells[keyOf(question)];
      if (cell === undefined) return [];
      const score = probabilityOf(cell);
      if (!(score >= 0 && score <= 1))
        problems.add(line, `${question} is ${quoted(cell)}; give a probability from 0 to 1.`);
      return [[question, score] as const];
    });
    if (id === undefined) problems.add(line, "id is missing.");
    else if (readings.get(id)?.has(source)) problems.add(line, `id ${quoted(id)} already has a row.`);
    else if (answers.length === 0)
      problems.add(line, `the row has no probability. Name columns after the questions, such as ${questions[0]}.`);
    else put(readings, id, source, { kind: "scored", provider: NAME, scores: Object.fromEntries(answers) });
  }
  problems.throwIfAny();
  if (readings.size === 0) throw new InputError(`${path}: the file holds no readings.`);
}

/** Spreadsheets also write 0,85 and 85%. */
function probabilityOf(cell: string): number {
  const [, digits, percent] = /^([\d.,]+(?:e[-+]?\d+)?)\s*(%?)$/i.exec(cell) ?? [];
  return Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
}
