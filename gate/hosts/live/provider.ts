// The part of the built gate that holds the model providers. It loads only when the policy names one.
import type { Examination } from "../../core/engine.ts";
import type { Policy } from "../../core/policy.ts";
import type { Reading } from "../../core/reading.ts";
import { connect } from "../../providers/connect.ts";
import { keysOf } from "../../state/keys.ts";

export function readingOf(examination: Examination, policy: Policy, home: string): Promise<Reading> | undefined {
  // Node loads its HTTP client on first use, which a call that stays on this machine need not wait for.
  const lazyFetch: typeof fetch = (...request) => fetch(...request);
  return connect(policy, { keys: keysOf(home), fetch: lazyFetch, now: Date.now })?.read(examination);
}
