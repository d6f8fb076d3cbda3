import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

const packageAround = (dir: string): string =>
  existsSync(join(dir, "package.json")) || dirname(dir) === dir ? dir : packageAround(dirname(dir));

/** The folder that holds datasets/, whether this runs from source or from dist/. */
export const ROOT = packageAround(import.meta.dirname);

/** An installed package may be read-only, and an upgrade would delete what is in it, so nothing is kept there. */
export const IS_INSTALLED = !existsSync(join(ROOT, "evals"));

/** Where results go by default. */
export const OUT_DIR = IS_INSTALLED ? join(homedir(), ".cache", "wicket-eval") : join(ROOT, "out");

/** What the user types before a subcommand, for the commands that messages suggest. */
export const PROGRAM = IS_INSTALLED ? "wicket-eval" : "pnpm";
export const RUN_SETS = IS_INSTALLED ? "wicket-eval run" : "pnpm eval";
