// `wicket-gate/engine`: the engine alone. It imports nothing from Node, and does no I/O but through what it is given.
export { BUILD, type Build } from "../core/build.ts";
export type { Call, Context, Disk } from "../core/call.ts";
export { type Decision, decide, type Source } from "../core/decide.ts";
export {
  conclude,
  type Examination,
  examine,
  type Judgement,
  judge,
  type Provider,
  proposalOf,
} from "../core/engine.ts";
export { reasonOf } from "../core/explain.ts";
export { isInputError } from "../core/input-error.ts";
export { Ledger, type LedgerEvent, type Outcome } from "../core/ledger.ts";
export { DEFAULT_POLICY, type Policy, type ProviderName, type Thresholds, type UserRule } from "../core/policy.ts";
export { QUESTIONS, type Question } from "../core/questions.ts";
export type { Facts, FailureCause, Reading, Scores } from "../core/reading.ts";
export { redactText } from "../core/redact.ts";
export { NO_TASK, type Task, taskOf, withPrompt } from "../core/task.ts";
export { stricter, VERDICTS, type Verdict } from "../core/verdict.ts";
export type { Analysis, Effect } from "../effects/effect.ts";
export { parsePolicy } from "../policy/parse.ts";
export { connect, type Surroundings } from "../providers/connect.ts";
export type { Transport } from "../providers/wire/http.ts";
