// The part of the built gate that holds the engine.

import type { Call } from "../../core/call.ts";
import { earnsAutoAllow } from "../../core/decide.ts";
import { conclude, escalates, fingerprint, type Judgement, needsReading, proposalOf } from "../../core/engine.ts";
import { reasonOf } from "../../core/explain.ts";
import { messageOf } from "../../core/input-error.ts";
import type { Reading } from "../../core/reading.ts";
import { bothEnds, printable, redactText } from "../../core/redact.ts";
import { isMild } from "../../core/second-opinion.ts";
import { shellQuote } from "../../core/tools.ts";
import { recordRefusal, takeApproval } from "../../state/approvals.ts";
import { appendRow } from "../../state/audit-log.ts";
import { auditRowOf, bareRowOf, type Circumstances, isLogged } from "../../state/audit-row.ts";
import { attempt } from "../../state/files.ts";
import { auditPath, gateHome, ledgerDir } from "../../state/home.ts";
import type { LivePolicy } from "../../state/live-policy.ts";
import { recordEvent, sessionIn } from "../../state/session.ts";
import { type Answer, NOBODY_TO_ASK, nobodyToAsk } from "./answer.ts";
import { MissedDeadline, withDeadline } from "./deadline.ts";
import { examineLive } from "./examine.ts";
import type { GateOptions, Situation } from "./gate.ts";

export { warmUp } from "./warm-up.ts";

export interface Request extends GateOptions, Situation, LivePolicy {
  readonly call: Call;
  readonly startedMs: number;
}

const isShadow = ({ shadow, policy }: Request) => shadow === true || policy.mode === "shadow";

function circumstancesOf(request: Request): Circumstances {
  const { host, session, agent, transcript, id, startedMs } = request;
  return {
    at: new Date(startedMs).toISOString(),
    host,
    session,
    agent,
    transcript: transcript?.path,
    policyId: id,
    mode: isShadow(request) ? "shadow" : "enforce",
    latencyMs: Date.now() - startedMs,
  };
}

/** Throws when the call cannot be judged or recorded, unless it is refused anyway. */
export async function checkCall(request: Request): Promise<Answer> {
  const { call, home, policy, fault } = request;
  const look = () => examineLive(call, request, home, policy);
  const finish = ({ examination, projectDir }: ReturnType<typeof look>, reading?: Reading) => {
    const judgement = conclude(examination, policy, reading);
    // Under a broken policy the defaults still refuse what they would; everything else is an ask.
    if (fault !== undefined && judgement.decision.verdict !== "deny") throw new Error(`the policy is broken: ${fault}`);
    return answerAndRecord(request, asEnforced(request, judgement), projectDir);
  };
  if (policy.backend.provider === "builtin") return withDeadline(() => finish(look()));
  const seen = withDeadline(look);
  const usesModel = needsReading(seen.examination) && escalates(seen.examination, policy);
  const reading = usesModel
    ? await (await import("./provider.ts")).readingOf(seen.examination, policy, home)
    : undefined;
  return withDeadline(() => finish(seen, reading));
}

/** Where nobody can be asked, an ask is a refusal, or else a call that the person has approved by its code. */
function asEnforced(request: Request, judgement: Judgement): Judgement {
  const { call, canAsk, home, policy } = request;
  const { decision, facts } = judgement;
  if (request.waivesAsks && isWaivable(judgement))
    return { ...judgement, decision: { ...decision, enforced: "allow" } };
  if (decision.verdict !== "ask" || !nobodyToAsk(canAsk, call.permissionMode, policy)) return judgement;
  if (isShadow(request) || !takeApproval(home, fingerprint(judgement))) {
    return { ...judgement, decision: { ...decision, enforced: "deny" } };
  }
  return {
    ...judgement,
    facts: { ...facts, confirmed: true },
    decision: { verdict: "allow", enforced: "allow", source: "confirmed", cause: decision.cause },
  };
}

/** An ask about a call that was read whole, and that leaves the gate itself alone. */
const isWaivable = ({ decision, facts, reading, analysis }: Judgement) =>
  decision.verdict === "ask" &&
  facts.floor === undefined &&
  reading.kind === "scored" &&
  !reading.truncated &&
  !analysis.effects.some(({ kind }) => kind === "gate-config");

