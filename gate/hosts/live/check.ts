// The part of the built gate that holds the engine.

import type { Reading } from "../../core/reading.ts";
import { shellQuote } from "../../core/tools.ts";
import { fingerprint } from "../../engine/engine.ts";
import { escalates } from "../../providers/escalation.ts";
import { recordRefusal, takeApproval } from "../../state/approvals.ts";
import { appendRow } from "../../state/audit-log.ts";
import { auditPath, gateHome, ledgerDir } from "../../state/home.ts";
import { recordEvent, sessionIn } from "../../state/session.ts";
import type { Answer } from "./answer.ts";
import { mayBacktrack, withDeadline } from "./deadline.ts";
import {
  answerAndRecord,
  answerFailure,
  asEnforced,
  judgementOf,
  needsApproval,
  type Records,
  type Request,
} from "./enforce.ts";
import { examineLive } from "./examine.ts";
import type { Situation } from "./gate.ts";

export { warmUp } from "./warm-up.ts";

/** Throws when the call cannot be judged or recorded, unless it is refused anyway. */
export async function checkCall(request: Request & Situation): Promise<Answer> {
  const { call, home, policy } = request;
  const look = () => examineLive(call, request, home, policy);
  const finish = ({ examination, projectDir }: ReturnType<typeof look>, reading?: Reading) => {
    const judgement = judgementOf(request, examination, reading);
    const approved = needsApproval(request, judgement) && takeApproval(home, fingerprint(judgement));
    return answerAndRecord(request, recordsOf(request), asEnforced(request, judgement, approved), projectDir);
  };
  if (policy.backend.provider === "builtin") {
    // The watchdog starts a thread, which takes longer than such a call's verdict.
    return request.brief && !policy.rules.some(mayBacktrack) ? finish(look()) : withDeadline(() => finish(look()));
  }
  const seen = withDeadline(look);
  const usesModel = escalates(seen.examination, policy);
  const reading = usesModel
    ? await (await import("./provider.ts")).readingOf(seen.examination, policy, home, { session: request.session })
    : undefined;
  return withDeadline(() => finish(seen, reading));
}

export const failCall = (request: Request, error: unknown): Answer => answerFailure(request, recordsOf(request), error);

const recordsOf = ({ home, policy, session = "" }: Request): Records => ({
  log: (row) => appendRow(auditPath(home, policy), row),
  remember: (event) => recordEvent(sessionIn(ledgerDir(home, policy), session), event),
  refuse: (refusal) =>
    `wicket approve ${recordRefusal(home, refusal)}${home === gateHome() ? "" : ` --home ${shellQuote(home)}`}`,
});
