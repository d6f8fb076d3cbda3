import { messageOf } from "../core/input-error.ts";
import type { Policy } from "../core/policy.ts";
import type { Reading, Scores } from "../core/reading.ts";
import { bothEnds, printable, redactText } from "../core/redact.ts";
import { type Examination, escalates, type Provider } from "../engine/engine.ts";
import { type Inquiry, inquiryOf } from "./inquiry.ts";
import { ProviderFailure } from "./wire/failure.ts";

export type Sent = NonNullable<Reading["sent"]>;

/** A model's answer or failure, and what it took to get. `sent` is absent when nothing went out. */
export type Outcome = ({ readonly scores: Scores; readonly model?: string } | { readonly error: unknown }) & {
  readonly sent?: Sent;
};

/** The model behind the built-in provider. */
export interface SecondStage {
  readonly name: string;
  readonly maxBytes: number;
  consult(inquiry: Inquiry): Promise<Outcome>;
}

/** A server's words are shown to people and logged. */
export const shownDetail = (text: string): string => printable(bothEnds(redactText(text), 300));

/** The built-in provider settles what it is sure of, and the second stage gets the rest. */
export function cascade(stage: SecondStage, policy: Policy): Provider {
  const provider = stage.name;
  return {
    name: provider,
    async read(examination) {
      const { local } = examination;
      if (!escalates(examination, policy)) return local.reading;
      const fallback = local.reading.scores;
      const inquiry = inquiryOf(examination, policy, stage.maxBytes);
      if (inquiry.withheld) return { kind: "failed", provider, cause: "withheld", detail: inquiry.withheld, fallback };
      const certain = certainScores(examination, policy);
      const outcome = await stage.consult(inquiry);
      if ("error" in outcome) {
        const { error, sent } = outcome;
        const cause = error instanceof ProviderFailure ? error.cause : "unreachable";
        return { kind: "failed", provider, cause, detail: shownDetail(messageOf(error)), fallback, sent };
      }
      const { model, sent } = outcome;
      // Labels exclude one another, so one cannot be raised alone.
      const scores = policy.rubric === "risk" ? atLeast(outcome.scores, local.certain) : outcome.scores;
      return {
        kind: "scored",
        provider,
        model: model && shownDetail(model),
        scores,
        certain,
        truncated: inquiry.truncated || undefined,
        sent,
      };
    },
  };
}

/**
 * What the parser is certain of, with the built-in provider's own view of whether it was asked for:
 * otherwise a model could soften it by calling it authorized.
 */
function certainScores({ local }: Examination, policy: Policy): Scores | undefined {
  if (Object.keys(local.certain).length === 0) return undefined;
  if (policy.rubric === "second-opinion") return local.certain;
  const { authorized, unresolved_choice } = local.reading.scores;
  return authorized === undefined || unresolved_choice === undefined
    ? local.certain
    : { authorized, unresolved_choice, ...local.certain };
}

function atLeast(scores: Scores, floors: Scores): Scores {
  return Object.fromEntries(Object.entries(scores).map(([id, score]) => [id, Math.max(score, floors[id] ?? 0)]));
}
