import * as z from "zod";
import { fieldsOf, InputError, parseJson } from "#gate/core";
import { writeWhole } from "../base/files/draft.ts";
import { requireVersion } from "../base/files/problems.ts";
import { readText } from "../base/files/text.ts";
import type { Sample } from "./sample.ts";
import { VIEW_FIELDS } from "./view.ts";

const FORMAT = "wicket-sample";
const VERSION = 1;
const MAX_SAMPLE_MB = 500;

const count = z.int().min(0);
const SAMPLE = z.object({
  plan: z.object({ seed: z.string(), stops: count.optional(), closest: count, random: count }),
  items: z.array(
    z.object({
      item: z.string(),
      id: z.string(),
      source: z.string(),
      stratum: z.object({ name: z.string(), size: count, sampled: count }),
      view: z.record(z.enum(VIEW_FIELDS), z.string()),
    }),
  ),
});

export function writeSample(path: string, sample: Sample): void {
  writeWhole(path, `${JSON.stringify({ format: FORMAT, version: VERSION, ...sample })}\n`);
}

export function readSample(path: string): Sample {
  const file = fieldsOf(parseJson(readText(path, MAX_SAMPLE_MB)));
  if (file.format === FORMAT) requireVersion(file.version, VERSION, path, "sample");
  const { data } = SAMPLE.safeParse(file);
  if (data) return data;
  throw new InputError(`${path}: this sample is damaged. Remove it, and the same options will draw it again.`);
}
