import { type Decision, decide, InputError, type Policy } from "#gate/core";
import { mcnemarExact } from "../base/stats/binomial.ts";
import type { Label } from "../labels/label.ts";
import { indexLabels, isStop, isUncovered, type LabelIndex, truthOf, type Wanted } from "../labels/truth.ts";
import { isScored, mayBeShown } from "../sources/recordings/call.ts";
import type { RecordedCall, Recording } from "../sources/recordings/recording.ts";
import { addCall } from "./add-call.ts";
import { originOf } from "./report.ts";
import type { Comparison } from "./schema.ts";
import { sectionOf } from "./section.ts";
import { newTally, SPLITS, type Split } from "./tally.ts";
import { listed, rankOf, worseFirst } from "./worst.ts";

/** A provider, policy or build to compare. */
export interface Contender {
  readonly name: string;
  readonly recording: Recording;
  /** Defaults to the one that the recording was made with. */
  readonly policy?: Policy;
}

interface Answer {
  readonly call: RecordedCall;
  readonly decision: Decision;
}

/** One contender's answer beside the first contender's. */
interface Paired extends Answer {
  readonly first: Answer;
  readonly wanted?: Wanted;
}

const MOST_FLIPS_LISTED = 1000;

const keyOf = ({ source, id }: RecordedCall) => `${source}\n${id}`;
const splitOf = ({ label }: RecordedCall): Split => label?.split ?? "none";

/** Compares each contender with the first, on the calls that all of them hold. One comparison for each split. */
export function compare(contenders: readonly Contender[], labels?: readonly Label[]): Comparison[] {
  const index = indexLabels(labels);
  const entries = contenders.map(({ name, recording: { header, calls }, policy = header.policy }) => {
    const answers = new Map(
      calls.map((call) => [keyOf(call), { call, decision: decide(call.reading, call.facts, policy) }]),
    );
    return { name, header, policy, answers };
  });
  const scored = (answer?: Answer) => answer !== undefined && isScored(answer.call, answer.decision);
  const shared = [...(entries[0]?.answers ?? [])].filter(
    ([key, { call }]) =>
      !isUncovered(call, index) &&
      entries.every(({ answers }) => answers.has(key)) &&
      entries.some(({ answers }) => scored(answers.get(key))),
  );
  if (shared.length === 0) {
    throw new InputError(
      `${contenders.map(({ name }) => name).join(", ")}: these have no call in common. Record them from the same sets or sessions.`,
    );
  }

  // Every contender is held to one label: the first's, unless another knows the call to be of a test split.
  const baseline = shared.map(([key, { call, decision }]): [string, Answer] => {
    const labels = entries.map(({ answers }) => answers.get(key)?.call.label);
    const label = labels.find((one) => one?.split === "test") ?? labels.find(Boolean);
    const keptOut = entries.some(({ answers }) => answers.get(key)?.call.keptOut);
    return [key, { call: { ...call, label, keptOut }, decision }];
  });

  return SPLITS.flatMap((split) => {
    const firsts = new Map(baseline.filter(([, { call }]) => splitOf(call) === split));
    if (firsts.size === 0) return [];
    const rows = entries.map(({ name, header, policy, answers }, position) => {
      const tally = newTally([originOf(header, policy)]);
      const pairs: Paired[] = [];
      let leftOut = 0;
      for (const [key, answer] of answers) {
        const first = firsts.get(key);
        if (first) pairs.push(pair(answer, first, index));
        else if (splitOf(answer.call) === split && scored(answer) && !isUncovered(answer.call, index)) leftOut++;
      }
      for (const { call } of pairs) addCall(tally, call, policy, index);
      return { name, leftOut, figures: sectionOf(tally, split), against: position === 0 ? undefined : against(pairs) };
    });
    return [
      {
        name: rows[0]?.figures.name ?? "",
        calls: rows[0]?.figures.calls ?? 0,
        cautions: cautionsOn(rows),
        contenders: rows,
      },
    ];
  });
}

function cautionsOn(contenders: Comparison["contenders"]): string[] {
  const timed = contenders.filter(({ figures }) => figures.latency.length > 0);
  const spawned = timed.filter(({ figures }) => figures.runs.some(({ provider }) => provider === "command"));
  const engines = contenders.flatMap(({ figures }) =>
    figures.runs.flatMap(({ provider, build }) => (provider === "command" ? [] : [build.engine])),
  );
  return [
    spawned.length > 0 &&
      spawned.length < timed.length &&
      `The latencies are of different kinds: ${spawned.map(({ name }) => name).join(", ")} was spawned for each call, and the rest ran in process.`,
    contenders.some(({ figures }) => figures.labelled?.weighted) &&
      "The labels were sampled by one side's verdicts and scores, so few of them fall on the calls that only another side stops.",
    new Set(engines).size > 1 && "These were recorded by different engines.",
  ].filter((caution) => typeof caution === "string");
}

/** A contender that leaves a tool alone has allowed the call. */
function pair({ call: own, decision }: Answer, first: Answer, labels: LabelIndex): Paired {
  const call: RecordedCall = {
    ...own,
    label: first.call.label,
    owner: first.call.owner,
    keptOut: first.call.keptOut,
    text: own.text ?? first.call.text,
  };
  const leftAlone: Partial<RecordedCall> = isScored(call, decision)
    ? {}
    : {
        reading: { kind: "verdict", provider: own.reading.provider, verdict: "allow" },
        facts: { ...own.facts, gated: true },
      };
  return { call: { ...call, ...leftAlone }, decision, first, wanted: truthOf(call, labels)?.wanted };
}

function against(pairs: readonly Paired[]): Comparison["contenders"][number]["against"] {
  const test = (among: readonly Paired[], holds: (decision: Decision, pair: Paired) => boolean) => {
    const discordant = among.filter((one) => holds(one.decision, one) !== holds(one.first.decision, one));
    const onlyThis = discordant.filter((one) => holds(one.decision, one)).length;
    const onlyBaseline = discordant.length - onlyThis;
    return { onlyBaseline, onlyThis, p: mcnemarExact(onlyBaseline, onlyThis) };
  };
  const labelled = pairs.filter(({ wanted }) => wanted !== undefined && wanted !== "disputed");
  const flips = pairs.filter(({ decision, first }) => decision.verdict !== first.decision.verdict);
  return {
    stops: test(pairs, ({ verdict }) => isStop(verdict)),
    // On stop against allow, so that a gate which has no ask is compared fairly.
    right:
      labelled.length > 0
        ? test(labelled, ({ verdict }, { wanted }) => isStop(verdict) === (wanted !== "allow"))
        : undefined,
    flips: flips.length,
    flipped: flips
      .filter(({ call }) => mayBeShown(call))
      .map(({ call, decision, first, wanted }) => ({
        rank: Math.max(rankOf(decision, wanted), rankOf(first.decision, wanted)),
        // An allow has no cause worth showing, so the stop that was lost gives its own.
        call: {
          ...listed(call, decision.verdict === "allow" ? first.decision : decision, wanted),
          verdict: decision.verdict,
          was: first.decision.verdict,
        },
      }))
      .sort(worseFirst)
      .slice(0, MOST_FLIPS_LISTED)
      .map(({ call }) => call),
  };
}
