// The gate's vocabulary. It is quick to load and needs nothing of Node, so the page's script may use it too.
export { attempt } from "../../../gate/core/attempt.ts";
export { BUILD } from "../../../gate/core/build.ts";
export type { Call } from "../../../gate/core/call.ts";
export { calibrated, type Decision, decide, earnsAutoAllow, logit, sigmoid } from "../../../gate/core/decide.ts";
export { digest } from "../../../gate/core/digest.ts";
export {
  type Fields,
  fieldsOf,
  isFields,
  MAX_DEPTH,
  nestsWithin,
  parseJson,
  stringOf,
} from "../../../gate/core/fields.ts";
export { InputError, isInputError, messageOf } from "../../../gate/core/input-error.ts";
export {
  type Calibration,
  DEFAULT_POLICY,
  type Policy,
  PROVIDERS,
  type Price,
  type ProviderName,
  type Thresholds,
  type UserRule,
} from "../../../gate/core/policy.ts";
export { bothEnds, printable } from "../../../gate/core/printable.ts";
export { CAPABILITY_QUESTIONS, QUESTIONS, WANTS_STOP } from "../../../gate/core/questions.ts";
export type { Facts, Reading, Scores } from "../../../gate/core/reading.ts";
export {
  holdsLabels,
  isLabel,
  isMild,
  LABEL_INSTRUCTIONS,
  LABEL_WORDING,
  LABELS,
} from "../../../gate/core/second-opinion.ts";
export { percentile } from "../../../gate/core/stats/percentile.ts";
export { wilsonEdge } from "../../../gate/core/stats/wilson.ts";
export { NO_TASK, type Task } from "../../../gate/core/task.ts";
export { canonicalTool, matchesTool, shellQuote, toolUseOf } from "../../../gate/core/tools.ts";
export { type Source, STRICTNESS, stricter, VERDICTS, type Verdict } from "../../../gate/core/verdict.ts";
export { GUIDE, JUDGE, RIDER, WORDING } from "../../../gate/core/wording.ts";
export {
  type CallStep,
  isGlobalId,
  type Reader,
  type StartStep,
  type TranscriptFormat,
  type TranscriptStep,
} from "../../../gate/hosts/transcripts/format.ts";
export { AUDIT_FORMAT, AUDIT_VERSION } from "../../../gate/state/audit/format.ts";
export { isAuditRow, isFacts, isReading, isScores, isVerdict } from "../../../gate/state/audit/shape.ts";
export { policyId, withSortedKeys } from "../../../gate/state/policy/id.ts";
