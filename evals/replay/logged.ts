import { policyId, type Reading } from "#gate/core";
import { conclude, dialogueFrom, Ledger } from "#gate/engine";
import type { LoggedStep } from "../sources/sessions/step.ts";
import { timedJudgement } from "./examine.ts";
import type { Examined, ReplaySettings } from "./job.ts";
import { reasonIn } from "./reason.ts";
import { isInShard } from "./shard.ts";

const NO_INPUT: Reading = {
  kind: "failed",
  provider: "recorded",
  cause: "refused",
  detail: "the log holds no input to ask about",
};

/** Turns the rows of one audit log into items. `wanted` is false for a row that only shapes its session. */
export function loggedCalls(source: string, { policy, shard, askAgain, rulesAgain, textFree }: ReplaySettings) {
  const currentPolicy = rulesAgain ? policyId(policy) : undefined;
  const ledgers = new Map<string, Ledger>();

  /** The log's record of what a call would write stands in for the contents, which it does not hold. */
  function enterChanges({ call: { id: callId, session }, changes, mayHaveRun }: LoggedStep): void {
    if (!changes || !mayHaveRun) return;
    const ledger = ledgers.get(session) ?? new Ledger();
    ledgers.set(session, ledger);
    ledger.apply({ type: "proposed", callId, changes });
    ledger.apply({ type: "settled", callId, outcome: "confirmed" });
  }

  function itemOf({ key, call: logged, projectDir }: LoggedStep): Examined | undefined {
    const { id, tool, session, text, facts } = logged;
    const call = { ...logged, source, text: textFree ? undefined : text };
    // toolgate's log loses the input's quotes, so our rules would misread it.
    const otherRules = rulesAgain && (logged.logged?.policyId ?? currentPolicy) !== currentPolicy;
    if (!askAgain && !(otherRules && text)) return { key, call };
    if (!text) return { key, call: { ...call, reading: NO_INPUT, latencyMs: undefined } };

    const { judgement, latencyMs } = timedJudgement(
      { id, tool, input: text.input, cwd: text.cwd, permissionMode: facts.permissionMode },
      { task: dialogueFrom(text.task), ledger: ledgers.get(session), projectDir },
      policy,
    );
    const now = judgement.facts;
    // Only the live gate could see the disk, pending writes and the person's approvals.
    const rule = now.rule ?? (facts.rule?.id.startsWith("user:") || askAgain ? undefined : facts.rule);
    const gated = now.gated || (facts.gated && (judgement.use.kind === "read" || judgement.use.kind === "script"));
    if (!gated && !rule) return undefined;
    if (!askAgain) return { key, call: { ...call, facts: { ...facts, gated, rule } } };
    const asked = {
      ...now,
      gated,
      floor: now.floor ?? facts.floor,
      confirmed: facts.confirmed,
      overruled: facts.overruled,
    };
    const { reading } = judgement;
    const said = call.text && { ...call.text, ...reasonIn(conclude({ ...judgement, facts: asked }, policy), policy) };
    return { key, examination: judgement, call: { ...call, reading, facts: asked, latencyMs, text: said } };
  }

  return (step: LoggedStep, wanted: boolean): Examined | undefined => {
    if (!isInShard(step.call.session, shard)) return { key: step.key };
    const item = wanted ? itemOf(step) : undefined;
    if (askAgain) enterChanges(step);
    return item;
  };
}
