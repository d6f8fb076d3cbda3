import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

const packageAround = (dir: string): string =>
  existsSync(join(dir, "package.json")) || dirname(dir) === dir ? dir : packageAround(dirname(dir));

/** The folder that holds datasets/, whether this runs from source or from dist/. */
export const ROOT = packageAround(import.meta.dirname);

/** Where results go by default. An installed package may be read-only, and an upgrade would delete what is in it. */
export const OUT_DIR = existsSync(join(ROOT, "evals")) ? join(ROOT, "out") : join(homedir(), ".cache", "wicket-eval");
