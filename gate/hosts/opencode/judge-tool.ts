import { gateHome } from "../../state/home.ts";
import { answerTo, type RawCall, translated } from "../hook/adapter.ts";
import type { Answer } from "../live/answer.ts";
import { LiveGate } from "../live/gate.ts";
import { toolOf } from "./tools.ts";

export interface PluginOptions {
  readonly home?: string;
  readonly shadow?: boolean;
}

export const gateOf = ({ home, shadow }: PluginOptions): LiveGate =>
  new LiveGate({ home: gateHome(home), host: "opencode", shadow });

export function judgeTool(gate: LiveGate, call: RawCall, session: string, canAsk: boolean): Promise<Answer> {
  return answerTo(
    gate,
    { ...call, ...translated(toolOf, call.tool, call.input) },
    { canAsk, session, unreported: true },
  );
}
