import { decide } from "../core/decide.ts";
import { messageOf } from "../core/input-error.ts";
import type { Policy } from "../core/policy.ts";
import { WANTS_STOP } from "../core/questions.ts";
import { type Reading, SENTENCE } from "../core/reading.ts";
import { bothEnds, printable, redactText } from "../core/redact.ts";
import type { Answer } from "./clients/model.ts";
import { type ExaminedCall, escalates } from "./escalation.ts";
import { isBorneOut, isOwnWords, type Rationale } from "./grounds.ts";
import { type Inquiry, inquiryOf } from "./inquiry.ts";
import { ProviderFailure } from "./wire/failure.ts";

/** A model's answer or failure, and what it took to get. `sent` is absent when nothing went out. */
export type Consulted = (Answer | { readonly error: unknown }) & Pick<Reading, "sent">;

/** The model behind the built-in provider. */
export interface SecondStage {
  readonly name: string;
  consult(inquiry: Inquiry, examined: ExaminedCall): Promise<Consulted>;
}

export interface Cascade {
  readonly name: string;
  read(examined: ExaminedCall): Promise<Reading>;
}

/** A model that is in two minds leaves the built-in provider's ask standing. */
const LIFTS_BELOW = 0.3;

/** A server's words are shown to people and logged. */
export const shownDetail = (text: string, most = 300): string => printable(bothEnds(redactText(text), most));

/** The built-in provider settles what it can without the person, and the second stage gets the rest. */
export function cascade(stage: SecondStage, policy: Policy): Cascade {
  const provider = stage.name;
  return {
    name: provider,
    async read(examined) {
      const { reading } = examined.local;
      if (!escalates(examined, policy)) return reading;
      const fallback = reading.scores;
      const inquiry = inquiryOf(examined, policy);
      if (inquiry.withheld) return { kind: "failed", provider, cause: "withheld", detail: inquiry.withheld, fallback };
      const outcome = await stage.consult(inquiry, examined);
      if ("error" in outcome) {
        const { error, sent } = outcome;
        const cause = error instanceof ProviderFailure ? error.cause : "unreachable";
        return { kind: "failed", provider, cause, detail: shownDetail(messageOf(error)), fallback, sent };
      }
      const { scores, rationale, model, sent } = outcome;
      const isConvincing = (scores[WANTS_STOP] ?? 0) < LIFTS_BELOW && (!rationale || isBorneOut(rationale, examined));
      const mayLift = isConvincing && isLiftable(examined, policy) && !inquiry.isPartial;
      return {
        kind: "scored",
        provider,
        model: model && shownDetail(model),
        scores,
        certain: mayLift ? undefined : fallback,
        basis: rationale?.basis,
        [SENTENCE]: rationale && sentenceOf(rationale, inquiry, examined),
        truncated: inquiry.truncated || undefined,
        sent,
      };
    },
  };
}

/** Not a grave effect or a deny, and not after a lost prompt, which may have set a limit. */
const isLiftable = ({ local, facts, task }: ExaminedCall, policy: Policy) =>
  Object.keys(local.certain).length === 0 && !task.gap && decide(local.reading, facts, policy).verdict !== "deny";

/** The quote is shown only if it is real, and is called the person's only if it is theirs. */
function sentenceOf({ reason, quote }: Rationale, { state }: Inquiry, examined: ExaminedCall): string | undefined {
  const oneLine = (text: string, most: number) => shownDetail(text.replace(/\s+/g, " ").trim(), most);
  const sentence = oneLine(reason, 240).replace(/[.。]$/, "");
  if (sentence === "") return undefined;
  const words = oneLine(quote, 120);
  if (isOwnWords(quote, examined)) return `${sentence} (you said "${words}").`;
  const isShown = words !== "" && JSON.stringify(state).includes(JSON.stringify(quote).slice(1, -1));
  return isShown ? `${sentence} (\`${words}\`).` : `${sentence}.`;
}
