import type { Recording, RecordingHeader } from "../sources/recordings/recording.ts";
import { undecidableKeys } from "../sources/recordings/redecide.ts";

/** What is being judged: this build, with a policy and the provider that it names. */
export type Candidate = Pick<RecordingHeader, "provider" | "model" | "wording" | "build" | "policy" | "policyId">;

const short = (id = "unknown") => id.slice(0, 8);
const readerOf = ({ provider, model }: Candidate) => (model ? `${provider} (${model})` : provider);

/**
 * Why the candidate would not have made these readings; undefined if it would.
 * Thresholds and calibration play no part, because every call is decided again under the candidate's.
 */
export function whyStale({ header, calls }: Recording, candidate: Candidate): string | undefined {
  if (header.shard) return `it is only shard ${header.shard.index}/${header.shard.count} of a run`;
  const logged = header.provider === "recorded" ? calls.flatMap((call) => call.logged ?? []) : [];
  const engine = [header.build, ...logged].find((one) => one.engine !== candidate.build.engine);
  if (engine) return `it was made by engine ${short(engine.engine)}, and this is ${short(candidate.build.engine)}`;
  const policy = logged.find(({ policyId }) => policyId !== header.policyId && policyId !== candidate.policyId);
  if (policy) return `some rows were logged under policy ${short(policy.policyId)}`;
  // A log's rows were read by the provider that their policy names.
  const sameReader =
    logged.length > 0
      ? JSON.stringify(header.policy.backend) === JSON.stringify(candidate.policy.backend)
      : readerOf(header) === readerOf(candidate);
  if (!sameReader) return `it was made by provider ${readerOf(header)}, and this is ${readerOf(candidate)}`;
  const keys = undecidableKeys(header, candidate.policy);
  if (keys.length > 0) return `it was made under a policy with other ${keys.join(", ")}`;
  return header.wording === candidate.wording ? undefined : "it was made with other questions";
}
