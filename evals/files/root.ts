import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

const packageAround = (dir: string): string =>
  existsSync(join(dir, "package.json")) || dirname(dir) === dir ? dir : packageAround(dirname(dir));

/** The folder that holds datasets/ and out/, whether this runs from source or from dist/. */
export const ROOT = packageAround(import.meta.dirname);
