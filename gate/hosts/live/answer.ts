import { isUnattended } from "../../core/decide.ts";
import type { Policy } from "../../core/policy.ts";
import type { Verdict } from "../../core/verdict.ts";
import type { AuditRow } from "../../state/audit/row.ts";

/** What to tell the host of one call. */
export interface Answer {
  /** `allow` is no objection. It is never `ask` where nobody can be asked, and always `allow` in shadow mode. */
  readonly verdict: Verdict;
  /** One redacted line. */
  readonly reason: string;
  /** A real yes, under `--auto-allow`. */
  readonly approves?: boolean;
  /** The policy wants this allow shown. */
  readonly shown?: boolean;
  /** A mild label of the four-label rubric: a note for the host's own prompt, and no yes. */
  readonly annotates?: boolean;
  /** The whole decision, whether or not it was logged. */
  readonly row?: AuditRow;
}

export const nobodyToAsk = (canAsk: boolean, permissionMode: string | undefined, policy: Policy): boolean =>
  !canAsk || isUnattended(permissionMode, policy);

export const NOBODY_TO_ASK = "Nobody can be asked here, so it is refused.";

export class MissedDeadline extends Error {}
