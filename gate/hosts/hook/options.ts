import { parseArgs } from "node:util";
import { messageOf } from "../../core/input-error.ts";

const OPTIONS = {
  host: { type: "string" },
  home: { type: "string" },
  policy: { type: "string" },
  shadow: { type: "boolean" },
  "auto-allow": { type: "boolean" },
} as const;

export interface HookOptions {
  readonly command: "hook" | "decide" | "post";
  readonly host?: string;
  readonly home?: string;
  readonly policy?: string;
  readonly shadow?: boolean;
  readonly "auto-allow"?: boolean;
  /** A bad flag must reach the host as an ask: most hosts take an error for no objection. */
  readonly fault?: string;
}

/** The options of a command that answers a host; undefined for any other command, and for a request for help. */
export function hookOptionsOf([command, ...args]: readonly string[]): HookOptions | undefined {
  if (command !== "hook" && command !== "decide" && command !== "post") return undefined;
  if (args.includes("--help") || args.includes("-h")) return undefined;
  try {
    return { command, ...parseArgs({ args, options: OPTIONS }).values };
  } catch (error) {
    const { host, home, shadow } = parseArgs({ args, options: OPTIONS, strict: false }).values;
    const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);
    const fault = `the hook's command line is wrong: ${messageOf(error)}`;
    return { command, host: textOf(host), home: textOf(home), shadow: shadow === true, fault };
  }
}
