import { digest } from "../../core/digest.ts";
import type { Policy } from "../../core/policy.ts";

export const withSortedKeys = (_key: string, value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Names what a policy says, whatever its comments, its key order, its place or the defaults that it spells out. */
export const policyId = (policy: Policy): string =>
  digest(JSON.stringify({ ...policy, extends: undefined }, withSortedKeys)).slice(0, 16);
