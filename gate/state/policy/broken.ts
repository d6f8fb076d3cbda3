import { messageOf } from "../../core/input-error.ts";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import type { LivePolicy } from "../live-policy.ts";
import { saysShadow } from "../says-shadow.ts";

export const MAX_POLICY_BYTES = 4_000_000;

/** What stands in for a policy file that cannot be used. */
export function brokenPolicy(error: unknown, text = ""): LivePolicy {
  const mode = saysShadow(text) ? "shadow" : "enforce";
  return { policy: { ...DEFAULT_POLICY, mode }, id: "broken", fault: messageOf(error) };
}
