// The part of the built gate that holds zod and yaml. The hook loads it only when the policy has changed.
import type { Policy } from "../../core/policy.ts";
import { policyId } from "./id.ts";
import { parsePolicy } from "./parse.ts";

export function validate(text: string, fileName: string): { policy: Policy; id: string } {
  const policy = parsePolicy(text, fileName);
  return { policy, id: policyId(policy) };
}
