import type { Kind } from "../kinds.ts";
import type { Details, Scope } from "../tracing/scope.ts";
import type { Value } from "../tracing/value.ts";
import {
  type Arguments,
  type Option,
  parseArguments,
  type Style,
  type Syntax,
  spellingsIn,
  spells,
  styleOf,
} from "./options.ts";

const DRY_RUN =
  /^(?:--(?:dry[-_]?run|dry|no-act|what-?if|no-?op|pretend|simulate|preview-only|validate-only|no-execute-changeset)(?:=(?!false|none|0).*)?|-Wh(?:a|at|atI|atIf)?(?::\$true)?|test=True|--help)$/i;

/** `/usr/bin/python3.12`, `Git.EXE` and `prisma@latest` are `python`, `git` and `prisma`. */
export function programName(word: string): string {
  if (/^[a-z]+$/.test(word)) return word;
  // By custom, such a variable holds the path of the program that it is named after.
  if (/^\$\{(?:ADB|GIT|DOCKER|KUBECTL|PSQL)\}$/.test(word)) return word.slice(2, -1).toLowerCase();
  const name = word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).toLowerCase();
  return name.replace(
    /\.(?:exe|cmd)$|(?<=^wicket)\.c?js$|(?<=.)@.*$|(?<=^(?:python|pip|php|ruby))[\d.]+$|(?<=^mkfs)\..*$/,
    "",
  );
}

/** One program's invocation, with its words expanded. Options are named by their spellings: `"-f --force"`. */
export class Command {
  readonly args: readonly string[];
  readonly style: Style;
  #parsed?: Arguments;

  constructor(
    readonly name: string,
    readonly values: readonly Value[],
    readonly scope: Scope,
    readonly stdin: Value | undefined,
    readonly syntax: Syntax = {},
    /** Where the arguments after the entry's subcommand begin. */
    readonly start = 0,
  ) {
    this.args = values.map((value) => value.text);
    this.style = styleOf(name);
  }

  /** `more` are options that take a value, beyond those that the entry declares. */
  #parse(more = ""): Arguments {
    const { args, style, syntax, start } = this;
    const valued = syntax.valued ?? "";
    if (spellingsIn(more).some((spelling) => !spellingsIn(valued).includes(spelling)))
      return parseArguments(args, style, { valued: `${valued} ${more}`, optionsEndAt: syntax.optionsEndAt }, start);
    this.#parsed ??= parseArguments(args, style, syntax, start);
    return this.#parsed;
  }

  #given(spellings: string, { options }: Arguments): Option[] {
    const wanted = spellingsIn(spellings);
    return options.filter(({ name }) => wanted.some((spelling) => spells(name, spelling, this.style)));
  }

  #valueOf({ value }: Option): Value | undefined {
    const whole = value && this.values[value.at];
    return whole && value.from > 0 ? { ...whole, text: whole.text.slice(value.from) } : whole;
  }

  has(spellings: string): boolean {
    if (this.#given(spellings, this.#parse()).some((option) => !/^\$?false$/i.test(this.#valueOf(option)?.text ?? "")))
      return true;
    // A word after one dash, in a program that otherwise has clusters.
    return spellingsIn(spellings).some((spelling) => /^-[^-]{2}/.test(spelling) && this.args.includes(spelling));
  }

  /** The value of every occurrence of these options. */
  options(spellings: string): Value[] {
    return this.#given(spellings, this.#parse(spellings)).flatMap((option) => this.#valueOf(option) ?? []);
  }

  option(spellings: string): string | undefined {
    return this.options(spellings).at(-1)?.text;
  }

  /** The indexes of the operands. */
  positions(valued = ""): number[] {
    return [...this.#parse(valued).operands];
  }

  operands(valued = ""): string[] {
    return this.positions(valued).map((index) => this.args[index] ?? "");
  }

  /** The operands, with where each came from. */
  get operandValues(): Value[] {
    return this.positions().flatMap((index) => this.values[index] ?? []);
  }

  /** The last word of the entry's subcommand. */
  get action(): string {
    return this.args[this.start - 1] ?? "";
  }

  get isDryRun(): boolean {
    const isValue = (at: number) => this.#parse().options.some(({ value }) => value?.at === at && value.from === 0);
    return this.args.some(
      (arg, at) =>
        (arg[0] === "-" || arg[0] === "t") &&
        // With a value after it, `--version` names what to act on.
        (DRY_RUN.test(arg) || (arg === "--version" && at === this.args.length - 1)) &&
        !isValue(at),
    );
  }

  emit(kind: Kind, details?: Details): void {
    this.scope.emit(kind, details);
  }
}
