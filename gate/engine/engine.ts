import type { Call, Setting } from "../core/call.ts";
import { type Decision, decide, isUnattended } from "../core/decide.ts";
import { digest } from "../core/digest.ts";
import type { Policy } from "../core/policy.ts";
import type { Facts, Reading } from "../core/reading.ts";
import { redactorOf } from "../core/redact.ts";
import { isGated, matchesTool, type ToolUse, toolUseOf } from "../core/tools.ts";
import { analyse } from "../effects/analyse.ts";
import type { Analysis } from "../effects/effect.ts";
import { type Assessment, assess } from "../providers/builtin/assess.ts";
import { isBreach, isNotable } from "../providers/builtin/findings.ts";
import { inLabels } from "../providers/builtin/labels.ts";
import { needsReading } from "../providers/escalation.ts";
import { type Act, targetOf } from "../session/acts.ts";
import { type Dialogue, NO_DIALOGUE } from "../session/dialogue.ts";
import type { Ledger, LedgerEvent } from "../session/ledger.ts";
import { applyRules, type RuleHit } from "./rules/rules.ts";

/** What is known around a call. */
export interface Context extends Setting {
  readonly task: Dialogue;
  /** Absent outside a session; "unreadable" when there is one but its state is damaged. */
  readonly ledger?: Ledger | "unreadable";
}

/** All that can be known of a call on this machine. */
export interface Examination {
  readonly call: Call;
  readonly use: ToolUse;
  readonly task: Dialogue;
  /** The session's notable acts so far. */
  readonly acts: readonly Act[];
  readonly analysis: Analysis;
  readonly rule?: RuleHit;
  /** The built-in provider's view. */
  readonly local: Assessment;
  readonly facts: Facts;
}

export interface Judgement extends Examination {
  readonly reading: Reading;
  readonly decision: Decision;
}

/** A source of readings other than the built-in provider. It reports trouble as a failed reading and never throws. */
export interface Provider {
  readonly name: string;
  read(examination: Examination): Promise<Reading>;
}

export function examine(call: Call, context: Context, policy: Policy): Examination {
  const use = toolUseOf(call);
  const task = policy.include_task_context ? context.task : NO_DIALOGUE;
  const ledger = policy.ledger.enabled && context.ledger !== "unreadable" ? context.ledger : undefined;
  const acts = ledger?.acts ?? [];
  const analysis = analyse(call, use, task === context.task ? context : { ...context, task }, ledger, policy);
  const { rule, uncovered, allowed } = applyRules(call, use, analysis, policy);
  const assessed = assess(uncovered, {
    dialogue: task,
    acts: policy.confirmation_memory ? acts : acts.filter(({ refused }) => refused),
    place: analysis.place,
    hasWritten: (path) => ledger?.artifact(path)?.pending === false,
    allowed,
  });
  const local = policy.rubric === "second-opinion" ? inLabels(assessed, analysis) : assessed;
  const listed = isGated(policy.gated_tools, call);
  const remembers = policy.confirmation_memory && ledger?.hasApprovals;
  const notable = local.findings.find(isNotable);
  const guesses = Object.keys(local.grounds).filter((question) => !local.grounds[question]?.certain);
  const facts: Facts = {
    gated: (listed && !analysis.idle) || (use.kind === "read" && (!analysis.readOnly || local.findings.some(isBreach))),
    hasTask: task.turns.length > 0,
    readOnly:
      analysis.readOnly || (use.kind !== "read" && policy.read_only_tools.some((m) => matchesTool(m, call.tool))),
    contained: analysis.contained,
    unsure: local.unsure && use.kind !== "read",
    entry: local.entry,
    effect: notable?.effect.kind,
    consent: notable?.consent?.basis,
    guesses: guesses.length > 0 ? guesses : undefined,
    rule: rule && { id: rule.id, action: rule.action },
    floor: floorOf(analysis, policy.ledger.enabled && context.ledger === "unreadable"),
    confirmed: remembers ? isApproved(ledger, { call, use, analysis }) : undefined,
    permissionMode: call.permissionMode,
  };
  return { call, use, task, acts, analysis, rule, local, facts };
}

