// A public window's sealed copies may have been scrubbed and the originals not, so its calls are matched by id.
import { decide } from "#gate/core";
import { plural, whole } from "../../base/text/format.ts";
import { hashed } from "../../base/text/hashed.ts";
import { CENSUS_TOOLS } from "../../labels/label.ts";
import { covers } from "../../labels/truth.ts";
import type { Run } from "../../replay/score.ts";
import type { RecordedCall, Recording } from "../../sources/recordings/recording.ts";

const UNGATED = { gated: false, hasTask: false, readOnly: false, contained: false, unsure: false };

export interface SealedMatch {
  readonly sealed: Recording;
  /** The sealed calls that the sources hold, by their own ids. */
  readonly found: ReadonlyMap<string, RecordedCall>;
}

export function matchById(sealed: Recording, ids: ReadonlySet<string>): SealedMatch {
  const byHash = new Map(Array.from(ids, (id) => [hashed(id), id]));
  const found = sealed.calls.flatMap((call) => {
    const id = byHash.get(call.id);
    return id === undefined ? [] : [[id, call] as const];
  });
  return { sealed, found: new Map(found) };
}

/** Undefined when the sources hold every sealed call. */
export function missingFrom({ sealed: { calls }, found }: SealedMatch): string | undefined {
  const missing = calls.length - found.size;
  return missing > 0 ? `Its sources lack ${whole(missing)} of the ${plural(calls.length, "sealed call")}.` : undefined;
}

/** The run, on the sealed calls alone: no other was labelled. Its notes say how far the sources have drifted. */
export function onSealedCalls(run: Run, { sealed, found }: SealedMatch): Run {
  const { policy, build, provider, policyId, shard } = run.header;
  const { header } = sealed;
  const isSameGate =
    build.engine === header.build.engine && provider === header.provider && policyId === header.policyId;
  const verdictOf = ({ reading, facts }: RecordedCall) => decide(reading, facts, policy).verdict;
  const unseen = new Map(found);
  let [extra, flipped] = [0, 0];

  function isSealed(call: RecordedCall): boolean {
    const before = unseen.get(call.id);
    if (!before && covers({ census: CENSUS_TOOLS }, call)) extra++;
    if (before && isSameGate && verdictOf(before) !== verdictOf(call)) flipped++;
    return unseen.delete(call.id);
  }

  async function* batches(): Run["batches"] {
    for await (const batch of run.batches) yield { ...batch, calls: batch.calls.filter(isSealed) };
    if (shard) return;
    // A call that this policy leaves alone was allowed, and stays in the window.
    const reading = { kind: "scored", provider: "builtin", scores: {} } as const;
    const calls = Array.from(unseen, ([id, call]) => ({ ...call, id, reading, facts: UNGATED, latencyMs: undefined }));
    yield { calls, skipped: [], progress: 0 };
  }

  const findings = () => {
    const own = run.findings?.();
    const drift = [
      extra > 0 && `Drift: the sources hold ${plural(extra, "call")} that the window did not seal, which are left out.`,
      flipped > 0 &&
        `Drift: the same engine gives ${plural(flipped, "call")} another verdict than on the sealed copies.`,
    ];
    return { ...own, notes: [...(own?.notes ?? []), ...drift.filter((note) => typeof note === "string")] };
  };
  return { ...run, batches: batches(), findings };
}
