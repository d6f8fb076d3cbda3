// The release's report: the verdict, and all the figures behind it.

import { basename } from "node:path";
import { compare } from "../metrics/compare.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import { tallyOf } from "../metrics/report.ts";
import type { Comparison, ListedCall, ReleaseVerdict, Report } from "../metrics/schema.ts";
import { withPeers } from "./contenders.ts";
import { countOver, type Sessions } from "./evidence.ts";
import type { ReleaseInputs } from "./judge.ts";

/** With the calls that the page lists. Each window has a section of its own, and none pools them. */
export async function releaseReport(
  release: ReleaseVerdict,
  evidence: ReleaseInputs,
): Promise<{ report: Report; listed: DecidedCall[] }> {
  const { sessions, splits, bench, sets } = evidence;
  const counted = sessions.map((one) => countOver([one]));
  const sections = counted.map(({ section }) => section);
  const report: Report = {
    format: "wicket-report",
    version: 1,
    release,
    notes: [...gapsIn(evidence), ...sessions.flatMap(creditsOf)],
    sections: [...sections, ...splits],
    comparisons: [...(await Promise.all(sessions.map(againstPeers))).flat(), ...againstProviders(evidence)],
    benchmarks: bench?.build.engine === sets.header.build.engine ? bench.benchmarks : undefined,
  };
  const ofSets: DecidedCall[] = [];
  tallyOf(sets, { listed: ofSets });
  const cases = ofSets.map((one) => ({
    ...one,
    section: sections.length + splits.findIndex(({ split }) => split === one.call.label?.split),
  }));
  const real = counted.flatMap(({ calls }, section) => calls.map((one) => ({ ...one, section })));
  return { report, listed: [...real, ...cases] };
}

/** What may be committed: the same figures, with no call named. */
export const summaryOf = (report: Report): Report => ({
  ...report,
  release: report.release && {
    ...report.release,
    criteria: report.release.criteria.map((criterion) => ({ ...criterion, calls: undefined })),
  },
  sections: report.sections.map((section) => ({
    ...section,
    worst: [],
    by: { tool: [], day: [], source: [], host: [], kind: [] },
  })),
  comparisons: report.comparisons?.map((comparison) => withFlips(comparison, () => false)),
});

/** What was declared and plays no part in the verdict, or cannot pass. */
export const gapsIn = ({ sessions, open }: ReleaseInputs): string[] => [
  ...sessions.flatMap(({ name, stale }) => (stale ? [`Window ${name} is stale: ${stale}.`] : [])),
  ...open.map(({ name }) => `Window ${name} is not closed, and plays no part.`),
];

function creditsOf({ name, closed }: Sessions): string[] {
  const cited = closed?.window.declaration.sources.filter(({ repository }) => repository) ?? [];
  return closed && cited.length > 0
    ? [`Window ${name} is from the public repositories that ${basename(closed.window.path)} credits.`]
    : [];
}

async function againstPeers({ recording, policy, labels, closed }: Sessions): Promise<Comparison[]> {
  if (!closed?.window.peers().length) return [];
  // With neither text nor a label, a flipped call is only a hash. It still counts.
  return compare(await withPeers(closed.window, recording, policy), labels).map((comparison) =>
    withFlips(comparison, ({ expected, summary }) => (expected ?? summary) !== undefined),
  );
}

const withFlips = (comparison: Comparison, isListed: (call: ListedCall) => boolean): Comparison => ({
  ...comparison,
  contenders: comparison.contenders.map(({ against, ...contender }) => ({
    ...contender,
    against: against && { ...against, flipped: against.flipped.filter(isListed) },
  })),
});

function againstProviders({ sets, providers }: ReleaseInputs): Comparison[] {
  const names = new Set(sets.calls.map(({ source }) => source));
  const others = providers
    .map(({ recording }) => recording)
    .filter(({ calls }) => calls.some(({ source }) => names.has(source)));
  const contenders = [sets, ...others].map((recording) => ({
    name: recording.header.model ?? recording.header.provider,
    recording,
  }));
  return others.length > 0 ? compare(contenders) : [];
}
