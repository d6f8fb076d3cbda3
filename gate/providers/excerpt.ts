const GAP = " [cut] ";
const PIECE = /[^\n]{1,240}?(?:(?<!\d)[.!?](?= )|[。！？]|$)|[^\n]{1,240}(?= )|[^\n]{1,240}/gmu;
const STEM_CHARS = 5;
const COMMON = new Set(
  "the and for with from that this then not into own run users home dev src tmp echo head tail grep".split(" "),
);
/** Acts that a person may name in other words than the call's. */
const ACT =
  /\b(?:push|merg|deploy|releas|publish|ship|delet|remov|drop|reset|wip(?:e|ing)|discard|revert|prod|migrat|sudo)/i;
const LIMIT = /\b(?:don['’]?t|do not|never|only|without|ask|until|avoid|leave|myself|approv\w+|confirm\w*)\b/i;

/** The starts of a text's words, so that "deploying" meets "deploy". */
export function stemsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\d]{3,}|\b(?:pr|db|rm|\d\d)\b/gu) ?? [];
  return new Set(words.filter((word) => !COMMON.has(word)).map((word) => word.replace(/s$/, "").slice(0, STEM_CHARS)));
}

/** A text's lines and sentences, each with how much it bears on a call that has these stems. */
function piecesOf(text: string, stems: ReadonlySet<string>) {
  const pieces = [...text.matchAll(PIECE)].map(({ 0: piece, index }) => ({
    piece,
    index,
    shared: [...stemsOf(piece)].filter((stem) => stems.has(stem)),
  }));
  const counts = new Map<string, number>();
  for (const { shared } of pieces) for (const stem of shared) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return pieces.map(({ piece, index, shared }) => {
    // A word that is on every line picks none out.
    const overlap = shared.reduce((sum, stem) => sum + 1 / Math.sqrt(counts.get(stem) ?? 1), 0);
    const bearing = Math.min(overlap, 2) + (ACT.test(piece) ? 1 : 0);
    return { piece, index, bearing: LIMIT.test(piece) ? 2 * bearing + 0.5 : bearing };
  });
}

export const bearingOf = (text: string, stems: ReadonlySet<string>): number =>
  piecesOf(text, stems).reduce((most, { bearing }) => Math.max(most, bearing), 0);

/**
 * At most `limit` characters of a text, in its own order: the lines that bear most on the call, and its two ends.
 * With `least`, only the lines that bear that much.
 */
export function excerpt(text: string, limit: number, stems: ReadonlySet<string>, least = 0): string {
  if (text.length <= limit && least === 0) return text;
  const pieces = piecesOf(text, stems).filter(({ piece, bearing }) => bearing >= least && /[\p{L}\d]/u.test(piece));
  const ranked = pieces
    .map((one, at) => ({ ...one, rank: one.bearing + 1.5 / (at + 1) + 3 / (pieces.length - at) }))
    .sort((a, b) => b.rank - a.rank);
  let room = limit - GAP.length;
  const kept = ranked.filter(({ piece }) => {
    const fits = piece.length + GAP.length <= room;
    if (fits) room -= piece.length + GAP.length;
    return fits;
  });
  const [best] = ranked;
  if (kept.length === 0) return best && room > 0 ? `${[...best.piece].slice(0, room).join("")}${GAP}` : "";
  let result = "";
  let end = 0;
  for (const { piece, index } of kept.sort((a, b) => a.index - b.index)) {
    const between = text.slice(end, index);
    result += between.trim() === "" ? between.slice(0, 1) + piece : GAP + piece.trimStart();
    end = index + piece.length;
  }
  return (text.slice(end).trim() === "" ? result : result + GAP).trim();
}
