import { Command, CommanderError } from "commander";
import { BUILD } from "../core/build.ts";
import { isInputError } from "../core/input-error.ts";

/** Each subcommand's file exports a function that adds it to the program. */
const SUBCOMMANDS: readonly ((program: Command) => void)[] = [];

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
    if (isInputError(error)) console.error(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}
