// JSON from outside, such as a hook's payload or a line of a transcript. Nothing about it can be taken on trust.

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The value's fields, and none if it is not an object. */
export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : NO_FIELDS);

export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** The text of a message's content, which is a string or an array of blocks. */
export function contentText(content: unknown): string | undefined {
  if (!Array.isArray(content)) return stringOf(content);
  const texts = content.flatMap((block) => stringOf(fieldsOf(block).text) ?? []);
  return texts.length > 0 ? texts.join("\n") : undefined;
}

/** JSON.parse takes any depth, but a value some thousands deep overflows the stack when it is written or cloned. */
export const MAX_DEPTH = 100;

export function nestsWithin(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}
