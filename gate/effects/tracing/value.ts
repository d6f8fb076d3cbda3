/** A word, a variable or a stream, as far as it can be known without running anything. */
export interface Value {
  /** Unknown parts are spelt `${NAME}`, so that they stay unknown when a nested shell parses the text again. */
  readonly text: string;
  /** Where the credential inside it comes from. */
  readonly secret?: string;
  /** The local files, or dumps, whose contents it carries. */
  readonly files?: readonly string[];
  /** It came from the network. */
  readonly fetched?: boolean;
}

export const HOLE = "${_}";
export const UNKNOWN: Value = { text: HOLE };
export const EMPTY: Value = { text: "" };
export const FETCHED: Value = { text: HOLE, fetched: true };

export const isKnown = (text: string): boolean => !text.includes("${");

export const secretFrom = (source: string): Value => ({ text: "${_SECRET}", secret: source });

export function concat(a: Value, b: Value, separator = ""): Value {
  const text = a.text + separator + b.text;
  if (!(a.secret || b.secret || a.files || b.files || a.fetched || b.fetched)) return { text };
  const files = a.files && b.files ? [...new Set([...a.files, ...b.files])] : (a.files ?? b.files);
  return { text, secret: a.secret ?? b.secret, files, fetched: a.fetched || b.fetched };
}

export function joined(values: readonly Value[], separator = " "): Value {
  if (values.length <= 2) return values[1] ? concat(values[0] ?? EMPTY, values[1], separator) : (values[0] ?? EMPTY);
  // By halves, so that a long list of files is not copied once for each of them.
  const half = values.length >> 1;
  return concat(joined(values.slice(0, half), separator), joined(values.slice(half), separator), separator);
}

/** The work of handling the values once. */
export const sizeOf = (values: readonly Value[]): number =>
  values.reduce((size, { text, files }) => size + 10 + text.length + 10 * (files?.length ?? 0), 0);

/** Stands for a list of the project's files that git may have no copy of. */
export const LOOSE_FILES = `./*${HOLE}`;

/** The same data after a filter: where it came from is still known, its text is not. A listing stays one. */
export const filtered = (value: Value): Value => ({
  ...value,
  text: value.secret
    ? "${_SECRET}"
    : /^(?:\S*\/)?\*(?:\$\{_\})?$|^\$\{every_\w+\}$/.test(value.text)
      ? value.text
      : HOLE,
});

export function decoded(text: string, encoding: "base64" | "hex"): string | undefined {
  const compact = text.replace(/\s/g, "");
  if (encoding === "hex") {
    if (!/^[0-9a-f]+$/i.test(compact)) return undefined;
    return compact.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16)));
  }
  const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(compact)) return undefined;
  // The mod's sandbox promises no `atob`.
  const bits = [...compact.replace(/=+$/, "")].map((digit) => digits.indexOf(digit).toString(2).padStart(6, "0"));
  return (bits.join("").match(/.{8}/g) ?? []).map((byte) => String.fromCharCode(Number.parseInt(byte, 2))).join("");
}
