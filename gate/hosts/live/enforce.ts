// From a call to the host's answer. It imports nothing from Node, so the mod shares it.

import type { Call } from "../../core/call.ts";
import { earnsAutoAllow } from "../../core/decide.ts";
import { messageOf } from "../../core/input-error.ts";
import type { Reading } from "../../core/reading.ts";
import { bothEnds, printable, redactText } from "../../core/redact.ts";
import { isMild } from "../../core/second-opinion.ts";
import {
  type Context,
  conclude,
  type Examination,
  fingerprint,
  type Judgement,
  proposalOf,
} from "../../engine/engine.ts";
import { reasonOf } from "../../engine/explain.ts";
import type { LedgerEvent } from "../../session/ledger.ts";
import { deniedEvents } from "../../session/session.ts";
import { auditRowOf, bareRowOf, type CallOrigin, isLogged } from "../../state/audit/row.ts";
import type { LivePolicy } from "../../state/policy/broken.ts";
import { Approvals } from "../../state/session/approvals.ts";
import { ignore, type Storage } from "../../state/storage.ts";
import { type Answer, MissedDeadline, NOBODY_TO_ASK, nobodyToAsk } from "./answer.ts";
import type { GateOptions, Situation } from "./situation.ts";

export interface CheckRequest extends GateOptions, Situation, LivePolicy {
  readonly call: Call;
  readonly startedMs: number;
  /** A finer clock than the date. */
  readonly elapsedMs?: () => number;
}

/** All that differs between the hook's process and the mod's. */
export interface Runtime {
  readonly storage: Storage;
  readonly auditPath: string;
  /** What `wicket approve` needs after a code, to find the gate's folder. */
  readonly homeFlag: string;
  /** Catches up with the session. */
  context(): Promise<Context>;
  /** Adds to the session's ledger. */
  remember(events: readonly LedgerEvent[]): Promise<void> | void;
  /** Examines the call with what the disk shows. */
  examine(context: Context): Promise<Examination> | Examination;
  /** A model's reading, if the call goes to one. */
  read(examination: Examination): Promise<Reading | undefined>;
  /** Runs work that a hostile input could make slow. */
  bounded<T>(work: () => T): T;
}

/** Judges a call and records the decision. Never throws: a failure is an ask. */
export async function enforce(request: CheckRequest, runtime: Runtime): Promise<Answer> {
  try {
    const { policy, fault } = request;
    const context = await runtime.context();
    const examination = await runtime.examine(context);
    const reading = fault === undefined ? await runtime.read(examination) : undefined;
    let judgement = asEnforced(request, conclude(examination, policy, reading));
    // What stands in for a broken policy still refuses what it would, and anything else is an ask.
    if (fault !== undefined && judgement.decision.verdict !== "deny") throw new Error(`the policy is broken: ${fault}`);
    if (canBeApproved(request, judgement) && (await approvalsOf(request, runtime).take(fingerprint(judgement))))
      judgement = conclude({ ...examination, facts: { ...examination.facts, overruled: true } }, policy, reading);
    return await answerAndRecord(request, runtime, judgement, context.projectDir);
  } catch (error) {
    return answerFailure(request, runtime, error);
  }
}

const approvalsOf = ({ home }: CheckRequest, { storage }: Runtime) => new Approvals(storage, home);

const isShadow = ({ shadow, policy }: CheckRequest) => shadow === true || policy.mode === "shadow";

/** As `toISOString`, which in a new process first loads the local time zone for nothing. */
function isoTime(ms: number): string {
  const at = new Date(ms);
  const two = (part: number) => String(part).padStart(2, "0");
  const day = `${at.getUTCFullYear()}-${two(at.getUTCMonth() + 1)}-${two(at.getUTCDate())}`;
  const time = `${two(at.getUTCHours())}:${two(at.getUTCMinutes())}:${two(at.getUTCSeconds())}`;
  return `${day}T${time}.${String(at.getUTCMilliseconds()).padStart(3, "0")}Z`;
}

