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
export function merged(spans: readonly Span[]): Span[] {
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
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  /** Adds what is written at `pos`. `unescape` gives the meaning of the character after a backslash, if it has one. */
  add(written: string, pos: number, meaningOf?: (char: string) => string | undefined): void {
    for (let at = 0; at < written.length; at++) {
      const escaped = written[at] === "\\" ? meaningOf?.(written.charAt(at + 1)) : undefined;
      const char = escaped ?? written.charAt(at);
      if (char !== "") this.#push(char, pos + at, pos + at + (escaped === undefined ? 1 : 2));
      if (escaped !== undefined) at++;
    }
  }

  addExpansion(): void {
    this.#push(EXPANSION, -1, -1);
  }

  #push(char: string, start: number, end: number): void {
    this.text += char;
    this.#starts.push(start);
    this.#ends.push(end);
  }

  /** The spans as they were written. Quotes and expansions within one stay, so that the whole still parses. */
  written(spans: readonly Span[]): Span[] {
    const runs: { start: number; end: number; mark?: string }[] = [];
    for (const span of merged(spans)) {
      const first = runs.length;
      for (let at = span.start; at < span.end; at++) {
        const [start = -1, end = -1] = [this.#starts[at], this.#ends[at]];
        const run = runs.length > first ? runs.at(-1) : undefined;
        if (run?.end === start) run.end = end;
        else if (start >= 0) runs.push({ start, end, mark: run ? "" : span.mark });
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
