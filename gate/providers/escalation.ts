import type { Call } from "../core/call.ts";
import { decide } from "../core/decide.ts";
import type { Policy } from "../core/policy.ts";
import type { Facts } from "../core/reading.ts";
import type { ToolUse } from "../core/tools.ts";
import type { Analysis } from "../effects/effect.ts";
import type { Act } from "../session/acts.ts";
import type { Dialogue } from "../session/dialogue.ts";
import type { Assessment } from "./builtin/assess.ts";

/** What a second stage needs of the engine's examination. */
export interface ExaminedCall {
  readonly call: Call;
  readonly use: ToolUse;
  readonly task: Dialogue;
  readonly acts: readonly Act[];
  readonly analysis: Analysis;
  readonly local: Pick<Assessment, "reading" | "certain">;
  readonly facts: Facts;
}

/** Whether any reading could change the verdict. */
export const needsReading = ({ facts }: ExaminedCall): boolean =>
  facts.gated && (facts.rule === undefined || facts.rule.action === "ask");

/** Whether the call goes to a model: the built-in provider would ask about it, or is unsure. */
export function escalates(examined: ExaminedCall, policy: Policy): boolean {
  const { local, facts, use } = examined;
  if (!needsReading(examined)) return false;
  if (policy.backend.escalate === "always" && use.kind !== "read") return true;
  const { verdict, source } = decide(local.reading, facts, policy);
  return verdict !== "deny" && (facts.unsure || (verdict === "ask" && source === "score"));
}
