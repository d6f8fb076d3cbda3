// Redaction, and the names of effects, without the engine.
export {
  argumentsOf,
  REDACTED,
  redactInput,
  redactorOf,
  redactStrictly,
  redactTask,
  redactText,
  summaryOf,
} from "../../../gate/core/redact.ts";
export { OMITTED } from "../../../gate/core/redaction/span.ts";
export { KINDS, type Kind } from "../../../gate/effects/kinds.ts";
export { actOf, matchText, type NamedEffect, named } from "../../../gate/engine/rules/effect-names.ts";
export { isGrave, matchesEffect } from "../../../gate/engine/rules/match-effect.ts";
