import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { messageOf } from "../core/input-error.ts";
import type { McpOptions } from "../hosts/mcp/gate.ts";
import { gateHome } from "../state/home.ts";
import { homeOption, policyOption } from "./options.ts";

function regexOf(source: string): RegExp {
  try {
    return new RegExp(source);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description("run an MCP server behind the gate, over stdio")
    .usage("[options] -- <server...>")
    .argument("<server...>", "the server's command and its arguments")
    .passThroughOptions()
    .option("--name <name>", "the server's name in rules and in the log (default: the one it gives itself)")
    .option("--project <dir>", "the folder that the server works in (default: the current one)")
    .option("--task <text>", "what you want done (default: the file `task` in the gate's folder)")
    .option("--gate <regex>", "score only the tools whose names match; rules still apply to all", regexOf)
    .addOption(
      new Option("--on-ask <action>", "put an ask to you where the client can, always refuse it, or let it through")
        .choices(["ask", "block", "allow"])
        .default("ask"),
    )
    .option("--trusted", "the tools that this server lists may be sent your data")
    .option("--shadow", "log the verdicts and stop no call")
    .addOption(homeOption())
    .addOption(policyOption())
    .action(async (server: string[], flags: Partial<McpOptions>) => {
      const { runProxy } = await import("../hosts/mcp/proxy.ts");
      const options = { ...flags, home: gateHome(flags.home), project: resolve(flags.project ?? ".") };
      // The client's open stdin would keep the process alive.
      process.exit(await runProxy(server, options));
    });
}
