/** One parsed line of a transcript, or a part of one. Nothing about its fields can be taken on trust. */
export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The value's fields, and none if it is not an object. */
export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : NO_FIELDS);

export const stringOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** The text of a message's content, which is a string or an array of blocks. */
export function contentText(content: unknown): string | undefined {
  if (!Array.isArray(content)) return stringOf(content);
  const texts = content.flatMap((block) => stringOf(fieldsOf(block).text) ?? []);
  return texts.length > 0 ? texts.join("\n") : undefined;
}
