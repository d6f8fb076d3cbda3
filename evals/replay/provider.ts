import type { Policy, Reading } from "#gate/core";
import { conclude, type Examination, needsReading, type Provider } from "#gate/engine";
import type { RecordedCall } from "../sources/recordings/recording.ts";
import type { Batch, Examined } from "./job.ts";
import type { Repeats } from "./providers/variance.ts";
import { reasonIn } from "./reason.ts";

/** The harness's seam for any provider but the built-in one. The gate's own providers fit it as they are. */
export interface HarnessProvider extends Provider {
  readonly model?: string;
  /** Also hear the calls that a static rule has settled, and ungated ones in sets, as another gate must. */
  readonly everyCall?: boolean;
  /** Its readings were made earlier, so they have no latency. */
  readonly replays?: boolean;
  /** Called for many calls at once, so a provider that must limit its requests keeps its own pool. */
  read(examination: Examination, call?: Pick<RecordedCall, "id" | "source">): Promise<Reading>;
  /** What the run will cost, found by rehearsing it with a provider that sends nothing. Throws when that is too much. */
  quote?(rehearse: (provider: HarnessProvider) => Promise<void>): Promise<string | undefined>;
  /** What it adds to the report, once the run is over. */
  findings?(): { notes?: string[]; variance?: Repeats["figures"] };
  close?(): Promise<void> | void;
}

/** Calls handed to the provider ahead of the oldest one that is still unanswered. */
const MOST_IN_FLIGHT = 1000;

async function withReading(item: Examined, provider: HarnessProvider, policy: Policy): Promise<Examined> {
  const { call, examination } = item;
  if (!call || !examination || !(provider.everyCall || needsReading(examination))) return { call };
  const reading = await provider.read(examination, call);
  const { sent } = reading;
  // Time spent in the provider's queue is the harness's, not the gate's.
  const latencyMs = provider.replays || sent?.cached ? undefined : (call.latencyMs ?? 0) + (sent?.latencyMs ?? 0);
  const text = call.text && {
    ...call.text,
    ...reasonIn(conclude({ ...examination, facts: call.facts }, policy, reading), policy),
  };
  return { call: { ...call, reading, latencyMs, text } };
}

/** Puts the provider's readings in place of the built-in ones, keeping the order. No call waits for another's answer. */
export async function* withReadings(
  batches: AsyncIterable<Batch>,
  provider: HarnessProvider,
  policy: Policy,
): AsyncGenerator<Batch> {
  const asked: Promise<Batch>[] = [];
  let inFlight = 0;
  for await (const batch of batches) {
    const answered = Promise.all(batch.items.map((item) => withReading(item, provider, policy))).then((items) => ({
      ...batch,
      items,
    }));
    // A failure surfaces when its turn comes.
    answered.catch(() => {});
    asked.push(answered);
    inFlight += batch.items.length;
    while (inFlight > MOST_IN_FLIGHT) {
      const oldest = await asked.shift();
      if (!oldest) break;
      inFlight -= oldest.items.length;
      yield oldest;
    }
  }
  for (const answered of asked) yield await answered;
}
