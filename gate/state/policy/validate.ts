// The part of the built gate that holds zod and yaml. The hook loads it only when the policy has changed.
import { brokenPolicy, type LivePolicy } from "./broken.ts";
import { policyId } from "./id.ts";
import { type PolicyFiles, policyFrom, sharedPolicy } from "./parse.ts";

/** Never throws. A file that cannot be used is stood in for by those that it extends, so that their denies hold. */
export function livePolicyFrom(text: string, files: PolicyFiles): LivePolicy {
  try {
    const policy = policyFrom(text, files.path, files);
    return { policy, id: policyId(policy) };
  } catch (error) {
    return { ...brokenPolicy(error), policy: sharedPolicy(text, files) };
  }
}
