/** The person's words, in the short form that logs and recordings keep. Plain JSON. */
export interface Task {
  /** The opening request. */
  readonly goal?: string;
  /** The sentences that set the limits now in force. Oldest first. */
  readonly standing: readonly string[];
  /** The latest prompt and the two before it, oldest first. */
  readonly recent: readonly string[];
}

export const NO_TASK: Task = { standing: [], recent: [] };
