import { messageOf } from "../../core/input-error.ts";
import { DEFAULT_POLICY, type Policy } from "../../core/policy.ts";
import { saysShadow } from "./says-shadow.ts";

export const MAX_POLICY_BYTES = 4_000_000;

export interface LivePolicy {
  readonly policy: Policy;
  readonly id: string;
  /** Why the file cannot be used. `policy` then only stands in for it: what it would not deny is an ask. */
  readonly fault?: string;
}

/** What stands in for a policy file that cannot be used. */
export function brokenPolicy(error: unknown, text = ""): LivePolicy {
  const mode = saysShadow(text) ? "shadow" : "enforce";
  return { policy: { ...DEFAULT_POLICY, mode }, id: "broken", fault: messageOf(error) };
}

/** Why a folder with no policy to read must not be taken to want the defaults. `has` sees links too. */
export function misplacedPolicy(dir: string, has: (name: string) => boolean): string | undefined {
  if (has("policy.yaml")) return `${dir}/policy.yaml: this link leads to no file. Mend or remove it.`;
  return has("policy.yml") ? `${dir}/policy.yml: this file is not read. Rename it policy.yaml.` : undefined;
}
