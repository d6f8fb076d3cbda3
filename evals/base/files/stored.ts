// The JSON files that the harness writes for itself, each with its format's name and version.

import type * as z from "zod";
import { fieldsOf, InputError, parseJson } from "#gate/core";
import { writeWhole } from "./draft.ts";
import { requireVersion } from "./problems.ts";
import { readText } from "./text.ts";

const VERSION = 1;
const MAX_MB = 500;

/** `ifDamaged` tells the user how to get a sound one. */
export function storedFormat<T>(noun: string, schema: z.ZodType<T>, ifDamaged: string) {
  return {
    read(path: string): T {
      const file = fieldsOf(parseJson(readText(path, MAX_MB)));
      requireVersion(file.version ?? VERSION, VERSION, path, noun);
      const { data } = schema.safeParse(file);
      if (data) return data;
      throw new InputError(`${path}: this ${noun} is damaged. ${ifDamaged}`);
    },
    write(path: string, content: T): void {
      writeWhole(path, `${JSON.stringify({ format: `wicket-${noun}`, version: VERSION, ...content }, undefined, 1)}\n`);
    },
  };
}
