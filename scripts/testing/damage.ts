// Arbitraries that take something well formed and break it a little, which reaches further into a reader than noise does.
import fc from "fast-check";

const INHERITED = ["__proto__", "constructor", "toString"];
const ODD_TEXT = [
  ...`'"\`\\$(){}[]<>|&;#*?~=:,.-/@%!+ \n\t\r\0§¤é\ud800`,
  "${",
  "$(",
  "<<",
  "§9§",
  "--",
  "'''",
  ...INHERITED,
];
const ODD_VALUES = [null, undefined, true, 0, -1, 1.5, 1e300, "", "x", [], [null], [[]], [{}], {}, { toString: 1 }];

/** One of the texts, with stray characters, pieces cut out and pieces of the others put in. */
export function damagedText(texts: readonly string[]) {
  const text = fc.nat(texts.length - 1).map((at) => texts[at] ?? "");
  const piece = fc.tuple(text, fc.nat(60), fc.nat(30)).map(([whole, from, count]) => whole.slice(from, from + count));
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(6), fc.oneof(fc.constantFrom(...ODD_TEXT), piece));
  return fc.tuple(fc.noBias(text), fc.array(edit, { maxLength: 4 })).map(([whole, edits]) =>
    edits.reduce((all, [place, cut, added]) => {
      const at = place % (all.length + 1);
      return all.slice(0, at) + added + all.slice(at + cut);
    }, whole),
  );
}

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

function replaced(value: unknown, [key, ...rest]: readonly string[], by: unknown): unknown {
  if (key === undefined) return by;
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value) as Record<string, unknown>;
  copy[key] = replaced(copy[key], rest, by);
  return copy;
}

/** One of the records, as it would come out of a file, with one part missing or of another type. */
export function damagedRecord(records: readonly object[]) {
  const places = records.flatMap((record) => pathsIn(record).map((path) => ({ record, path })));
  return fc
    .noBias(fc.tuple(fc.constantFrom(...places), fc.constantFrom<unknown>(...ODD_VALUES, ...INHERITED)))
    .map(([{ record, path }, odd]) => JSON.parse(JSON.stringify(replaced(record, path, odd))));
}
