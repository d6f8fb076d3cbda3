// The installed gate is a copy, so that it outlasts the checkout or package that it came from.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { replaceFile } from "../../state/files.ts";
import { bundleDir } from "./launch.ts";

/** The built gate that is running now. */
const OWN_DIR = import.meta.dirname;

/** The files of the running gate that the home lacks, or holds in another version. */
export function staleParts(home: string): string[] {
  return readdirSync(OWN_DIR, { recursive: true, encoding: "utf8" })
    .filter((name) => !name.endsWith(".tmp") && statSync(join(OWN_DIR, name)).isFile())
    .filter(
      (name) => !attempt(() => readFileSync(join(bundleDir(home), name)).equals(readFileSync(join(OWN_DIR, name)))),
    );
}

/** File by file, so that a hook that starts meanwhile always finds a launcher. Returns whether anything changed. */
export function installBundle(home: string): boolean {
  const stale = staleParts(home);
  for (const name of stale)
    replaceFile(join(bundleDir(home), name), readFileSync(join(OWN_DIR, name)), { durable: true });
  return stale.length > 0;
}
