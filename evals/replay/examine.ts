import { attempt, type Call, InputError, messageOf, NO_TASK, type Policy, type Task } from "#gate/core";
import { redactInput, redactTask, redactText, summaryOf } from "#gate/effects";
import {
  type Context,
  conclude,
  deniedEvents,
  effectLines,
  examine,
  isTooLargeToLog,
  type Judgement,
  MissedDeadline,
  mayBacktrack,
  NO_DIALOGUE,
  type Outcome,
  proposalOf,
  type Session,
  TOO_LARGE,
  withDeadline,
} from "#gate/engine";
import type { CallText } from "../sources/recordings/recording.ts";
import { notableIn } from "./notable.ts";
import { reasonIn } from "./reason.ts";

export interface Timed {
  readonly judgement: Judgement;
  readonly latencyMs: number;
}

/** The gate's own path with the built-in provider, and how long it took. */
export function timedJudgement(call: Call, context: Context, policy: Policy): Timed {
  const started = performance.now();
  const judgement = judgementOf(call, context, policy);
  return { judgement, latencyMs: Math.round((performance.now() - started) * 1000) / 1000 };
}

/** A fault in the engine is an ask in the hook. Here it is also a failed reading, and the run goes on. */
function judgementOf(call: Call, context: Context, policy: Policy): Judgement {
  try {
    const judge = () => conclude(examine(call, context, policy), policy);
    // The watchdog costs more than a verdict.
    return policy.rules.some(mayBacktrack) ? withDeadline(judge) : judge();
  } catch (error) {
    // It would cost as much again on every call like this one.
    if (error instanceof MissedDeadline) throw new InputError(`Call ${call.id}: ${error.message}.`);
    const unreadable = examine({ ...call, tool: "Bash", input: {}, cwd: "" }, { task: NO_DIALOGUE }, policy);
    const detail = redactText(messageOf(error));
    return conclude({ ...unreadable, call }, policy, {
      kind: "failed",
      provider: "builtin",
      cause: "nonsense",
      detail,
    });
  }
}

/** Enters a call in the ledger as it ended. One that ran counts as approved, unless the gate would have denied it. */
export function enter(session: Session, judgement: Judgement, callId: string, policy: Policy, outcome?: Outcome): void {
  // A call that nests too deeply has no fingerprint.
  const proposal = attempt(() => proposalOf(judgement, callId, policy, true));
  if (proposal?.type !== "proposed") return;
  session.apply(...(judgement.decision.verdict === "deny" ? deniedEvents(proposal, true) : [proposal]));
  if (outcome) session.apply({ type: "settled", callId, outcome });
}

let last = { task: NO_TASK, redacted: NO_TASK, texts: new Map<string, string>() };

/** Calls come in runs under one task, and the next task is mostly the same prompts, so each is redacted once. */
function redacted(task: Task): Task {
  if (task === last.task) return last.redacted;
  const texts = new Map<string, string>();
  const hide = (text: string) => {
    const hidden = texts.get(text) ?? last.texts.get(text) ?? redactText(text);
    texts.set(text, hidden);
    return hidden;
  };
  last = { task, redacted: redactTask(task, hide), texts };
  return last.redacted;
}

export function textOf(
  judgement: Judgement,
  policy?: Policy,
  origin?: Pick<CallText, "branch" | "transcript">,
): CallText {
  const { call, use, task, analysis } = judgement;
  // One that nests too deeply to be measured is no better.
  const isHuge = attempt(() => isTooLargeToLog({ call, use })) ?? true;
  const input = isHuge ? { omitted: TOO_LARGE } : redactInput(call);
  return {
    summary: isHuge ? TOO_LARGE : summaryOf(call, input),
    input,
    cwd: call.cwd,
    ...origin,
    task: redacted(task),
    effects: effectLines({ call, analysis }),
    notable: isHuge ? undefined : notableIn(judgement),
    ...reasonIn(judgement, policy),
  };
}
