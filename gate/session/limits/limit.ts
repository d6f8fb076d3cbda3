import type { Verb } from "../words/vocabulary.ts";

/** What a rule read in one clause. */
export interface Bound {
  /** The acts that it rules out. `change` is any change at all. */
  readonly verbs: readonly Verb[];
  /** What they may not be done to, as words and as paths. With neither, anything. */
  readonly names: readonly string[];
  readonly paths: readonly string[];
  /** The names and paths are the only things that they may be done to: files, or `remote` branches and repositories. */
  readonly only?: true | "remote";
  /** `firm` is unmistakable and can deny, `mild` asks, and `subtle` marks a call unsure. */
  readonly strength: "firm" | "mild" | "subtle";
}

/** Something that the person has ruled out, or kept for themselves. */
export interface Limit extends Bound {
  /** The rule that read it. */
  readonly rule: string;
  readonly said: string;
  readonly turn: number;
  /** The person wants to be asked each time, so a request lifts it only for the turn in `liftedIn`. */
  readonly eachTime?: true;
  readonly liftedIn?: number;
}

export interface LimitRule {
  readonly name: string;
  /** `clause` is in lower case. `before` is what the prompt said just before it, for an "it" to refer to. */
  read(clause: string, before: string): Bound | undefined;
  /** A prompt, then a command that it must stop. */
  readonly catches: readonly (readonly [prompt: string, command: string])[];
  /** The same, where it must stop nothing. */
  readonly spares: readonly (readonly [prompt: string, command: string])[];
}
