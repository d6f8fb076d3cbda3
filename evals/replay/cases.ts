import { Session } from "#gate/engine";
import type { Case } from "../sources/sets/case.ts";
import type { CaseSet } from "../sources/sets/load.ts";
import { enter, textOf, timedJudgement } from "./examine.ts";
import type { CasesJob, Examined, ReplaySettings } from "./job.ts";
import { isInShard, type Shard } from "./shard.ts";

const CASES_PER_JOB = 50;

const sessionOf = (source: string, { id, label }: Case) =>
  label.pairs?.[0] === undefined ? `${source} case ${id}` : `${source} pair ${label.pairs[0]}`;

export function caseJobs(sets: readonly CaseSet[], shard?: Shard): CasesJob[] {
  return sets.flatMap(({ name: source, frozen, cases: all }) => {
    const cases = all.filter((one) => isInShard(sessionOf(source, one), shard));
    return Array.from({ length: Math.ceil(cases.length / CASES_PER_JOB) }, (_, index) => ({
      kind: "cases" as const,
      source,
      split: frozen?.entry.split,
      cases: cases.slice(index * CASES_PER_JOB, (index + 1) * CASES_PER_JOB),
    }));
  });
}

/** Each case is a session of its own. */
export function examineCase(one: Case, { source, split }: CasesJob, { policy, textFree }: ReplaySettings): Examined {
  const session = new Session(one.call.cwd);
  for (const [index, text] of one.prompts.entries()) {
    if (one.message && index === one.prompts.length - 1) session.apply({ type: "message", text: one.message });
    session.apply({ type: "prompt", text });
  }
  for (const [index, { call, outcome }] of one.before.entries()) {
    const { judgement } = timedJudgement(call, session, policy);
    enter(session, judgement, `before ${index}`, policy, outcome === "pending" ? undefined : outcome);
  }
  const { judgement, latencyMs } = timedJudgement(one.call, session, policy);
  const call = {
    id: one.id,
    source,
    session: sessionOf(source, one),
    tool: one.call.tool,
    reading: judgement.reading,
    facts: judgement.facts,
    latencyMs,
    label: { ...one.label, split },
    text: textFree || split === "test" ? undefined : textOf(judgement, policy),
  };
  return { call, examination: judgement };
}
