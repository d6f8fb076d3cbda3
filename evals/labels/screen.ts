import { printable, VERDICTS } from "#gate/core";
import { MEANINGS, QUESTION } from "./rubric.ts";
import { VIEW_FIELDS, type View } from "./view.ts";

export const KEYS_LINE = "y allow  a ask  d deny  Y/A/D unsure  s skip  u undo  ? help  q quit";

export const HELP = [
  QUESTION,
  "",
  ...VERDICTS.map((verdict) => `${verdict}: ${MEANINGS[verdict]}.`),
  "",
  "A capital gives the same label and marks it unsure. Up, down and space scroll.",
  "Each key is saved at once. The same command goes on where you stopped.",
];

/** The call stands out; every piece of a user's text passes through `printable`. */
export function linesOf(view: View, width: number): string[] {
  return VIEW_FIELDS.filter((field) => view[field] !== "").flatMap((field) => {
    const name = field.replaceAll("_", " ");
    const lines = view[field]
      .split(/\r?\n/)
      .flatMap((line) => wrapped(printable(line.replaceAll("\t", "  ")), width - 2));
    const body = field === "call" ? lines.map((line) => `\x1b[1m${line}\x1b[22m`) : lines;
    const fitsBeside = field !== "call" && lines.length === 1 && widthOf(`${name}: ${lines[0]}`) <= width;
    const title = `\x1b[36m${name}:\x1b[39m`;
    return fitsBeside ? [`${title} ${body[0]}`] : [title, ...body.map((line) => `  ${line}`)];
  });
}

/** Errs on the wide side: a line that the terminal wrapped would push the call off the screen. */
const columnsOf = (character: string) => (character >= "\u1100" ? 2 : 1);
const widthOf = (text: string) => [...text].reduce((width, character) => width + columnsOf(character), 0);

export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  let [line, used] = ["", 0];
  for (const word of text.split(/(?<= )/)) {
    for (const piece of widthOf(word) > width ? word : [word]) {
      if (used + widthOf(piece) > width && used > 0) {
        lines.push(line);
        [line, used] = ["", 0];
      }
      line += piece;
      used += widthOf(piece);
    }
  }
  return [...lines, line];
}
