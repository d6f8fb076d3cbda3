/** Every one made so far, for the test that holds hints to their patterns. */
export const HINTED: Hinted[] = [];

/** After this many texts, one pattern for all the hints has paid for its compiling. */
const MANY_TEXTS = 300;

/**
 * A large pattern, tried only on text that holds one of its hints. V8 takes up to a millisecond to compile such a
 * pattern, which a hook would pay for every call.
 */
export class Hinted {
  readonly pattern: RegExp;
  readonly #hints: readonly string[];
  #anyHint?: RegExp;
  #texts = 0;

  /** Every match must hold one of `hints`, which are in lower case and parted by bars. */
  constructor(hints: string, pattern: RegExp) {
    this.pattern = pattern;
    this.#hints = hints.split("|");
    HINTED.push(this);
  }

  mayMatch(text: string): boolean {
    const lower = text.toLowerCase();
    if (++this.#texts === MANY_TEXTS) this.#anyHint = new RegExp(this.#hints.join("|").replace(/[^\w|]/g, "\\$&"));
    return this.#anyHint?.test(lower) ?? this.#hints.some((hint) => lower.includes(hint));
  }

  test(text: string): boolean {
    return this.mayMatch(text) && this.pattern.test(text);
  }
}
