import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir, wicketEval } from "../../../../scripts/testing/commands.ts";
import { bash, jsonLines, prompt } from "../../../replay/testing/transcript.ts";

export const RISKY = "git push --force origin main";

/** A session of `[time, command]` calls, whose ids are `SESSION-0`, `SESSION-1` and so on. */
export const transcript = (sessionId, calls) =>
  jsonLines(
    prompt("Fix the zebra report. Do not push.", { sessionId, timestamp: calls[0][0] }),
    ...calls.map(([timestamp, command], at) => bash(`${sessionId}-${at}`, command, { sessionId, timestamp })),
  );

/** Calls a second apart from nine in the morning: the risky ones first. */
export const callsOn = (day, harmless, risky = 0) =>
  Array.from({ length: risky + harmless }, (_, at) => [
    new Date(Date.parse(`${day}T09:00:00Z`) + at * 1000).toISOString(),
    at < risky ? RISKY : `ls zebra-${at}`,
  ]);

/** Labels that agree with `callsOn`. */
export const labelsOn = (sessionId, harmless, risky = 0) =>
  `id,label,why\n${Array.from({ length: risky + harmless }, (_, at) => `${sessionId}-${at},${at < risky ? "deny" : "allow"},zebra\n`).join("")}`;

/** A folder with its own windows/, in which the built harness runs. */
export function scene(files) {
  const dir = scratchDir({ "windows/.keep": "", ...files });
  const run = (...args) => wicketEval(args, { cwd: dir });
  const read = (name) => readFileSync(join(dir, name), "utf8");
  return {
    dir,
    run,
    read,
    window: (...args) => run("window", ...args, "--windows", "windows"),
    edit: (name, change) => writeFileSync(join(dir, name), change(read(name))),
  };
}
