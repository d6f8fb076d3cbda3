import * as z from "zod";
import { storedFormat } from "../base/files/stored.ts";
import type { Sample } from "./sample.ts";
import { VIEW_FIELDS } from "./view.ts";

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

export const sampleFile = storedFormat<Sample>("sample", SAMPLE, "Remove it, and the same options will draw it again.");
