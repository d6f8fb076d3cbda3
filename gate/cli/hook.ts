import type { Command } from "commander";
import { DEFAULT_HOST, HOOK_HOSTS } from "../hosts/registry.ts";
import { homeOption, policyOption } from "./options.ts";

/** Only the help for these: main.ts runs them without loading commander. */
export function addHook(program: Command): void {
  program
    .command("hook")
    .description("answer one hook event on stdin")
    .option("--host <name>", `${HOOK_HOSTS.join(", ")} (default: ${DEFAULT_HOST.name})`)
    .option("--passive", "for prompt and outcome events: exit 0 even if the gate cannot start");
  program.command("decide").description("judge the PreToolUse event on stdin, and print the whole decision as JSON");
  for (const command of program.commands.slice(-2)) {
    command
      .option("--shadow", "log the verdict and tell the host nothing")
      .option("--auto-allow", "approve calls that only read or that stay inside the repository");
  }
  program.command("post").description("record the prompt or the call's outcome on stdin, silently");
  for (const command of program.commands.slice(-3)) command.addOption(homeOption()).addOption(policyOption());
}
