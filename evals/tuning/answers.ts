// The person's answers to the proposed rules, in a terminal or in a file.
import { createInterface } from "node:readline";
import { printable } from "#gate/core";
import { matchText } from "#gate/effects";
import { writeWhole } from "../base/files/draft.ts";
import { clip, plural } from "../base/text/format.ts";
import type { ProposedRule } from "./proposals.ts";

/** Whether to allow, by the rule's `match` as one line of YAML. */
export type Answers = Map<string, boolean>;

/** The YAML reader is slow to load, and a first run has no answers. */
export const loadAnswers = async (path: string): Promise<Answers> =>
  (await import("./answers-file.ts")).readAnswers(path);

export function describe({ stops, examples, allows, others }: ProposedRule): string[] {
  const listed = (lines: readonly string[]) => lines.map((line) => `  ${clip(line, 150)}`);
  return [
    `${plural(stops, "stop")}, such as:`,
    ...listed(examples),
    `With this rule: ${allows}`,
    ...(others.stops > 0 ? [`It also covers ${plural(others.stops, "other stop")}:`, ...listed(others.examples)] : []),
  ].map(printable);
}

/** Answers to rules that are no longer proposed stay, at the end. */
export function writeAnswers(path: string, proposals: readonly ProposedRule[], answers: Answers): void {
  const comments = new Map(proposals.map((one) => [matchText(one.match), describe(one)]));
  const entries = [...new Set([...comments.keys(), ...answers.keys()])].map((match) => {
    const answer = answers.has(match) ? (answers.get(match) ? " yes" : " no") : "";
    return `\n${(comments.get(match) ?? []).map((line) => `  # ${line}\n`).join("")}  - match: ${match}\n    allow:${answer}\n`;
  });
  writeWhole(
    path,
    `# Write yes or no after each allow, and give this file to tune with --answers.\nversion: 1\nanswers:\n${entries.join("")}`,
  );
}

/** Asks about each in turn, until the person quits or the input ends. */
export async function ask(
  proposals: readonly ProposedRule[],
  { input, output }: { input: NodeJS.ReadableStream; output: NodeJS.WritableStream },
  onAnswer: (match: string, allow: boolean) => void,
): Promise<void> {
  const terminal = createInterface({ input, output, prompt: "Always allow this? y yes, n no, s skip, q finish: " });
  const lines = terminal[Symbol.asyncIterator]();
  try {
    for (const [at, proposal] of proposals.entries()) {
      const match = matchText(proposal.match);
      output.write(`\n${at + 1} of ${proposals.length}: ${printable(match)}\n${describe(proposal).join("\n")}\n`);
      let typed = "";
      while (!/^(?:y|yes|n|no|s|skip)$/.test(typed)) {
        terminal.prompt();
        const { value = "q" } = await lines.next();
        typed = value.trim().toLowerCase();
        if (/^(?:q|quit|finish)$/.test(typed)) return;
      }
      if (typed[0] !== "s") onAnswer(match, typed[0] === "y");
    }
  } finally {
    terminal.close();
  }
}
