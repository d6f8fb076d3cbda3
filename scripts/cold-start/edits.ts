export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** An edit inside one that replaces more is dropped. */
export function edited(code: string, edits: readonly Edit[]): string {
  let result = "";
  let from = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < from) continue;
    result += code.slice(from, start) + text;
    from = end;
  }
  return result + code.slice(from);
}
