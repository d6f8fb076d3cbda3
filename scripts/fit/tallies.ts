import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseCsv } from "../../evals/files/csv.ts";
import { readText } from "../../evals/files/text.ts";
import { caseJobs, examineCase } from "../../evals/replay/cases.ts";
import { examineSession } from "../../evals/replay/session.ts";
import { discoverSessions } from "../../evals/sources/sessions/discover.ts";
import { loadSets } from "../../evals/sources/sets/load.ts";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import type { Question } from "../../gate/core/questions.ts";
import type { Examination } from "../../gate/engine/engine.ts";
import { evidenceOf } from "../../gate/providers/builtin/features.ts";
import { findingsOf } from "../../gate/providers/builtin/findings.ts";
import { decidingEvidence } from "../../gate/providers/builtin/model.ts";
import type { Tally } from "./logistic.ts";
import { PRIORS } from "./priors.ts";

export type Tallies = Partial<Record<Question, Tally[]>>;

/** These repositories give the headline figures, so nothing is fitted on them. */
const KEPT_OUT = ["FSM1-cipher-box", "entireio-git-sync", "handgemacht-ai-claude-code-log"];
const SETTINGS = { policy: DEFAULT_POLICY, textFree: true };

/** Chosen under the priors, so that the fit does not depend on the weights that it replaces. */
function decidingFeatures({ analysis, task, facts }: Examination) {
  const evidence = evidenceOf(findingsOf(analysis.effects, task, analysis.place), facts.hasTask);
  return evidence.map(([question, candidates]) => ({ question, ...decidingEvidence(question, candidates, PRIORS) }));
}

function count(tallies: Tallies, question: Question, features: readonly string[], yes: boolean): void {
  const own = tallies[question] ?? [];
  tallies[question] = own;
  let tally = own.find((one) => one.features.join() === features.join());
  if (!tally) {
    tally = { features, yes: 0, n: 0 };
    own.push(tally);
  }
  tally.yes += Number(yes);
  tally.n++;
}

/** The development sets answer every question of every case. */
export async function tallySets(): Promise<Tallies> {
  const tallies: Tallies = {};
  const sets = (await loadSets([])).filter(({ frozen }) => frozen?.entry.split === "development");
  for (const job of caseJobs(sets)) {
    for (const one of job.cases) {
      const { examination } = examineCase(one, job, SETTINGS);
      const { yesTo } = one.label;
      if (!examination || !yesTo) continue;
      for (const { question, evidence } of decidingFeatures(examination))
        count(tallies, question, evidence.features, yesTo.includes(question));
    }
  }
  return tallies;
}

/**
 * Real calls carry only a verdict. An agreed allow that nobody requested is a no to every risk;
 * an agreed stop is a yes to the likeliest one. Where a request was found, the verdict says whether it was one.
 */
export async function tallyWindows(folder: string): Promise<Tallies> {
  const labelFile = join(folder, "labels.csv");
  const stops = new Map<string, boolean[]>();
  for (const { cells } of parseCsv(readText(labelFile), labelFile, ["id", "label"])) {
    stops.set(cells.id ?? "", [...(stops.get(cells.id ?? "") ?? []), cells.label !== "allow"]);
  }
  const repositories = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !KEPT_OUT.includes(entry.name),
  );
  const tallies: Tallies = {};
  for (const session of await discoverSessions(repositories.map(({ name }) => join(folder, name)))) {
    for await (const { items } of examineSession(session, SETTINGS)) {
      for (const { call, examination } of items) {
        const [first, ...others] = stops.get(call?.id ?? "") ?? [];
        if (!examination || first === undefined || others.includes(!first)) continue;
        stops.delete(call?.id ?? "");
        const all = decidingFeatures(examination);
        const risks = all.filter(({ question }) => question !== "authorized");
        const request = all.find(
          ({ question, evidence }) => question === "authorized" && evidence.features[0] === "requested",
        );
        if (request) count(tallies, "authorized", request.evidence.features, !first);
        const likeliest = risks.toSorted((a, b) => b.score - a.score).slice(0, 1);
        const answered = first
          ? likeliest
          : risks.filter(({ evidence }) => evidence.finding?.stance.is !== "requested");
        for (const { question, evidence } of answered) count(tallies, question, evidence.features, first);
      }
    }
  }
  return tallies;
}
