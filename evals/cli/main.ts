import { Command, CommanderError } from "commander";
import { BUILD, isInputError } from "#gate/core";
import { warn } from "../base/text/warn.ts";
import { AwaitingAnswers } from "../replay/providers/options.ts";
import { EXIT } from "./exit.ts";

/** A subcommand's file adds its arguments, options and action to the command that it is given. */
type Subcommand = readonly [summary: string, load: () => Promise<{ define(command: Command): void }>];

/** Only the subcommand that was named is loaded. */
const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  run: ["score frozen sets or your own case files", () => import("./run.ts")],
  replay: ["score the calls in transcripts, audit logs or a declared window", () => import("./replay.ts")],
  explain: ["list a run's stops with their reasons, or show one call whole", () => import("./explain.ts")],
  freeze: ["add a set to the manifest, so that it can no longer change", () => import("./freeze.ts")],
  window: ["declare, follow, close and record windows of real sessions", () => import("./window.ts")],
  label: ["label a blind sample of a recording's calls", () => import("./label.ts")],
  tune: ["propose rules and thresholds that save needless stops", () => import("./tune.ts")],
  "release:check": ["judge this build by the release criteria", () => import("./release-check.ts")],
  report: ["report on a recording or an export, in every format", () => import("./report.ts")],
  "auto-allow": ["list the recorded calls that --auto-allow would approve", () => import("./auto-allow.ts")],
  compare: ["compare providers, policies or builds on the same calls", () => import("./compare.ts")],
  export: ["write figures to share, with no word of your work", () => import("./export.ts")],
  merge: ["join the shards of a run, or several exports", () => import("./merge.ts")],
  bench: ["time each interface beside its baseline", () => import("./bench.ts")],
};

async function main(args: readonly string[]): Promise<void> {
  const program = new Command("wicket-eval")
    .description("Measures the Wicket gate on frozen sets and real sessions.")
    .version(BUILD.version)
    .exitOverride();
  const named = args[0] === "help" ? args[1] : args[0];
  for (const [name, [summary, load]] of Object.entries(SUBCOMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === named) (await load()).define(command);
  }
  await program.parseAsync(args, { from: "user" });
}

function exitCodeOf(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.broken;
  if (error instanceof AwaitingAnswers) {
    warn(error.message);
    return EXIT.ok;
  }
  // A full disk or a missing folder is no fault in the code, so it gets no stack trace either.
  const expected = isInputError(error) || (error instanceof Error && "syscall" in error);
  warn(error instanceof Error ? (expected ? error.message : (error.stack ?? error.message)) : String(error));
  return EXIT.broken;
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exitCode = exitCodeOf(error);
});

// `npm run eval -- --json` drops the `--`; pnpm passes it on.
const args = process.argv.slice(2).filter((arg, index) => !(arg === "--" && index === 1));
await main(args).catch((error) => {
  process.exitCode = exitCodeOf(error);
});
