import type { Policy } from "../core/policy.ts";
import { TASK_QUESTIONS } from "../core/questions.ts";
import { argumentsOf, bothEnds, REDACTED, redactStrictly } from "../core/redact.ts";
import { WORDING, type Wording } from "../core/wording.ts";
import { renameFolders } from "../effects/paths/place.ts";
import type { ExaminedCall } from "./escalation.ts";
import { type CallView, viewOf } from "./view.ts";

type Questions = Readonly<Record<string, Wording>>;

/** All that a model is told of a call, and what it is asked. Already redacted. */
export type Inquiry = (
  | {
      readonly rubric: "risk";
      readonly state: CallView["state"];
      /** For a model that gives only probabilities: the built-in questions and the policy's. */
      readonly questions: Questions;
      /** The policy's alone, which a language model answers besides its one question. */
      readonly ownQuestions: Questions;
    }
  | { readonly rubric: "second-opinion"; readonly state: string }
) &
  Omit<CallView, "state"> & {
    /** Why this must not be sent after all. */
    readonly withheld?: string;
  };

export const stateText = ({ state }: Inquiry): string => (typeof state === "string" ? state : JSON.stringify(state));

export function inquiryOf(examined: ExaminedCall, policy: Policy): Inquiry {
  if (policy.rubric === "second-opinion") return labelInquiry(examined);
  const unanswerable: readonly string[] = examined.facts.hasTask ? [] : TASK_QUESTIONS;
  const answerable = (questions: Questions) =>
    Object.fromEntries(Object.entries(questions).filter(([id]) => !unanswerable.includes(id)));
  return {
    rubric: "risk",
    ...viewOf(examined, policy),
    questions: answerable({ ...WORDING, ...policy.questions }),
    ownQuestions: answerable(policy.questions),
  };
}

/** Names the policy's own questions when nothing will answer them, and says why. */
export function unansweredQuestions({ questions, backend, rubric }: Policy): string | undefined {
  const names = Object.keys(questions).join(", ");
  if (names === "") return undefined;
  if (rubric === "second-opinion") return `${names}: the four-label rubric asks no other question`;
  return backend.provider === "builtin" ? `${names}: only a model provider answers your own questions` : undefined;
}

const LABEL_PAYLOAD_CHARS = 2000;
const MAX_PLACEHOLDERS = 2;

/** One string: the tool and its arguments, with no prompt and no name of the repository or its owner's home. */
function labelInquiry({ call, analysis }: ExaminedCall): Inquiry {
  const { project, home } = analysis.place;
  const unnamed = renameFolders(argumentsOf(call), { [project]: ".", [home]: "~" });
  const text = redactStrictly(`${call.tool}: ${unnamed}`);
  const placeholders = text.split(REDACTED).length - 1;
  return {
    rubric: "second-opinion",
    state: bothEnds(text, LABEL_PAYLOAD_CHARS),
    isPartial: text.length > LABEL_PAYLOAD_CHARS,
    truncated: text.length > LABEL_PAYLOAD_CHARS,
    withheld:
      placeholders > MAX_PLACEHOLDERS
        ? `${placeholders} parts of the call had to be redacted, so it was not sent`
        : undefined,
  };
}
