// The launcher of the built gate. Node compiles it afresh for every tool call, so it holds almost nothing.
// Subcommands are registered in commands.ts.

import { attempt } from "../core/attempt.ts";
import type * as Hook from "../hosts/hook/hook.ts";
import { type HookOptions, hookOptionsOf } from "../hosts/hook/options.ts";
import { readText } from "../state/files.ts";
import { gateHome, policyPath } from "../state/home.ts";
import { saysShadow } from "../state/policy/says-shadow.ts";
import type * as Commands from "./commands.ts";
import { Parts } from "./parts.ts";

async function answerHost(options: HookOptions): Promise<never> {
  let exitCode: number;
  try {
    const home = gateHome(options.home);
    const parts = new Parts(__dirname, home);
    exitCode = await (parts.load("./hook.cjs") as typeof Hook).runHook(options, home);
    attempt(() => parts.saveCaches());
  } catch (error) {
    // Exit 2 blocks on every host; exit 1, which Node would give, lets the call run on most.
    console.error(`Wicket could not start: ${String(error).split("\n")[0]}. Run wicket doctor.`);
    const policy = attempt(() => readText(options.policy ?? policyPath(gateHome(options.home))));
    exitCode = options.passive || options.shadow || saysShadow(policy) ? 0 : 2;
  }
  // An open stdin or a provider's idle socket must not keep the host waiting.
  process.exit(exitCode);
}

/** `--home` and `--policy` may also stand before the subcommand. */
function commandFirst(args: string[]): string[] {
  let at = 0;
  for (let flag = args[0]; flag && /^--(?:home|policy)(?:=|$)/.test(flag); flag = args[at])
    at += flag.includes("=") ? 1 : 2;
  return [...args.slice(at, at + 1), ...args.slice(0, at), ...args.slice(at + 1)];
}

const args = commandFirst(process.argv.slice(2));
const options = hookOptionsOf(args);
if (options) answerHost(options);
else (new Parts(__dirname).readAll().load("./commands.cjs") as typeof Commands).runCommand(args);
