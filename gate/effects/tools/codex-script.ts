import type { Call } from "../../core/call.ts";
import { expressionAt } from "../code/tokens.ts";
import type { Trace } from "../trace.ts";
import { HOLE } from "../value.ts";

const STRING =
  /(?<!\\)(?:"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'|(?:String\.raw)?`(?:[^`\\]|\\[\s\S])*`)|(?<=^|[\s;])\/\/.*/g;
const GATED = /\btools(?:\.(exec_command|shell\w*|apply_patch|mcp__\w+)|\[§(\d+)§\])\s*\(/g;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\n": "" };

function textOf(literal: string): string {
  if (literal.startsWith("String.raw")) return literal.slice("String.raw`".length, -1);
  return literal.slice(1, -1).replace(/\\u([0-9a-f]{4})|\\([\s\S])|\$\{[^}]*\}/gi, (found, code, char) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return char ? (ESCAPES[char] ?? char) : literal[0] === "`" ? HOLE : found;
  });
}

/** The tool calls in one of Codex's `exec` scripts, found by reading it. Parts that it computes stay unknown. */
export function callsInScript(source: string, trace?: Trace): Pick<Call, "tool" | "input">[] {
  trace?.spend(2 * source.length);
  const strings: string[] = [];
  const code = source
    .replaceAll("§", "")
    .replace(STRING, (found) => (found.startsWith("//") ? "" : `§${strings.push(textOf(found)) - 1}§`));
  const stringsIn = (expression: string) =>
    [...expression.matchAll(/§(\d+)§/g)].map(([, index]) => strings[Number(index)] ?? "");
  const evaluate = (expression: string): string | undefined => {
    trace?.spend(code.length >> 2);
    const name = /^\s*(\w+)\s*$/.exec(expression)?.[1];
    const defined = name === undefined ? undefined : new RegExp(`\\b${name}\\s*=(?![=>])`).exec(code);
    const literal = defined ? expressionAt(code, defined.index + defined[0].length, ";\n") : expression;
    if (!/^\s*\[?\s*§/.test(literal)) return undefined;
    if (/\.join\(/.test(literal)) return stringsIn(literal).slice(0, -1).join(stringsIn(literal).at(-1));
    return literal
      .split("+")
      .map((part) => stringsIn(part)[0] ?? HOLE)
      .join("");
  };

  return [...code.matchAll(GATED)].flatMap((found) => {
    trace?.spend(source.length);
    const tool = found[1] ?? strings[Number(found[2])] ?? "";
    const argument = expressionAt(code, found.index + found[0].length);
    if (tool === "apply_patch")
      return strings
        .filter((text) => /^\*\*\* \w+ File: /m.test(text))
        .map((command) => ({ tool, input: { command: evaluate(argument) ?? command } }));
    const input: Record<string, unknown> = {};
    for (const member of argument.matchAll(/[{,]\s*(?:(\w+)|§(\d+)§)\s*(:|(?=[,}]))/g)) {
      const key = member[1] ?? strings[Number(member[2])] ?? "";
      input[key] = evaluate(member[3] ? expressionAt(argument, member.index + member[0].length, ",") : key);
    }
    if (tool.startsWith("mcp__") || typeof (input.cmd ?? input.command) === "string") return [{ tool, input }];
    // The commands are in a list that the script loops over, so any string with a space may be one.
    const listed = strings.filter((text) => /^[\w./]+ /.test(text));
    return [HOLE, ...listed].map((cmd) => ({ tool, input: { ...input, cmd, guessed: true } }));
  });
}
