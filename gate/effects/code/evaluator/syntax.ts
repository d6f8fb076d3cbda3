import { remembered } from "../../../core/remembered.ts";
import { javascript, python } from "./grammars.cjs";

export type Grammar = "python" | "javascript";

/** A node of either grammar's tree, under the name that the grammar gives it. */
export interface CodeNode {
  readonly type: string;
  readonly text: string;
  readonly from: number;
  /** Its expressions, statements and operators, with the keywords and marks that tell them apart. */
  readonly children: readonly CodeNode[];
}

/** Lezer keeps these to itself, but the time that a step takes grows with both. */
interface ParseState {
  readonly recovering: number;
  readonly stacks: readonly { readonly stack: readonly number[] }[];
}

const SAYS_NOTHING =
  /^(?:[(){}\],;.]|\?\.|async|await|new|const|let|var|\w*Comment|Type\w+|Format(?:Spec|Conversion))$/;

/** Parses as much as can be: an edit shows only a fragment. `spend` ends a parse that takes too long. */
export function parse(grammar: Grammar, source: string, spend: (work: number) => void): CodeNode {
  const parsing = (grammar === "python" ? python() : javascript()).startParse(source);
  const state = parsing as unknown as ParseState;
  let tree = parsing.advance();
  for (; !tree; tree = parsing.advance())
    spend(state.stacks.reduce((work, { stack }) => work + 20 + (stack.length >> 2), state.recovering ? 1000 : 0));

  const cursor = tree.cursor();
  const read = (): CodeNode => {
    const { name: type, from, to } = cursor;
    const children: CodeNode[] = [];
    if (cursor.firstChild()) {
      do if (!SAYS_NOTHING.test(cursor.name) || (type === "ArrayPattern" && cursor.name === ",")) children.push(read());
      while (cursor.nextSibling());
      cursor.parent();
    }
    return { type, from, text: source.slice(from, to), children };
  };
  return read();
}

/** Whether a node of this type is neither a keyword nor a mark. */
export const isOperand = remembered(
  500,
  (type) => /^[A-Z⚠]/.test(type) && !/Op$|^(?:Equals|Arrow|Interpolation\w+)$/.test(type),
);

export const operandsOf = (nodes: readonly CodeNode[]): CodeNode[] => nodes.filter(({ type }) => isOperand(type));

/** The runs of nodes between those whose type matches. */
export function splitAt(nodes: readonly CodeNode[], separator: RegExp): CodeNode[][] {
  const runs: CodeNode[][] = [[]];
  for (const node of nodes) {
    if (separator.test(node.type)) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs;
}

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\n": "" };

/** A string literal as its pieces of text and the expressions between them. */
export function piecesOf(node: CodeNode, grammar: Grammar, raw = false): (string | CodeNode)[] {
  const [opening = "", prefix = "", quote = ""] = /^(\w*)("""|'''|.)/.exec(node.text) ?? [];
  const cooked = (given: string) => {
    const text = /f/i.test(prefix) ? given.replace(/([{}])\1/g, "$1") : given;
    if (raw || /r/i.test(prefix)) return text;
    return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|([\s\S]))/gi, (whole, wide, narrow, char) => {
      if (char === undefined) return String.fromCharCode(Number.parseInt(wide ?? narrow, 16));
      // Python keeps the backslash of an escape that it does not know.
      return ESCAPES[char] ?? (grammar === "python" && !/["'\\]/.test(char) ? whole : char);
    });
  };
  const pieces: (string | CodeNode)[] = [];
  let at = opening.length;
  for (const child of node.children.filter(({ type }) => /^(?:Interpolation|FormatReplacement)$/.test(type))) {
    pieces.push(cooked(node.text.slice(at, child.from - node.from)), child);
    at = child.from - node.from + child.text.length;
  }
  return [...pieces, cooked(node.text.slice(at, -quote.length))];
}
