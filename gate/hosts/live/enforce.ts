// From an examined call to the host's answer. It imports nothing from Node, so the mod shares it.
import { attempt } from "../../core/attempt.ts";
import type { Call } from "../../core/call.ts";
import { earnsAutoAllow } from "../../core/decide.ts";
import { messageOf } from "../../core/input-error.ts";
import type { Reading } from "../../core/reading.ts";
import { bothEnds, printable, redactText } from "../../core/redact.ts";
import { isMild } from "../../core/second-opinion.ts";
import { conclude, type Examination, fingerprint, type Judgement, proposalOf } from "../../engine/engine.ts";
import { reasonOf } from "../../engine/explain.ts";
import type { LedgerEvent } from "../../session/ledger.ts";
import type { Refusal } from "../../state/approval-format.ts";
import { type AuditRow, auditRowOf, bareRowOf, type Circumstances, isLogged } from "../../state/audit-row.ts";
import type { LivePolicy } from "../../state/live-policy.ts";
import { type Answer, MissedDeadline, NOBODY_TO_ASK, nobodyToAsk } from "./answer.ts";
import type { GateOptions, Situation } from "./gate.ts";

export interface Request extends GateOptions, Omit<Situation, "transcript">, LivePolicy {
  readonly call: Call;
  readonly transcript?: { readonly path: string };
  readonly startedMs: number;
  /** A finer clock than the date. */
  readonly elapsedMs?: () => number;
}

/** Where a decision is kept. Each throws when it cannot be. */
export interface Records {
  log(row: AuditRow): void;
  /** Adds to the session's ledger. */
  remember(event: LedgerEvent): void;
  /** Returns the command with which the person can approve the call. */
  refuse(refusal: Refusal): string;
}

const isShadow = ({ shadow, policy }: Request) => shadow === true || policy.mode === "shadow";

/** As `toISOString`, which in a new process first loads the local time zone for nothing. */
function isoTime(ms: number): string {
  const at = new Date(ms);
  const two = (part: number) => String(part).padStart(2, "0");
  const day = `${at.getUTCFullYear()}-${two(at.getUTCMonth() + 1)}-${two(at.getUTCDate())}`;
  const time = `${two(at.getUTCHours())}:${two(at.getUTCMinutes())}:${two(at.getUTCSeconds())}`;
  return `${day}T${time}.${String(at.getUTCMilliseconds()).padStart(3, "0")}Z`;
}

function circumstancesOf(request: Request): Circumstances {
  const { host, session, agent, transcript, id, startedMs } = request;
  return {
    at: isoTime(startedMs),
    host,
    session,
    agent,
    transcript: transcript?.path,
    policyId: id,
    mode: isShadow(request) ? "shadow" : "enforce",
    latencyMs: request.elapsedMs?.() ?? Date.now() - startedMs,
  };
}

/** Under a broken policy the defaults still refuse what they would; anything else throws, and so is an ask. */
export function judgementOf({ policy, fault }: Request, examination: Examination, reading?: Reading): Judgement {
  const judgement = conclude(examination, policy, reading);
  if (fault !== undefined && judgement.decision.verdict !== "deny") throw new Error(`the policy is broken: ${fault}`);
  return judgement;
}

/** An ask about a call that was read whole, and that leaves the gate itself alone. */
const isWaived = ({ waivesAsks }: Request, { decision, facts, reading, analysis }: Judgement) =>
  waivesAsks &&
  decision.verdict === "ask" &&
  facts.floor === undefined &&
  reading.kind === "scored" &&
  !reading.truncated &&
  !analysis.effects.some(({ kind }) => kind === "gate-config");

const goesUnasked = ({ call, canAsk, policy }: Request, { decision }: Judgement) =>
  decision.verdict === "ask" && nobodyToAsk(canAsk, call.permissionMode, policy);