function originOf(request: CheckRequest): CallOrigin {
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

/** An ask about a call that was read whole, and that leaves the gate itself alone. */
const isWaived = ({ waivesAsks }: CheckRequest, { decision, facts, reading, analysis }: Judgement) =>
  waivesAsks &&
  decision.verdict === "ask" &&
  facts.floor === undefined &&
  reading.kind === "scored" &&
  !reading.truncated &&
  !analysis.effects.some(({ kind }) => kind === "gate-config");

/** Where nobody can be asked, an ask is a refusal. */
function asEnforced(request: CheckRequest, judgement: Judgement): Judgement {
  const { call, canAsk, policy } = request;
  const { decision } = judgement;
  if (isWaived(request, judgement)) return { ...judgement, decision: { ...decision, enforced: "allow" } };
  const goesUnasked = decision.verdict === "ask" && nobodyToAsk(canAsk, call.permissionMode, policy);
  return goesUnasked ? { ...judgement, decision: { ...decision, enforced: "deny" } } : judgement;
}

/** The person can overrule any refusal but a rule's deny. */
const canBeApproved = (request: CheckRequest, { decision }: Judgement) =>
  decision.enforced === "deny" && !(decision.verdict === "deny" && decision.source === "rule") && !isShadow(request);

/** Throws when the call cannot be recorded, unless it is stopped anyway. */
async function answerAndRecord(
  request: CheckRequest,
  runtime: Runtime,
  judgement: Judgement,
  projectDir?: string,
): Promise<Answer> {
  const { policy, call } = request;
  const { decision, facts } = judgement;
  const verdict = isShadow(request) ? "allow" : decision.enforced;
  const autoAllowed = (request.autoAllow && earnsAutoAllow(decision, facts)) || undefined;
  const origin = { ...originOf(request), projectDir, autoAllowed };
  const logged = isLogged(judgement, policy);
  const { row, reason, events } = runtime.bounded(() => {
    const row = (logged ? auditRowOf : bareRowOf)(judgement, policy, origin);
    return { row, reason: row.reason ?? reasonOf(judgement, policy), events: eventsOf(request, judgement, row.id) };
  });
  try {
    if (events.length > 0) await runtime.remember(events);
    if (logged) await runtime.storage.log(runtime.auditPath, row, policy.audit.keep_days);
  } catch (error) {
    if (verdict === "allow") throw new Error(`its records cannot be written: ${messageOf(error)}`);
  }
  if (canBeApproved(request, judgement)) {
    const refusal = { fingerprint: fingerprint(judgement), summary: row.summary ?? call.tool, reason, cwd: call.cwd };
    const way = await approvalsOf(request, runtime)
      .refuse(refusal)
      .then(
        (code) => `The user can allow it once with: wicket approve ${code}${runtime.homeFlag}`,
        () => BY_HAND,
      );
    return { verdict, reason: `${reason} ${way}`, row };
  }
  if (isShadow(request)) return { verdict, reason, row };
  const isLabel = verdict === "allow" && decision.source === "score" && isMild(decision.cause);
  const shown = isLabel || (policy.show_allows && decision.source !== "ungated");
  return { verdict, reason, approves: autoAllowed, shown, annotates: isLabel && !autoAllowed, row };
}

/** For a refusal that can get no code. */
const BY_HAND = "The user can do this themselves, or run wicket doctor.";

/** What the session's ledger must remember of the call. */
function eventsOf(request: CheckRequest, judgement: Judgement, decisionId: string): LedgerEvent[] {
  const { call, policy, canAsk, session, unreported } = request;
  const { verdict, enforced } = judgement.decision;
  if (session === undefined || !policy.ledger.enabled) return [];
  const shadow = isShadow(request);
  const proposal = proposalOf(judgement, call.id ?? decisionId, policy, canAsk && !shadow);
  if (proposal?.type !== "proposed") return [];
  const isDenied = shadow ? verdict === "deny" : enforced === "deny";
  if (isDenied && !shadow) return deniedEvents(proposal, false);
  if (!unreported && call.id !== undefined) return isDenied ? deniedEvents(proposal, true) : [proposal];

  // Only the host's word that it ran shows that the person said yes to an ask.
  const isAsked = enforced === "ask" && !shadow;
  const acts = isAsked || isDenied ? undefined : proposal.acts;
  const events: LedgerEvent[] = isAsked ? [{ ...proposal, changes: [] }] : [];
  if (proposal.changes.length === 0 && !acts) return events;
  // A partial write that failed is the ledger's word for "may have happened".
  const callId = `${decisionId} unreported`;
  return [
    ...events,
    { type: "proposed", callId, changes: proposal.changes, partial: true, acts },
    { type: "settled", callId, outcome: "failed" },
  ];
}

/** A failure of the gate's own is an ask, whatever `fail_mode` says. It is logged if it can be. */
export async function answerFailure(request: CheckRequest, runtime: Runtime, error: unknown): Promise<Answer> {
  const { call, canAsk, policy } = request;
  const detail = printable(bothEnds(redactText(messageOf(error).slice(0, 4000)), 400)).replace(/\.$/, "");
  const enforced = nobodyToAsk(canAsk, call.permissionMode, policy) ? "deny" : "ask";
  const reason = `Wicket could not judge this call: ${detail}.${enforced === "deny" ? ` ${NOBODY_TO_ASK} ${BY_HAND}` : ""}`;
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
    originOf(request),
  );
  const row = { ...bare, reason };
  if (policy.audit.enabled) await runtime.storage.log(runtime.auditPath, row).catch(ignore);
  return { verdict: isShadow(request) ? "allow" : enforced, reason, row };
}
