import type { Call } from "../../core/call.ts";
import { evaluate } from "../code/evaluator/evaluate.ts";
import type { CodeCall, CodeValue } from "../code/evaluator/values.ts";
import type { Trace } from "../tracing/trace.ts";
import { HOLE, UNKNOWN } from "../tracing/value.ts";

const GATED = /(?:^|\.)tools\.(exec_command|shell\w*|apply_patch|mcp__\w+|\$\{_\})$/;

function plain({ text, items, fields }: CodeValue): unknown {
  if (fields) return Object.fromEntries([...fields].map(([key, field]) => [key, plain(field)]));
  return items?.map(plain) ?? (/^(?:true|false)$/.test(text) ? text === "true" : text);
}

/** The tool calls in one of Codex's `exec` scripts, found by reading it. Parts that it computes stay unknown. */
export function callsInScript(source: string, trace?: Trace): Pick<Call, "tool" | "input">[] {
  const calls: Pick<Call, "tool" | "input">[] = [];
  const call = ({ name, args: [given = UNKNOWN] }: CodeCall) => {
    const tool = GATED.exec(name)?.[1]?.replace(HOLE, "exec_command");
    if (tool === undefined) return undefined;
    const input = (given.fields ? plain(given) : {}) as Call["input"];
    if (tool === "apply_patch" && !given.fields) calls.push({ tool, input: { command: given.text } });
    else calls.push({ tool, input: /^(?:mcp|apply)/.test(tool) || input.command ? input : { cmd: HOLE, ...input } });
    return UNKNOWN;
  };
  if (/exec_command|shell|apply_patch|mcp__|tools\s*\[/.test(source))
    evaluate("javascript", source, { call, spend: (work) => trace?.spend(work) });
  return calls;
}
