import { statSync } from "node:fs";
import { z } from "zod";
import { type Fields, fieldsOf, InputError, VERDICTS } from "#gate/core";
import { writeWhole } from "../../base/files/draft.ts";
import { parseJsonLine } from "../../base/files/json-lines.ts";
import { requireVersion } from "../../base/files/problems.ts";
import { readText } from "../../base/files/text.ts";
import type { Shard } from "../../replay/shard.ts";
import { runSchema } from "../schema.ts";
import type { Split } from "../tally.ts";
import {
  addRows,
  newTally,
  rowsIn,
  SCORE_UNITS,
  SPLITS,
  TABLE_NAMES,
  type TableKeys,
  type Tally,
  TOTALS,
} from "../tally.ts";

const AGGREGATES_FORMAT = "wicket-aggregates";
const VERSION = 2;

export interface Aggregates {
  /** A hash of each session's first call, by which a merge knows that it was given the same calls twice. */
  readonly openings: readonly string[];
  readonly shard?: Shard;
  readonly tally: Tally;
}

const name = z.string();
const flag = z.boolean();
const size = z.number().positive();
const score = z.int().min(0).max(SCORE_UNITS);
const verdict = z.enum(VERDICTS);
const wanted = z.enum([...VERDICTS, "disputed"]);
const source = z.enum(["ungated", "rule", "score", "confirmed", "floor", "failure", "external"]);

const KEYS: { readonly [Name in keyof TableKeys]: z.ZodType<TableKeys[Name]> } = {
  totals: z.tuple([z.enum(TOTALS)]),
  sessions: z.tuple([z.enum([...VERDICTS, "unsure", "sent"]), name]),
  groups: z.tuple([z.enum(["tool", "day", "source", "host", "kind"]), verdict, wanted.or(z.literal("none")), name]),
  causes: z.tuple([source, name, verdict]),
  failures: z.tuple([name]),
  latency: z.tuple([source.or(z.literal("model")), z.number().nonnegative()]),
  answers: z.tuple([z.enum(["approved", "rejected"]), verdict]),
  judged: z.tuple([wanted, verdict, flag, size, size]),
  clusters: z.tuple([wanted.or(z.literal("none")), verdict, flag, name, name]),
  bases: z.tuple([wanted, verdict, name]),
  frontier: z.tuple([wanted, size, size, z.int().nonnegative()]),
  needless: z.tuple([name, size, size]),
  pairs: z.tuple([flag, name]),
  scores: z.tuple([name, flag, size, size, score]),
  mentions: z.tuple([wanted, score]),
  labellers: z.tuple([name, z.enum(["person", "model"]), verdict, verdict]),
  agreement: z.tuple([name, name, verdict, verdict]),
};

const rows = z.object(
  Object.fromEntries(TABLE_NAMES.map((table) => [table, z.array(z.tuple([KEYS[table], z.int().nonnegative()]))])),
);
const NOT_IN_VERSION_1 = { clusters: [], bases: [], frontier: [] };

const fileSchema = z.object({
  openings: z.array(name),
  shard: z.object({ index: z.int().positive(), count: z.int().positive().max(10_000) }).optional(),
  runs: z.array(runSchema).min(1),
  splits: z.record(z.enum(SPLITS), rows),
});

export function serialiseAggregates({ openings, shard, tally }: Aggregates): string {
  const tablesOf = (split: Split) => TABLE_NAMES.map((table) => [table, rowsIn(tally.splits[split].tables, table)]);
  const splits = Object.fromEntries(SPLITS.map((split) => [split, Object.fromEntries(tablesOf(split))]));
  return `${JSON.stringify({ format: AGGREGATES_FORMAT, version: VERSION, openings: openings.toSorted(), shard, runs: tally.runs, splits })}\n`;
}

/** Replaces an earlier export, but a slip of the hand must not put figures in place of a recording or labels. */
export function writeAggregates(path: string, aggregates: Aggregates): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isFile() && existing.size > 0 && !exportIn(path)) {
    throw new InputError(`${path}: this file exists and is not an export. Choose another name.`);
  }
  writeWhole(path, serialiseAggregates(aggregates));
}

function exportIn(path: string): Fields | undefined {
  const json = parseJsonLine(readText(path), 1)?.record;
  return json?.format === AGGREGATES_FORMAT ? json : undefined;
}

export function readAggregates(path: string): Aggregates {
  const json = exportIn(path);
  if (!json)
    throw new InputError(
      `${path}: this is not a whole export. Give an export, a recording (.jsonl) or the folder of a run.`,
    );
  if (json.version !== 1) requireVersion(json.version, VERSION, path, "export");
  else for (const split of Object.values(fieldsOf(json.splits))) Object.assign(fieldsOf(split), NOT_IN_VERSION_1);
  const { data, error } = fileSchema.safeParse(json);
  if (error) {
    const faults = error.issues.slice(0, 10).map((issue) => `${path}: ${issue.path.join(".")}: ${issue.message}.`);
    throw new InputError([...faults, `${path}: the export is damaged. Export it again.`].join("\n"));
  }
  const tally = newTally(data.runs);
  for (const split of SPLITS) {
    for (const table of TABLE_NAMES) addRows(tally.splits[split].tables, table, data.splits[split][table] ?? []);
  }
  return { openings: data.openings, shard: data.shard, tally };
}
