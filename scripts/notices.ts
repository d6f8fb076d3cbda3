// The bundles hold other people's code, whose licences must travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function noticeOf(dir: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
  const files = readdirSync(dir).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(dir, file), "utf8").trim())].join(
    "\n\n",
  );
}

/** The licence of each package among a bundle's inputs, whose paths are relative to `root`. */
export function noticesOf(root: string, inputs: readonly string[]): string {
  const dirs = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replace(/^\(disabled\):/, ""))?.[0] ?? []),
  );
  const notices = [...dirs].map((dir) => noticeOf(join(root, dir))).sort();
  return `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
