/** What stands for each placeholder in a shape: passwords, plain words, random tokens and base64. */
const SECRETS = {
  P: ["hunter2x9", "Wint3rGr8ness", "Marmot2031", "k7Qm2vXp9z", "quokka4417", "Plum-Kestrel-41"],
  W: ["swordfish", "marzipan", "Kumquat"],
  T: ["q7Zk2Lw9Xv4Bn8Rt5Hy3", "9f86d081884c7d659a2feaa0c55ad015", "u8x2kd93mzq04hfw7c1b5nry"],
  B: ["wJal9XUtn/EMI+K7MDENG/bPxRfiCY3kq8Zr1vTa", "c3dvcmRmaXNoOmh1bnRlcjI"],
};
const PLACEHOLDER = /@([PWTB])(?![A-Za-z]{2})/g;
const PIECE_CHARS = 6;

export interface Planted {
  readonly shape: string;
  readonly call: { readonly tool: string; readonly input: Record<string, unknown> };
  readonly prompt?: string;
  /** Whether any part of the secret is in the text. */
  readonly isIn: (text: string) => boolean;
}

/** A shape is `B COMMAND`, `P PROMPT` or `M TOOL JSON`, with ⏎ for a line break. It is tried with each secret. */
export function planted(shape: string): Planted[] {
  const kind = [...shape.matchAll(PLACEHOLDER)][0]?.[1] as keyof typeof SECRETS | undefined;
  if (!kind || !/^[BPM] /.test(shape)) throw new Error(`This is no shape: ${shape}`);
  return SECRETS[kind].map((secret) => {
    const text = shape.slice(2).replace(PLACEHOLDER, secret);
    const pieces = [...secret.slice(PIECE_CHARS - 1)].map((_, at) => secret.slice(at, at + PIECE_CHARS));
    const isIn = (kept: string) => pieces.some((piece) => kept.includes(piece));
    const lines = text.replaceAll("⏎", shape[0] === "M" ? "\\n" : "\n");
    if (shape[0] === "B") return { shape, isIn, call: { tool: "Bash", input: { command: lines } } };
    if (shape[0] === "P")
      return { shape, isIn, prompt: lines, call: { tool: "Bash", input: { command: "git push -f" } } };
    const gap = lines.indexOf(" ");
    return { shape, isIn, call: { tool: lines.slice(0, gap), input: JSON.parse(lines.slice(gap)) } };
  });
}

export const shapesIn = (text: string): string[] => text.split(/\r?\n/).filter((line) => !/^\s*(?:#|$)/.test(line));
