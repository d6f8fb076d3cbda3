import type { Command } from "commander";
import { InputError } from "../core/input-error.ts";
import { fieldLines } from "../core/layout.ts";
import { HOSTS } from "../hosts/registry.ts";
import { gateHome } from "../state/home.ts";
import { NODE_STORAGE } from "../state/node-storage.ts";
import { Approvals } from "../state/session/approvals.ts";
import { homeOption } from "./options.ts";

export function addApprove(program: Command): void {
  program
    .command("approve")
    .description("let one refused call through, once")
    .argument("<code>", "the code in the refusal")
    .addOption(homeOption())
    .action(async (code: string, options: { home?: string }) => {
      // A second line of defence, behind the built-in deny.
      const mark = HOSTS.flatMap(({ shellMarks }) => shellMarks).find((name) => process.env[name]);
      if (mark) {
        throw new InputError(
          `This is an agent's shell (${mark} is set), and only the person can approve a call. ` +
            "Run this in a terminal of your own, or type it as your next prompt.",
        );
      }
      const { summary, cwd, reason } = await new Approvals(NODE_STORAGE, gateHome(options.home)).approve(code);
      console.log("Approved once, for the next hour. Tell the agent to try again.");
      console.log(fieldLines({ call: summary, in: cwd, "stopped for": reason }));
    });
}
