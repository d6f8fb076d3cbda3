import type { Call } from "../../core/call.ts";
import type { UserRule } from "../../core/policy.ts";
import { shellQuote, type ToolUse } from "../../core/tools.ts";
import type { Analysis, Effect } from "../../effects/effect.ts";
import { splitMentions } from "./mentions.ts";

/** Holds a rule's `input_regex` and `raw_regex` against one call. */
export class TextMatcher {
  readonly #whole: string;
  /** The text that a stop looks at when it looks at the call as a whole. */
  readonly #acts: () => string;
  readonly #splits = new Map<string, ReturnType<typeof splitMentions>>();

  constructor({ input }: Call, use: ToolUse, { effects, unreadable }: Analysis) {
    const whole = use.kind === "shell" ? use.command : stringsOf(input).join(" ");
    const runsCommandsOnly = () =>
      effects.some(({ command }) => command) && effects.every(({ command, kind }) => command || kind === "read");
    this.#whole = whole;
    this.#acts = () => {
      if (unreadable !== undefined) return whole;
      if (use.kind === "script" && runsCommandsOnly())
        return (use.source.match(/"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)*'/g) ?? [])
          .map((literal) => literal.slice(1, -1).replace(/\\(.)/g, (_, sign) => (sign === "n" ? "\n" : sign)))
          .map((line) => this.#split(line).acts)
          .join("\n");
      return use.kind === "shell" ? this.#split(whole).acts : whole;
    };
  }

  /** Against the effect's command as it is written, or else against the whole call. */
  matches({ match: { input_regex, raw_regex }, action }: UserRule, effect?: Effect): boolean {
    const command = effect?.command;
    const text = command || this.#whole;
    if (raw_regex !== undefined && !finds(raw_regex, text)) return false;
    if (input_regex === undefined) return true;
    if (!finds(input_regex, text)) return false;
    return action === "allow" || (command ? this.#isAct(input_regex, command) : finds(input_regex, this.#acts()));
  }

  /** Against the command's words, with its variables filled in. */
  matchesWords({ match: { input_regex, raw_regex }, action }: UserRule, { command, words }: Effect): boolean {
    const text = words.join(" ");
    if (command === "" || (raw_regex !== undefined && !finds(raw_regex, text))) return false;
    if (input_regex === undefined) return true;
    return (
      finds(input_regex, text) && (action === "allow" || this.#isAct(input_regex, words.map(shellQuote).join(" ")))
    );
  }

  /** A pattern that takes in the program too, such as `git commit.*WIP`, is about the command and no mention. */
  #isAct(source: string, command: string): boolean {
    const { acts, mentions } = this.#split(command);
    return finds(source, acts) || !mentions.some((mention) => finds(source, mention));
  }

  #split(line: string) {
    const split = this.#splits.get(line) ?? splitMentions(line);
    this.#splits.set(line, split);
    return split;
  }
}

const patterns = new Map<string, RegExp>();

/**
 * The JavaScript engine inside Claude Code gives up on a pattern that backtracks, and reports no match.
 * So each pattern falls back on the end of the text, and no match at all means that it gave up.
 */
function finds(source: string, text: string): boolean {
  const pattern = patterns.get(source) ?? new RegExp(`(?:${source.normalize()})|($)`, "i");
  patterns.set(source, pattern);
  // toolgate's rules were written against text without quotes and backslashes.
  return [text.replace(/["'\\]/g, ""), text].some((spelling) => {
    const found = pattern.exec(spelling.normalize());
    if (!found) throw new Error("a regular expression in the policy backtracks too much");
    return found.at(-1) === undefined;
  });
}

function stringsOf(value: unknown): string[] {
  if (value === null || value === undefined) return [];
  return typeof value === "object" ? Object.values(value).flatMap(stringsOf) : [String(value)];
}
