import { shellQuote } from "#gate/core";

/** A word of a suggested command, quoted only if a shell needs that. */
export const asTyped = (word: string): string => (/^[\w./:@-]+$/.test(word) ? word : shellQuote(word));
