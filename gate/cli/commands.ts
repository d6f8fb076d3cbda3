import { Command, CommanderError } from "commander";
import { BUILD } from "../core/build.ts";
import { isInputError } from "../core/input-error.ts";
import { printable } from "../core/redact.ts";
import { addApprove } from "./approve.ts";
import { addAudit } from "./audit.ts";
import { addCheck } from "./check.ts";
import { addDoctor } from "./doctor.ts";
import { addHook } from "./hook.ts";
import { addInit } from "./init.ts";
import { addMcp } from "./mcp.ts";
import { addUninstall } from "./uninstall.ts";

/** Each subcommand's file exports a function that adds it to the program. */
const SUBCOMMANDS: readonly ((program: Command) => void)[] = [
  addInit,
  addDoctor,
  addUninstall,
  addCheck,
  addAudit,
  addApprove,
  addMcp,
  addHook,
];

export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command("wicket")
    .description("A permission gate for coding agents' tool calls.")
    .version(BUILD.version)
    .enablePositionalOptions()
    .exitOverride();
  for (const add of SUBCOMMANDS) add(program);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    // A full disk or a missing folder is no fault in the code, so it gets no stack trace either.
    const isExpected = isInputError(error) || (error instanceof Error && "syscall" in error);
    if (isExpected) console.error(error.message.split("\n").map(printable).join("\n"));
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}
