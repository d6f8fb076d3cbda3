// How a host starts the gate.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Policy } from "../../core/policy.ts";
import { shellQuote } from "../../core/tools.ts";
import { gateHome } from "../../state/home.ts";
import { hookOptionsOf } from "../hook/options.ts";

export interface Launch {
  readonly node: string;
  readonly home: string;
  readonly shadow?: boolean;
  readonly autoAllow?: boolean;
  /** A policy file that the person has added to the hook's command line. */
  readonly policy?: string;
  /** Whether a call is blocked when the gate cannot answer. */
  readonly blocks: boolean;
  readonly timeoutS: number;
}

export const bundleDir = (home: string): string => join(home, "gate");
export const launcherPath = (home: string): string => join(bundleDir(home), "wicket.cjs");

/** The provider's time, and 3 s each for stdin and for the local work before and after it. */
export const leastTimeoutS = ({ backend }: Policy): number => Math.ceil(backend.timeout_ms / 1000) + 9;

/** With room to raise `timeout_ms` later, since most hosts let a call run when its hook times out. */
export const timeoutFor = (policy: Policy): number => Math.max(30, leastTimeoutS(policy));

/** `gates` is false for prompt and outcome events, which nothing may block. */
export function hookArgs({ home, shadow, autoAllow, policy }: Launch, host: string, gates: boolean): string[] {
  const flags = gates ? [shadow && "--shadow", autoAllow && "--auto-allow"] : ["--passive"];
  return [
    launcherPath(home),
    "hook",
    "--host",
    host,
    "--home",
    home,
    ...(policy === undefined ? [] : ["--policy", policy]),
    ...flags.filter((flag) => typeof flag === "string"),
  ];
}

const ENV = "/usr/bin/env";
/** With each of these Node runs someone else's code before the gate's first line, so the gate cannot drop them itself. */
export const NODE_VARIABLES = ["NODE_OPTIONS", "NODE_PATH", "NODE_COMPILE_CACHE", "OPENSSL_CONF"];

/** The words that start Node without them. Windows has no `env`, which also takes a word with `=` for a variable. */
export const withoutVariables = (node: string): string[] =>
  existsSync(ENV) && !node.includes("=") ? [ENV, ...NODE_VARIABLES.flatMap((name) => ["-u", name]), node] : [node];

const quoted = (word: string) => (process.platform === "win32" ? `"${word}"` : shellQuote(word));
export const shellLine = (words: readonly string[]): string =>
  words.map((word) => (/^[\w@+=:,./-]+$/.test(word) ? word : quoted(word))).join(" ");

/** For hosts that run the call when a hook crashes or is missing, and block it on exit 2. */
export const guardedLine = (words: readonly string[], blocks: boolean): string =>
  shellLine(words) + (blocks ? " || exit 2" : "");

/** Reads back what `shellLine` wrote. */
export function wordsOf(line: string): string[] {
  const words = line.match(/(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3"));
}

/** What a command line says of its launch; undefined unless it starts an installed gate. */
export function launchIn(words: readonly string[]): Omit<Launch, "blocks" | "timeoutS"> | undefined {
  const at = words.findIndex((word) => /(?:^|[/\\])gate[/\\]wicket\.cjs$/.test(word));
  const [node, options] = [words[at - 1], hookOptionsOf(words.slice(at + 1))];
  if (node === undefined || options?.command !== "hook") return undefined;
  return {
    node,
    home: gateHome(options.home),
    shadow: options.shadow,
    autoAllow: options["auto-allow"],
    policy: options.policy,
  };
}

/** `--home` as a person must add it to a command. */
export const homeArgs = (home: string): string[] => (home === gateHome() ? [] : ["--home", home]);
