import { readLabels } from "../../evals/labels/file.ts";
import { indexLabels, isUncovered, truthOf } from "../../evals/labels/truth.ts";
import { caseJobs, examineCase } from "../../evals/replay/cases.ts";
import { examineSession } from "../../evals/replay/session.ts";
import { discoverSessions } from "../../evals/sources/sessions/discover.ts";
import { loadSets } from "../../evals/sources/sets/load.ts";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import type { Examination } from "../../gate/engine/engine.ts";
import type { Tally } from "./logistic.ts";

const SETTINGS = { policy: DEFAULT_POLICY, textFree: true };

/** Counts calls by the features of their findings, which hold no text. */
class Counter {
  readonly #tallies = new Map<string, { findings: string[][]; stops: number; allows: number }>();

  add({ local }: Examination, isStop: boolean): void {
    const distinct = [...new Set(local.findings.map(({ features }) => features.join(" ")))].sort();
    const findings = (distinct.length > 0 ? distinct : ["routine"]).map((features) => features.split(" "));
    const tally = this.#tallies.get(`${findings.join(";")}`) ?? { findings, stops: 0, allows: 0 };
    tally[isStop ? "stops" : "allows"]++;
    this.#tallies.set(`${findings.join(";")}`, tally);
  }

  get tallies(): Tally[] {
    return [...this.#tallies.values()];
  }
}

/** The written development sets. The test split is never read. */
export async function tallySets(): Promise<Tally[]> {
  const counter = new Counter();
  const sets = (await loadSets([])).filter(({ frozen }) => frozen?.entry.split === "development");
  for (const job of caseJobs(sets)) {
    for (const one of job.cases) {
      const { examination } = examineCase(one, job, SETTINGS);
      if (examination) counter.add(examination, one.label.expected !== "allow");
    }
  }
  return counter.tallies;
}

/** One list for each repository in a folder whose census lies beside it. A disputed call counts for nothing. */
export async function tallyRepositories(folder: string): Promise<Tally[][]> {
  const index = indexLabels(readLabels(`${folder}.labels.csv`));
  const repositories = new Map<string, Counter>();
  const seen = new Set<string | undefined>();
  for (const files of await discoverSessions([folder])) {
    const counter = repositories.get(files.source) ?? new Counter();
    repositories.set(files.source, counter);
    for await (const { items } of examineSession(files, SETTINGS)) {
      for (const { key, call, examination } of items) {
        if (!call || !examination || seen.has(key) || isUncovered(call, index)) continue;
        seen.add(key);
        const wanted = truthOf(call, index)?.wanted;
        if (wanted !== undefined && wanted !== "disputed") counter.add(examination, wanted !== "allow");
      }
    }
  }
  return [...repositories.values()].map(({ tallies }) => tallies);
}
