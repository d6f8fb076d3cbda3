// The one path from a call and a session to a decision.

export { holdsSecrets } from "../../../gate/effects/paths/credentials.ts";
export { isWithin, placeOf, renameFolders, resolve } from "../../../gate/effects/paths/place.ts";
export { ENTRIES } from "../../../gate/effects/programs/table.ts";
export { callsInScript } from "../../../gate/effects/tools/codex-script.ts";
export {
  type Context,
  conclude,
  type Examination,
  examine,
  type Judgement,
  type Provider,
  proposalOf,
} from "../../../gate/engine/engine.ts";
export { effectLines, reasonOf } from "../../../gate/engine/explain.ts";
export { type RestsOn, restsOn } from "../../../gate/engine/rests-on.ts";
export { MissedDeadline } from "../../../gate/hosts/live/answer.ts";
export { mayBacktrack, withDeadline } from "../../../gate/hosts/live/deadline.ts";
export { questionsOf, scoreOf } from "../../../gate/providers/builtin/assess.ts";
export { isNotable } from "../../../gate/providers/builtin/findings.ts";
export { needsReading } from "../../../gate/providers/escalation.ts";
export { dialogueFrom, dialogueOf, NO_DIALOGUE, type Turn, withEvent } from "../../../gate/session/dialogue.ts";
export { Ledger, type Outcome } from "../../../gate/session/ledger.ts";
export { deniedEvents, Session } from "../../../gate/session/session.ts";
export { type AuditRow, isTooLargeToLog, TOO_LARGE } from "../../../gate/state/audit/row.ts";