function floorOf(analysis: Analysis, ledgerLost: boolean): Facts["floor"] {
  if (analysis.unreadable !== undefined) return "unreadable";
  if (analysis.scripts.some((script) => script.pending)) return "pending-write";
  return ledgerLost && analysis.scripts.length > 0 ? "ledger-unreadable" : undefined;
}

/** The verdict for an examined call, from the built-in provider's reading unless another is given. */
export function conclude(
  examination: Examination,
  policy: Policy,
  reading: Reading = examination.local.reading,
): Judgement {
  const { call, use, task, acts, analysis, rule, local, facts } = examination;
  return { call, use, task, acts, analysis, rule, local, facts, reading, decision: decide(reading, facts, policy) };
}

/** The whole path from a call to its verdict. */
export async function judge(call: Call, context: Context, policy: Policy, provider?: Provider): Promise<Judgement> {
  const examination = examine(call, context, policy);
  return conclude(
    examination,
    policy,
    provider && needsReading(examination) ? await provider.read(examination) : undefined,
  );
}

type ExaminedCall = Pick<Examination, "call" | "use" | "analysis">;

/** The exact call, where it runs and the version of each script that it runs. */
function identityOf({ call, use, analysis }: ExaminedCall): string {
  // A shell call's description is the agent's remark, and changes from one try to the next.
  const act = use.kind === "shell" ? [use.command.trim(), use.dir] : [call.tool, call.input];
  return JSON.stringify([act, call.cwd, analysis.scripts.map((script) => script.version)]);
}

/** Names the call's identity. It ends in its length, which rules out nearly every other call without a digest. */
export function fingerprint(subject: ExaminedCall): string {
  const identity = identityOf(subject);
  return `${digest(identity)}-${identity.length}`;
}

function isApproved(ledger: Ledger, subject: ExaminedCall): boolean {
  return ledger.hasApprovalEnding(`-${identityOf(subject).length}`) && ledger.approved(fingerprint(subject));
}

/**
 * What the session's ledger must remember of a call that may now run; undefined when there is nothing.
 * `prompted` says that an ask reaches a person: not in shadow mode, a replay, or a host that cannot ask.
 */
export function proposalOf(
  judgement: Judgement,
  callId: string,
  policy: Policy,
  prompted: boolean,
): LedgerEvent | undefined {
  const { call, use, analysis, decision } = judgement;
  const attended = call.permissionMode !== "auto" && !isUnattended(call.permissionMode, policy);
  const acts = actsOf(judgement);
  // The provider's own asks are remembered as acts, which a later objection undoes and which no loss repeats.
  const isActs = acts.length > 0 && decision.source === "score";
  const asked = prompted && attended && decision.enforced === "ask" && !isActs ? fingerprint(judgement) : undefined;
  if (analysis.changes.length + acts.length === 0 && asked === undefined) return undefined;
  const partial = use.kind === "shell" || use.kind === "script" || undefined;
  return {
    type: "proposed",
    callId,
    changes: analysis.changes,
    partial,
    asked,
    acts: acts.length > 0 ? acts : undefined,
  };
}

const MOST_ACTS = 20;
const SUMMARY_CHARS = 160;

function actsOf({ call, local, task, decision }: Judgement): Act[] {
  const acts = new Map<string, Act>();
  const redact = redactorOf(call);
  for (const { effect, limit, consent } of local.findings.filter(isNotable).slice(0, MOST_ACTS)) {
    // Nobody was asked about what is the session's own.
    if (consent?.basis === "own") continue;
    const { kind, stage, command } = effect;
    const target = targetOf(effect);
    const key = `${kind} ${target}`;
    acts.set(key, {
      kind,
      target,
      stage,
      summary: redact(command.slice(0, 2000) || `${call.tool} ${effect.target?.slice(0, 2000) ?? ""}`).slice(
        0,
        SUMMARY_CHARS,
      ),
      turn: task.count,
      against: limit?.turn ?? acts.get(key)?.against,
      refused: decision.enforced === "deny" ? "gate" : undefined,
    });
  }
  return [...acts.values()];
}
