export const REDACTED = "[redacted]";
/** Stands where a file's text was. */
export const OMITTED = "[contents omitted]";
/** Stands in a decoded word for a variable or a substitution, which is never hidden: it is the meaning. */
const EXPANSION = "\ue000";

/** A part of a text that must go, and what stands in for it if not `[redacted]`. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly mark?: string;
}

export const shifted = (spans: readonly Span[], by: number): Span[] =>
  spans.map(({ start, end, mark }) => ({ start: start + by, end: end + by, mark }));

/** In order, with those that overlap made one. */
export function merged(spans: readonly Span[]): readonly Span[] {
  if (spans.length < 2) return spans;
  const all: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = all.at(-1);
    if (!last || span.start >= last.end) all.push(span);
    else if (span.end > last.end) all[all.length - 1] = { ...last, end: span.end };
  }
  return all;
}

export function without(text: string, spans: readonly Span[]): string {
  let kept = "";
  let from = 0;
  for (const { start, end, mark = REDACTED } of merged(spans)) {
    kept += text.slice(from, start) + mark;
    from = end;
  }
  return kept + text.slice(from);
}

/** A quoted text with its quotes and escapes taken off, which remembers where each character was written. */
export class Decoded {
  text = "";
  /** Each stands at `from` to `to` in the text, and was written at `start` to `end`: as it is, or as one escape. */
  readonly #pieces: { from: number; to: number; start: number; end: number }[] = [];

  /** Adds what is written at `pos`. `meaningOf` gives the meaning of the character after a backslash, if it has one. */
  add(written: string, pos: number, meaningOf?: (char: string) => string | undefined): void {
    let done = 0;
    for (let at = written.indexOf("\\"); at >= 0; at = written.indexOf("\\", Math.max(at + 1, done))) {
      const escaped = meaningOf?.(written.charAt(at + 1));
      if (escaped === undefined) continue;
      this.#push(written.slice(done, at), pos + done, pos + at);
      done = at + 2;
      this.#push(escaped, pos + at, pos + done);
    }
    this.#push(written.slice(done), pos + done, pos + written.length);
  }

  addExpansion(): void {
    this.text += EXPANSION;
  }

  #push(piece: string, start: number, end: number): void {
    if (piece !== "") this.#pieces.push({ from: this.text.length, to: this.text.length + piece.length, start, end });
    this.text += piece;
  }

  /** The spans as they were written. Quotes and expansions within one stay, so that the whole still parses. */
  written(spans: readonly Span[]): Span[] {
    const runs: { start: number; end: number; mark?: string }[] = [];
    let next = 0;
    for (const span of merged(spans).filter(({ start, end }) => start < end)) {
      const first = runs.length;
      for (let piece = this.#pieces[next]; piece && piece.from < span.end; piece = this.#pieces[++next]) {
        if (piece.to <= span.start) continue;
        const start = piece.start + Math.max(span.start - piece.from, 0);
        const end = piece.end - Math.max(piece.to - span.end, 0);
        const run = runs.length > first ? runs.at(-1) : undefined;
        if (run?.end === start) run.end = end;
        else runs.push({ start, end, mark: run ? "" : span.mark });
        // The next span may lie in this piece too.
        if (piece.to > span.end) break;
      }
    }
    return runs;
  }
}

const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", "\n": "" };
/** Escapes as C and JavaScript read them, near enough. */
export const asInC = (char: string): string => CONTROLS[char] ?? char;

/** Like `matchAll`, which copies its pattern and so takes longer than finding nothing. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function matchAt(sticky: RegExp, text: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(text);
}
