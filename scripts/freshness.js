// Plain JavaScript, so that finding the build fresh costs no compiler start.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

/** What the last build of a target recorded; undefined before the first. */
export function stampOf(target) {
  try {
    return JSON.parse(readFileSync(join(ROOT, "dist/stamps", `${target}.json`), "utf8"));
  } catch {
    return undefined;
  }
}

/** The change time, which a restored file cannot set back. */
const changedMs = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.ctimeMs;

function isFresh(target) {
  const stamp = stampOf(target);
  return stamp?.inputs.every((path) => changedMs(path) < stamp.startedMs) && stamp.outputs.every(changedMs);
}

/** Builds those targets whose sources have changed, writing only to stderr. Returns the ones that failed. */
export async function refresh(targets) {
  const stale = targets.filter((target) => !isFresh(target));
  if (stale.length === 0) return [];
  const { spawnSync } = await import("node:child_process");
  const startedMs = Date.now();
  spawnSync(process.execPath, ["--import", "tsx", "scripts/build.ts", ...stale], {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
  });
  return stale.filter((target) => !(stampOf(target)?.startedMs >= startedMs));
}
