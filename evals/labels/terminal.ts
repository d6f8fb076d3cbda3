import { on } from "node:events";
import { emitKeypressEvents, type Key } from "node:readline";
import type { ReadStream, WriteStream } from "node:tty";
import type { Verdict } from "#gate/core";
import { atEnd } from "../base/files/at-end.ts";
import type { LabelFolder } from "./folder.ts";
import type { Labeller } from "./label.ts";
import type { Item } from "./sample.ts";
import { HELP, KEYS_LINE, linesOf, wrapped } from "./screen.ts";

const VERDICT_KEYS: Readonly<Record<string, Verdict | undefined>> = { y: "allow", a: "ask", d: "deny" };
/** The alternate screen leaves no command in the scrollback, and bracketed paste keeps pasted text from labelling. */
const [ENTER, LEAVE] = ["\x1b[?1049h\x1b[?2004h\x1b[?25l", "\x1b[?25h\x1b[?2004l\x1b[?1049l"];
const CLEAR = "\x1b[H\x1b[2J";
const FRAME_LINES = 3;

/** One person's pass over some items, a key for each. Every key is on disk before the next item is shown. */
export class Sitting {
  readonly #ahead: Item[];
  /** What undo goes back to, latest last. */
  readonly #behind: { item: Item; labelled: boolean }[];
  #scroll = 0;
  #helping = false;
  #last = "";

  /** `done` holds the items that they labelled at an earlier sitting, so that undo reaches those too. */
  constructor(
    readonly folder: LabelFolder,
    readonly who: Labeller,
    open: readonly Item[],
    done: readonly Item[] = [],
  ) {
    this.#ahead = [...open];
    this.#behind = done.map((item) => ({ item, labelled: true }));
  }

  /** False once the person quits. */
  press({ name = "", sequence, shift = false, ctrl, meta }: Key, pageLines = 1): boolean {
    if (ctrl || meta) return !(ctrl && (name === "c" || name === "d"));
    const [item] = this.#ahead;
    const verdict = VERDICT_KEYS[name];
    const scroll = { down: 1, up: -1, space: pageLines, pagedown: pageLines, pageup: -pageLines }[name];
    if (scroll) this.#scroll = Math.max(0, this.#scroll + scroll);
    else if (this.#helping || sequence === "?") [this.#helping, this.#scroll] = [!this.#helping, 0];
    else if (name === "u" || name === "backspace") this.#undo();
    else if (item && (verdict || name === "s")) {
      if (verdict) this.folder.add(this.who, [[item, { verdict, unsure: shift }]]);
      this.#behind.push({ item, labelled: verdict !== undefined });
      this.#ahead.shift();
      this.#say(verdict ? `saved ${verdict}${shift ? ", unsure" : ""}` : "skipped");
    }
    return name !== "q";
  }

  #undo(): void {
    const last = this.#behind.pop();
    if (last?.labelled) this.folder.remove(this.who, last.item);
    if (last) this.#ahead.unshift(last.item);
    this.#say(last ? "undone" : "nothing to undo");
  }

  #say(last: string): void {
    this.#last = last;
    this.#scroll = 0;
  }

  frame(width: number, height: number): string {
    const [item] = this.#ahead;
    const total = this.#behind.length + this.#ahead.length;
    // The end is a screen of its own, so that the last label can be undone too.
    const words = this.#helping ? HELP : ["That was the last call. Press q to finish, or u to undo."];
    const lines = item && !this.#helping ? linesOf(item.view, width) : words.flatMap((line) => wrapped(line, width));
    const room = Math.max(1, height - FRAME_LINES);
    this.#scroll = Math.min(this.#scroll, Math.max(0, lines.length - room));
    const page = lines.slice(this.#scroll, this.#scroll + room);
    const below = lines.length - this.#scroll - page.length;
    const place = item ? `${this.#behind.length + 1} of ${total}  ${item.item}` : `${total} of ${total}`;
    const bar = (text: string) => `\x1b[7m${text.padEnd(width).slice(0, width)}\x1b[27m`;
    return [
      bar(`${place}  ${this.#last}`),
      ...page,
      ...Array<string>(room - page.length).fill(""),
      below > 0 ? `… ${below} more ${below === 1 ? "line" : "lines"}: press space` : "",
      bar(KEYS_LINE),
    ].join("\n");
  }
}

export async function runInTerminal(sitting: Sitting, input: ReadStream, output: WriteStream): Promise<void> {
  const height = () => output.rows || 24;
  const draw = () => output.write(CLEAR + sitting.frame(output.columns || 80, height()));
  const restore = () => input.isRaw && input.setRawMode(false).pause() && output.write(LEAVE);
  atEnd(restore);
  emitKeypressEvents(input);
  input.setRawMode(true);
  output.on("resize", draw).write(ENTER);
  draw();
  let pasting = false;
  try {
    for await (const [, key] of on(input, "keypress", { close: ["end"] }) as AsyncIterable<[string, Key]>) {
      if (key.name === "paste-start" || key.name === "paste-end") pasting = key.name === "paste-start";
      else if (pasting) continue;
      else if (!sitting.press(key, height() - FRAME_LINES - 1)) break;
      draw();
    }
  } finally {
    output.off("resize", draw);
    restore();
  }
}