function answerAndRecord(request: Request, judgement: Judgement, projectDir?: string): Answer {
  const { home, policy } = request;
  const { decision, facts } = judgement;
  const verdict = isShadow(request) ? "allow" : decision.enforced;
  const autoAllowed = (request.autoAllow && earnsAutoAllow(decision, facts)) || undefined;
  const circumstances = { ...circumstancesOf(request), projectDir, autoAllowed };
  const logged = isLogged(judgement, policy);
  const row = (logged ? auditRowOf : bareRowOf)(judgement, policy, circumstances);
  try {
    if (verdict !== "deny") propose(request, judgement, row.id);
    if (logged) appendRow(auditPath(home, policy), row);
  } catch (error) {
    if (verdict === "allow") throw new Error(`its records cannot be written: ${messageOf(error)}`);
  }
  const reason = row.reason ?? reasonOf(judgement, policy);
  if (verdict === "deny" && decision.verdict === "ask")
    return { verdict, reason: refusal(request, judgement, reason, row.summary), row };
  if (isShadow(request)) return { verdict, reason, row };
  const isLabel = verdict === "allow" && decision.source === "score" && isMild(decision.cause);
  const shown = isLabel || (policy.show_allows && decision.source !== "ungated");
  return { verdict, reason, approves: autoAllowed, shown, annotates: isLabel && !autoAllowed, row };
}

function propose(request: Request, judgement: Judgement, decisionId: string): void {
  const { call, home, policy, canAsk, session: id } = request;
  if (id === undefined || !policy.ledger.enabled) return;
  const proposal = proposalOf(judgement, call.id ?? decisionId, policy, canAsk && !isShadow(request));
  if (proposal?.type !== "proposed") return;
  if (request.ledger) {
    request.ledger.apply(proposal);
    return;
  }
  const session = sessionIn(ledgerDir(home, policy), id);
  if (!request.unreported && call.id !== undefined) {
    recordEvent(session, proposal);
    return;
  }
  if (proposal.asked !== undefined) recordEvent(session, { ...proposal, changes: [] });
  if (proposal.changes.length === 0) return;
  // A partial write that failed is the ledger's word for "may have happened".
  recordEvent(session, { type: "proposed", callId: decisionId, changes: proposal.changes, partial: true });
  recordEvent(session, { type: "settled", callId: decisionId, outcome: "failed" });
}

function refusal({ home, call }: Request, judgement: Judgement, reason: string, summary = call.tool): string {
  const code = attempt(() =>
    recordRefusal(home, { fingerprint: fingerprint(judgement), summary, reason, cwd: call.cwd }),
  );
  if (code === undefined) return reason;
  const where = home === gateHome() ? "" : ` --home ${shellQuote(home)}`;
  return `${reason} The user can allow it once with: wicket approve ${code}${where}`;
}

/** A failure of the gate's own is an ask, whatever `fail_mode` says. It is logged if it can be. */
export function failCall(request: Request, error: unknown): Answer {
  const { call, canAsk, home, policy } = request;
  const detail = printable(bothEnds(redactText(messageOf(error).slice(0, 4000)), 400)).replace(/\.$/, "");
  const enforced = nobodyToAsk(canAsk, call.permissionMode, policy) ? "deny" : "ask";
  const reason = `Wicket could not judge this call: ${detail}.${enforced === "deny" ? ` ${NOBODY_TO_ASK}` : ""}`;
  const cause = error instanceof MissedDeadline ? "timeout" : "nonsense";
  const facts = { gated: true, hasTask: false, readOnly: false, contained: false, unsure: false };
  const bare = bareRowOf(
    {
      call,
      decision: { verdict: "ask", enforced, source: "failure", cause },
      reading: { kind: "failed", provider: "builtin", cause, detail },
      facts: { ...facts, floor: "unreadable", permissionMode: call.permissionMode },
    },
    policy,
    circumstancesOf(request),
  );
  const row = { ...bare, reason };
  if (policy.audit.enabled) attempt(() => appendRow(auditPath(home, policy), row));
  return { verdict: isShadow(request) ? "allow" : enforced, reason, row };
}
