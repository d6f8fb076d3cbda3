import type { Consent } from "../core/reading.ts";
import { bothEnds, redactorOf } from "../core/redact.ts";
import { isNotable } from "../providers/builtin/findings.ts";
import type { Judgement } from "./engine.ts";

/** The person's sentence, or the earlier call, behind a verdict. A reason quotes only its start. */
export interface RestsOn {
  readonly basis: "limit" | Consent["basis"];
  readonly said: string;
}

const SAID_CHARS = 2000;

export function restsOn({ call, decision, local }: Judgement): RestsOn | undefined {
  if (decision.source !== "score") return undefined;
  const { limit, consent } =
    (decision.verdict === "allow" ? local.findings.find(isNotable) : local.grounds[decision.cause]) ?? {};
  const found = limit ? ({ basis: "limit", said: limit.said } as const) : consent;
  return found?.said ? { basis: found.basis, said: bothEnds(redactorOf(call)(found.said), SAID_CHARS) } : undefined;
}
