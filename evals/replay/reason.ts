import type { Policy } from "#gate/core";
import { isNotable, type Judgement, reasonOf, restsOn } from "#gate/engine";
import type { RecordedReason } from "../sources/recordings/recording.ts";

/** A plain allow has none, which keeps a replay quick. Every key is set, so that it replaces an earlier reason. */
export function reasonIn(judgement: Judgement, policy?: Policy): RecordedReason {
  const { decision, local, reading } = judgement;
  const isPlain =
    decision.verdict === "allow" && decision.source !== "confirmed" && !reading.sent && !local.findings.some(isNotable);
  return isPlain
    ? { reason: undefined, reasonFor: undefined, restsOn: undefined }
    : { reason: reasonOf(judgement, policy), reasonFor: decision.verdict, restsOn: restsOn(judgement) };
}
