import { isDeepStrictEqual } from "node:util";
import { DEFAULT_POLICY, InputError, type Policy } from "#gate/core";
import { PROGRAM, RUN_SETS } from "../../base/files/root.ts";
import type { RecordingHeader } from "./recording.ts";

/** These shape a call's facts or scores, which a recording keeps as they were. */
const READ_EARLY = [
  "rules",
  "gated_tools",
  "read_only_tools",
  "trusted_hosts",
  "trusted_tools",
  "include_task_context",
] as const;
/** `--provider` chooses a provider without the policy file, so a file that leaves these alone fits any recording. */
const PROVIDER_KEYS = ["backend", "rubric", "limits", "questions"] as const;

/** The keys that `policy` changes and whose effect cannot be worked out from the recording. */
export function undecidableKeys(header: RecordingHeader, policy: Policy): string[] {
  const same = (a: unknown, b: unknown) =>
    isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
  return [...READ_EARLY, ...PROVIDER_KEYS.filter((key) => !same(policy[key], DEFAULT_POLICY[key]))].filter(
    (key) => !same(policy[key], header.policy[key]),
  );
}

/** Refuses a policy whose verdicts cannot be worked out from the recording, where they would look unchanged. */
export function requireDecidable(header: RecordingHeader, policy: Policy, recordingName: string): void {
  const changed = undecidableKeys(header, policy);
  if (changed.length === 0) return;
  const command = header.of === "sets" ? RUN_SETS : `${PROGRAM} replay`;
  throw new InputError(
    `${recordingName}: the policy changes ${changed.join(", ")}, and a recording can be decided again only under new thresholds, calibration or failure handling. Record the calls again with \`${command} --policy FILE\`.`,
  );
}
