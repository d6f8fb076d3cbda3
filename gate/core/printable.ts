/** At most `limit` characters: the text, or its two ends around a mark. */
export function bothEnds(text: string, limit: number): string {
  const mark = " [cut] ";
  if (text.length <= limit) return text;
  const half = Math.max(Math.floor((limit - mark.length) / 2), 0);
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, "");
  return head + mark + text.slice(text.length - half).replace(/^[\udc00-\udfff]/, "");
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const INVISIBLE = /[\u0000-\u001f\u007f-\u009f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;
const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** One line that is safe in a terminal: control and direction characters are spelt out. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (char) => ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
