// The part of the built gate that holds zod and yaml. The hook loads it only when the policy has changed.
import { brokenPolicy, type LivePolicy } from "./broken.ts";
import { policyId } from "./id.ts";
import { type PolicyFiles, policyFrom } from "./parse.ts";
import { standInFor } from "./stand-in.ts";

/** The policy, or why it cannot be used and what stands in for it. */
export function livePolicyFrom(text: string, files: PolicyFiles): LivePolicy {
  try {
    const policy = policyFrom(text, files.path, files);
    return { policy, id: policyId(policy) };
  } catch (error) {
    return { ...brokenPolicy(error), policy: standInFor(text, files) };
  }
}
