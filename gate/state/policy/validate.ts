// The part of the built gate that holds zod and yaml. The hook loads it only when the policy has changed.
export { policyId } from "./id.ts";
export { policyFrom } from "./parse.ts";
