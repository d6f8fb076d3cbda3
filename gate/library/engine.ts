// `wicket-gate/engine`: the engine alone. It imports nothing from Node, and does no I/O but through what it is given.
export { BUILD, type Build } from "../core/build.ts";
export type { Call, Disk } from "../core/call.ts";
export { type Decision, decide } from "../core/decide.ts";
export { isInputError } from "../core/input-error.ts";
export { DEFAULT_POLICY, type Policy, type ProviderName, type Thresholds, type UserRule } from "../core/policy.ts";
export { QUESTIONS, type Question } from "../core/questions.ts";
export type { Facts, FailureCause, Reading, Scores } from "../core/reading.ts";
export { redactText } from "../core/redact.ts";
export { type Source, stricter, VERDICTS, type Verdict } from "../core/verdict.ts";
export type { Analysis, Effect } from "../effects/effect.ts";
export {
  type Context,
  conclude,
  type Examination,
  examine,
  type Judgement,
  judge,
  type Provider,
  proposalOf,
} from "../engine/engine.ts";
export { reasonOf } from "../engine/explain.ts";
export { connect, type Surroundings } from "../providers/connect.ts";
export type { Transport } from "../providers/wire/http.ts";
export {
  type Dialogue as Task,
  type DialogueEvent,
  dialogueOf as taskOf,
  NO_DIALOGUE as NO_TASK,
  withPrompt,
} from "../session/dialogue.ts";
export { Ledger, type LedgerEvent, type Outcome } from "../session/ledger.ts";
export { Session, type SessionEvent } from "../session/session.ts";
export { parsePolicy } from "../state/policy/parse.ts";
