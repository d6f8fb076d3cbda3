import { z } from "zod";
import { InputError } from "../../gate/core/input-error.ts";
import { VERDICTS } from "../../gate/core/verdict.ts";
import { fieldsOf } from "../../gate/hosts/transcripts/record.ts";
import { bump, rowsOf } from "../metrics/counter.ts";
import { runSchema } from "../metrics/schema.ts";
import { type Keys, newTally, SCORE_UNITS, SPLITS, TABLE_NAMES, type Tables, type Tally } from "../metrics/tally.ts";
import { requireVersion } from "../recording/schema.ts";

export const AGGREGATES_FORMAT = "wicket-aggregates";

/** An anonymised tally, and the digests of the recordings in it, by which a merge knows that it has one twice. */
export interface Aggregates {
  readonly parts: readonly string[];
  readonly tally: Tally;
}

const name = z.string();
const flag = z.boolean();
const size = z.number().positive();
const score = z.int().min(0).max(SCORE_UNITS);
const verdict = z.enum(VERDICTS);
const wanted = z.enum([...VERDICTS, "disputed"]);
const source = z.enum(["ungated", "rule", "score", "confirmed", "floor", "failure", "external"]);

const KEYS: { readonly [Name in keyof Keys]: z.ZodType<Keys[Name]> } = {
  totals: z.tuple([z.enum(["ungated", "unattended", "unpriced", "cost"])]),
  sessions: z.tuple([z.enum([...VERDICTS, "unsure", "sent"]), name]),
  groups: z.tuple([z.enum(["tool", "day", "source", "host", "kind"]), verdict, wanted.or(z.literal("none")), name]),
  causes: z.tuple([source, name, verdict]),
  failures: z.tuple([name]),
  latency: z.tuple([source.or(z.literal("model")), z.number().nonnegative()]),
  answers: z.tuple([z.enum(["approved", "rejected"]), verdict]),
  judged: z.tuple([wanted, verdict, flag, size, size]),
  needless: z.tuple([name, size, size]),
  pairs: z.tuple([flag, name]),
  scores: z.tuple([name, flag, size, size, score]),
  mentions: z.tuple([wanted, score]),
  labellers: z.tuple([name, z.enum(["person", "model"]), verdict, verdict]),
  agreement: z.tuple([name, name, verdict, verdict]),
};

const fileSchema = z.object({
  parts: z.array(name).min(1),
  runs: z.array(runSchema).min(1),
  splits: z.record(z.enum(SPLITS), z.record(name, z.unknown())),
});

export function serialiseAggregates({ parts, tally }: Aggregates): string {
  const rows = (tables: Tables) =>
    Object.fromEntries(TABLE_NAMES.map((table) => [table, rowsOf<Keys[typeof table]>(tables[table])]));
  const splits = Object.fromEntries(SPLITS.map((split) => [split, rows(tally.splits[split].tables)]));
  return `${JSON.stringify({ format: AGGREGATES_FORMAT, version: 1, parts: parts.toSorted(), runs: tally.runs, splits })}\n`;
}

/** `json` is the parsed content of the file at `path`. */
export function parseAggregates(json: unknown, path: string): Aggregates {
  requireVersion(fieldsOf(json).version, 1, path, "export");
  const checked = <T>(schema: z.ZodType<T>, value: unknown, ...within: string[]): T => {
    const { data, error } = schema.safeParse(value);
    if (!error) return data;
    const faults = error.issues
      .slice(0, 10)
      .map((issue) => `${path}: ${[...within, ...issue.path].join(".")}: ${issue.message}.`);
    throw new InputError([...faults, `${path}: the export is damaged. Export it again.`].join("\n"));
  };
  const { parts, runs, splits } = checked(fileSchema, json);
  const tally = newTally(runs);
  for (const split of SPLITS) {
    const fill = <Name extends keyof Keys>(table: Name) => {
      const key: z.ZodType<Keys[Name]> = KEYS[table];
      const rows = checked(
        z.array(z.tuple([z.unknown(), z.int().nonnegative()])),
        splits[split][table],
        "splits",
        split,
        table,
      );
      rows.forEach(([given, count], at) => {
        bump<Keys[Name]>(
          tally.splits[split].tables[table],
          checked(key, given, "splits", split, table, `${at}`),
          count,
        );
      });
    };
    TABLE_NAMES.forEach(fill);
  }
  return { parts, tally };
}
