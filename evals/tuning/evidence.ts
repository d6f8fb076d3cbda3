import { decide } from "../../gate/core/decide.ts";
import { InputError } from "../../gate/core/input-error.ts";
import type { Policy } from "../../gate/core/policy.ts";
import type { Facts, Reading } from "../../gate/core/reading.ts";
import type { Verdict } from "../../gate/core/verdict.ts";
import { PROGRAM } from "../files/root.ts";
import { keyOfCall, type Label } from "../labels/label.ts";
import type { Scan } from "../labels/sample.ts";
import { isScored, sessionOf } from "../metrics/add-call.ts";
import { answerOf, indexLabels, isStop, type Truth, truthOf } from "../metrics/truth.ts";
import type { RecordedCall, RecordingHeader } from "../recording/recording.ts";
import { requireDecidable } from "../recording/redecide.ts";
import { byLot, lot } from "../stats/lot.ts";

/** A recording to tune on. */
export interface Input {
  readonly name: string;
  readonly scan: Scan;
  readonly labels: readonly Label[];
  /** It was kept out of fitting, so nothing is chosen on it. */
  readonly confirmsOnly?: boolean;
}

/** A recorded call without its text. */
export interface Observed {
  readonly reading: Reading;
  readonly facts: Facts;
  /** Under the policy that tuning starts from. */
  readonly verdict: Verdict;
  readonly truth?: Truth;
  readonly yesTo?: readonly string[];
}

/** A call that the gate asks about and a person has spoken on, or that the labels call risky. */
export interface Heard {
  readonly call: RecordedCall;
  readonly approved: boolean;
}

export interface Part {
  readonly calls: readonly Observed[];
  /** How many of those calls each session has, in their order. */
  readonly sessions: readonly number[];
}

export interface Evidence {
  /** The policy to start from. */
  readonly policy: Policy;
  readonly choosing: Part;
  readonly confirming: Part;
  /** True when the confirming sessions are those that were kept out of fitting. */
  readonly keptOut: boolean;
  readonly heard: readonly Heard[];
  /** Cases of a test split, which play no part. */
  readonly testCases: number;
  readonly retrospective: boolean;
}

interface Session {
  readonly calls: Observed[];
  confirmsOnly: boolean;
  labelled: number;
  risky: number;
}

/** Reads the inputs and parts their sessions. Without `given`, the policy is that of the first recording. */
export async function gatherEvidence(
  inputs: readonly Input[],
  given: Policy | undefined,
  seed: string,
): Promise<Evidence> {
  const sessions = new Map<string, Session>();
  const heard: Heard[] = [];
  const seen = new Set<string>();
  const headers = new Map<string, RecordingHeader>();
  let policy = given;
  let testCases = 0;
  const labelled = { allows: 0, stops: 0 };
  let allows = 0;
  // Kept-out inputs go first, so that a call that two recordings hold only confirms.
  for (const { name, scan, labels, confirmsOnly = false } of inputs.toSorted(
    (a, b) => Number(!a.confirmsOnly) - Number(!b.confirmsOnly),
  )) {
    const index = indexLabels(labels);
    await scan((call, header) => {
      policy ??= header.policy;
      headers.set(name, header);
      if (call.label?.split === "test") return void testCases++;
      const { reading, facts } = call;
      const decision = decide(reading, facts, policy);
      if (!isScored(call, decision)) return;
      if (inputs.length > 1 && seen.size === seen.add(`${header.provider}\n${keyOfCall(call)}`).size) return;
      const truth = truthOf(call, index);
      const risky = truth !== undefined && isStop(truth.wanted);
      const key = sessionOf(call);
      const session = sessions.get(key) ?? { calls: [], confirmsOnly, labelled: 0, risky: 0 };
      sessions.set(key, session);
      session.calls.push({ reading, facts, verdict: decision.verdict, truth, yesTo: call.label?.yesTo });
      session.labelled += Number(truth !== undefined);
      session.risky += Number(risky);
      allows += Number(decision.verdict === "allow");
      if (truth) labelled[decision.verdict === "allow" ? "allows" : "stops"]++;

      if (!call.text || call.label || session.confirmsOnly) return;
      const answer = answerOf(call, index);
      const byPerson = truth?.wanted === "allow" && truth.labels.some(({ by }) => by === "person");
      if (risky || answer === "rejected") heard.push({ call, approved: false });
      else if (decision.source === "confirmed" || (decision.verdict === "ask" && (answer === "approved" || byPerson))) {
        heard.push({ call, approved: true });
      }
    });
  }
  if (!policy || sessions.size === 0) {
    const why =
      testCases > 0 ? "a test split is never tuned on, and there is no other case" : "there is no scored call";
    throw new InputError(`${inputs.map(({ name }) => name).join(", ")}: ${why}.`);
  }
  if (allows > 0 && labelled.allows === 0 && labelled.stops > 0) {
    throw new InputError(
      `${inputs.map(({ name }) => name).join(", ")}: only stopped calls have labels, and they say nothing of misses. Label a blind sample with ${PROGRAM} label.`,
    );
  }
  for (const [name, header] of headers) requireDecidable(header, policy, name);
  const retrospective = [...headers.values()].some(({ window }) => window?.retrospective);
  return { policy, ...parted(sessions, seed), heard, testCases, retrospective };
}

/** Labelled sessions that were kept out of fitting confirm. Without any, the sessions are dealt into two even halves. */
function parted(sessions: ReadonlyMap<string, Session>, seed: string) {
  const keptOut = [...sessions.values()].some(({ confirmsOnly, labelled }) => confirmsOnly && labelled > 0);
  const side = () => ({ calls: [] as Observed[], sessions: [] as number[], labelled: 0, risky: 0 });
  const [choosing, confirming] = [side(), side()];
  const largestFirst = Array.from(sessions, ([key, session]) => ({ session, lot: lot(seed, key) })).sort(
    (a, b) => b.session.risky - a.session.risky || b.session.labelled - a.session.labelled || byLot(a, b),
  );
  for (const { session } of largestFirst) {
    const lead =
      (session.risky && choosing.risky - confirming.risky) ||
      (session.labelled && choosing.labelled - confirming.labelled) ||
      choosing.calls.length - confirming.calls.length;
    const part = session.confirmsOnly || (!keptOut && lead > 0) ? confirming : choosing;
    for (const call of session.calls) part.calls.push(call);
    part.sessions.push(session.calls.length);
    part.labelled += session.labelled;
    part.risky += session.risky;
  }
  return { choosing, confirming, keptOut };
}
