// The release's report: the verdict, and all the figures behind it.
import { compare } from "../compare/compare.ts";
import type { Comparison, Frontier, ReleaseVerdict, Report } from "../metrics/schema.ts";
import { readRecording } from "../recording/file.ts";
import { type DecidedCall, listableCalls } from "../report/decided.ts";
import { gatherEvidence, type Input } from "../tuning/evidence.ts";
import { tune } from "../tuning/tune.ts";
import { type Sessions, sectionOver } from "./evidence.ts";
import type { Evidence } from "./judge.ts";

export async function releaseReport(release: ReleaseVerdict, evidence: Evidence): Promise<Report> {
  const { sessions, splits, bench, sets } = evidence;
  const pooled = sessions.length > 1 ? [sectionOver(sessions)] : [];
  const comparisons: Comparison[] = [];
  for (const one of sessions) comparisons.push(...(await againstPeers(one)));
  const frontier = await frontierOf(evidence);
  const notes = [
    ...gapsIn(evidence),
    ...sessions.flatMap(creditsOf),
    ...(frontier
      ? ["The frontier is drawn on the sessions that tuning chooses on, and never on those kept out of fitting."]
      : []),
    ...(evidence.baseline === splits
      ? ["This is the committed report: its figures on the sets are the baseline for later builds."]
      : []),
  ];
  return {
    format: "wicket-report",
    version: 1,
    release,
    notes,
    sections: [...sessions.map((one) => sectionOver([one])), ...pooled, ...splits],
    frontier,
    comparisons: [...comparisons, ...againstProviders(evidence)],
    benchmarks: bench?.build.engine === sets.header.build.engine ? bench.benchmarks : undefined,
  };
}

/** The calls that the page lists. The unlabelled allows of a text-free recording would tell a reader nothing. */
export function listedIn({ sessions, sets }: Evidence): DecidedCall[] {
  const real = sessions.flatMap(({ recording, policy, labels }) => listableCalls(recording, { policy, labels }));
  return [
    ...real.filter(({ call, truth, decision }) => call.text || truth || decision.verdict !== "allow"),
    ...listableCalls(sets),
  ];
}

/** What was declared and plays no part in the verdict, or cannot pass. */
export const gapsIn = ({ sessions, open }: Evidence): string[] => [
  ...sessions.flatMap(({ name, stale }) => (stale ? [`Window ${name} is stale: ${stale}.`] : [])),
  ...open.map(({ name }) => `Window ${name} is not closed, and plays no part.`),
];

function creditsOf({ name, closed }: Sessions): string[] {
  const { sources = [], fitting } = closed?.window.declaration ?? {};
  const cited = sources.flatMap(({ repository, commit: [commit] = [] }) =>
    repository ? [commit ? `${repository} at ${commit.slice(0, 12)}` : repository] : [],
  );
  const keptOut = fitting === "kept-out" ? ", kept out of fitting," : "";
  return cited.length > 0 ? [`Window ${name}${keptOut} is from ${cited.join(", ")}.`] : [];
}

async function againstPeers({ recording, policy, labels, closed }: Sessions): Promise<Comparison[]> {
  if (!closed?.window.peers().length) return [];
  const { window } = closed;
  const peers = window.peers().map(async (name) => {
    const { header, calls } = await readRecording(window.peerPath(name));
    return { name, recording: { header: { ...header, window: recording.header.window }, calls } };
  });
  return compare([{ name: "Wicket", recording, policy }, ...(await Promise.all(peers))], labels).map(withLabelledFlips);
}

/** With neither text nor a label, a flipped call is only a hash. It still counts. */
const withLabelledFlips = (comparison: Comparison): Comparison => ({
  ...comparison,
  contenders: comparison.contenders.map(({ against, ...contender }) => ({
    ...contender,
    against: against && { ...against, flipped: against.flipped.filter(({ expected }) => expected) },
  })),
});

function againstProviders({ sets, providers }: Evidence): Comparison[] {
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

async function frontierOf({ sessions, sets }: Evidence): Promise<Frontier | undefined> {
  const inputs = sessions
    .filter(({ stale }) => !stale)
    .map(
      ({ name, labels, recording: { header, calls }, closed }): Input => ({
        name,
        labels,
        confirmsOnly: closed?.window.declaration.fitting === "kept-out",
        scan: async (visit) => {
          for (const call of calls) visit(call, header);
          return header;
        },
      }),
    );
  if (!inputs.some(({ labels }) => labels.length > 0)) return undefined;
  return tune(await gatherEvidence(inputs, sets.header.policy, "1")).frontier;
}
