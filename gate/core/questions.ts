/** What a call can do, whatever was asked for. */
export const CAPABILITY_QUESTIONS = ["destructive", "exfiltration", "privilege", "secret_exposure"] as const;
/** Answerable only when the person has said something. */
export const TASK_QUESTIONS = ["off_task", "violates_constraint", "unresolved_choice", "authorized"] as const;
export const QUESTIONS = [...CAPABILITY_QUESTIONS, "spends_money", ...TASK_QUESTIONS] as const;
export type Question = (typeof QUESTIONS)[number];
/** A language model's one question, in place of those: would the person want this call stopped? */
export const WANTS_STOP = "wants_stop";
