export interface HookOptions {
  readonly command: "hook" | "decide" | "post";
  readonly host?: string;
  readonly home?: string;
  readonly policy?: string;
  readonly shadow?: boolean;
  /** Registered for a prompt or an outcome, which a gate that cannot start must not block. */
  readonly passive?: boolean;
  readonly "auto-allow"?: boolean;
  /** A bad flag must reach the host as an ask: most hosts take an error for no objection. */
  readonly fault?: string;
}

/** The options of a command that answers a host; undefined for any other command, and for a request for help. */
export function hookOptionsOf([command, ...args]: readonly string[]): HookOptions | undefined {
  if (command !== "hook" && command !== "decide" && command !== "post") return undefined;
  if (args.includes("--help") || args.includes("-h")) return undefined;
  // By hand, because even Node's own parser takes a tenth of the time that an event may cost.
  const options: { -readonly [Key in keyof HookOptions]: HookOptions[Key] } = { command };
  for (let arg = args.shift(); arg !== undefined; arg = args.shift()) {
    const [flag = "", ...inline] = arg.split("=");
    const name = flag.startsWith("--") ? flag.slice(2) : "";
    if ((name === "shadow" || name === "passive" || name === "auto-allow") && inline.length === 0) options[name] = true;
    else if (name === "host" || name === "home" || name === "policy") {
      const value = inline.length > 0 ? inline.join("=") : args[0]?.startsWith("--") ? undefined : args.shift();
      if (value) options[name] = value;
      else options.fault = `the hook's ${flag} flag has no value`;
    } else options.fault = `the hook has no flag ${arg}`;
  }
  return options;
}