/** Whether only an approval by code can let the call through. */
export const needsApproval = (request: Request, judgement: Judgement): boolean =>
  goesUnasked(request, judgement) && !isShadow(request) && !isWaived(request, judgement);

/** Where nobody can be asked, an ask is a refusal, or else a call that the person has approved by its code. */
export function asEnforced(request: Request, judgement: Judgement, approved: boolean): Judgement {
  const { decision, facts } = judgement;
  if (isWaived(request, judgement)) return { ...judgement, decision: { ...decision, enforced: "allow" } };
  if (!goesUnasked(request, judgement)) return judgement;
  if (!approved) return { ...judgement, decision: { ...decision, enforced: "deny" } };
  return {
    ...judgement,
    facts: { ...facts, confirmed: true },
    decision: { verdict: "allow", enforced: "allow", source: "confirmed", cause: decision.cause },
  };
}

/** Throws when the call cannot be recorded, unless it is stopped anyway. */
export function answerAndRecord(request: Request, records: Records, judgement: Judgement, projectDir?: string): Answer {
  const { policy } = request;
  const { decision, facts } = judgement;
  const verdict = isShadow(request) ? "allow" : decision.enforced;
  const autoAllowed = (request.autoAllow && earnsAutoAllow(decision, facts)) || undefined;
  const circumstances = { ...circumstancesOf(request), projectDir, autoAllowed };
  const logged = isLogged(judgement, policy);
  const row = (logged ? auditRowOf : bareRowOf)(judgement, policy, circumstances);
  try {
    if (verdict !== "deny") propose(request, records, judgement, row.id);
    if (logged) records.log(row);
  } catch (error) {
    if (verdict === "allow") throw new Error(`its records cannot be written: ${messageOf(error)}`);
  }
  const reason = row.reason ?? reasonOf(judgement, policy);
  if (verdict === "deny" && decision.verdict === "ask")
    return { verdict, reason: refusal(request, records, judgement, reason, row.summary), row };
  if (isShadow(request)) return { verdict, reason, row };
  const isLabel = verdict === "allow" && decision.source === "score" && isMild(decision.cause);
  const shown = isLabel || (policy.show_allows && decision.source !== "ungated");
  return { verdict, reason, approves: autoAllowed, shown, annotates: isLabel && !autoAllowed, row };
}

function propose(request: Request, records: Records, judgement: Judgement, decisionId: string): void {
  const { call, policy, canAsk, session } = request;
  if (session === undefined || !policy.ledger.enabled) return;
  const proposal = proposalOf(judgement, call.id ?? decisionId, policy, canAsk && !isShadow(request));
  if (proposal?.type !== "proposed") return;
  if (request.ledger) {
    request.ledger.apply(proposal);
    return;
  }
  if (!request.unreported && call.id !== undefined) {
    records.remember(proposal);
    return;
  }
  if (proposal.asked !== undefined) records.remember({ ...proposal, changes: [] });
  if (proposal.changes.length === 0) return;
  // A partial write that failed is the ledger's word for "may have happened".
  records.remember({ type: "proposed", callId: decisionId, changes: proposal.changes, partial: true });
  records.remember({ type: "settled", callId: decisionId, outcome: "failed" });
}

function refusal(
  { call }: Request,
  records: Records,
  judgement: Judgement,
  reason: string,
  summary = call.tool,
): string {
  const command = attempt(() =>
    records.refuse({ fingerprint: fingerprint(judgement), summary, reason, cwd: call.cwd }),
  );
  return command === undefined ? reason : `${reason} The user can allow it once with: ${command}`;
}

/** A failure of the gate's own is an ask, whatever `fail_mode` says. It is logged if it can be. */
export function answerFailure(request: Request, records: Records, error: unknown): Answer {
  const { call, canAsk, policy } = request;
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
  if (policy.audit.enabled) attempt(() => records.log(row));
  return { verdict: isShadow(request) ? "allow" : enforced, reason, row };
}
