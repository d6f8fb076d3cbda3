import type { Kind } from "../kinds.ts";
import type { Details, Scope } from "../scope.ts";
import type { Value } from "../value.ts";

const DRY_RUN =
  /^(?:--(?:dry[-_]?run|dry|no-act|what-?if|no-?op|pretend|simulate|preview-only|validate-only|no-execute-changeset)(?:=(?!false|none|0).*)?|-WhatIf|test=True|--help)$/i;

/** `-rf` is two flags, but `-XPOST` is one flag and its value. */
const isCluster = (arg: string) => /^-[a-zA-Z0-9]+$/.test(arg) && !/^-X[A-Z]{3,}$/.test(arg);

/** `/usr/bin/python3.12`, `Git.EXE` and `prisma@latest` are `python`, `git` and `prisma`. */
export function programName(word: string): string {
  if (/^[a-z]+$/.test(word)) return word;
  const name = word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).toLowerCase();
  return name.replace(
    /\.(?:exe|cmd)$|(?<=^wicket)\.c?js$|(?<=.)@.*$|(?<=^(?:python|pip|php|ruby))[\d.]+$|(?<=^mkfs)\..*$/,
    "",
  );
}

/** One program's invocation, with its words expanded. Flags are given as space-separated spellings: `"-f --force"`. */
export class Command {
  readonly args: readonly string[];
  /** Where the arguments after the entry's subcommand begin. */
  start = 0;

  constructor(
    readonly name: string,
    readonly values: readonly Value[],
    readonly scope: Scope,
    readonly stdin: Value | undefined,
  ) {
    this.args = values.map((value) => value.text);
  }

  /** Short flags also count inside a cluster such as `-rf`. */
  has(spellings: string): boolean {
    const flags = spellings.split(" ");
    for (const arg of this.args) {
      if (arg === "--") break;
      if (arg[0] !== "-") continue;
      const cluster = isCluster(arg);
      for (const flag of flags) {
        if (arg === flag || (arg.startsWith(`${flag}=`) && !arg.endsWith("=false"))) return true;
        if (cluster && flag.length === 2 && arg.includes(flag.charAt(1))) return true;
      }
    }
    return false;
  }

  /** The value of every occurrence of these options. */
  options(spellings: string): Value[] {
    const flags = spellings.split(" ");
    const found: Value[] = [];
    this.values.forEach((value, index) => {
      const arg = value.text;
      if (arg[0] !== "-") return;
      for (const flag of flags) {
        const next = this.values[index + 1];
        const short = flag.length === 2 && arg[1] !== "-";
        if (arg.startsWith(`${flag}=`)) found.push({ ...value, text: arg.slice(flag.length + 1) });
        else if (short && arg.length > 2 && arg.startsWith(flag)) found.push({ ...value, text: arg.slice(2) });
        else if (next && (arg === flag || (short && isCluster(arg) && arg.endsWith(flag.charAt(1))))) found.push(next);
      }
    });
    return found;
  }

  option(spellings: string): string | undefined {
    return this.options(spellings).at(-1)?.text;
  }

  /** The indexes of the arguments that are neither flags nor the values of the `valued` flags. */
  positions(valued = ""): number[] {
    const takesValue = valued.split(" ");
    const found: number[] = [];
    let flagsEnded = false;
    for (let index = this.start; index < this.args.length; index++) {
      const arg = this.args[index] ?? "";
      if (flagsEnded || arg[0] !== "-" || arg === "-") found.push(index);
      else if (arg === "--") flagsEnded = true;
      else if (takesValue.includes(arg) || (arg.length <= 6 && isCluster(arg) && takesValue.includes(`-${arg.at(-1)}`)))
        index++;
    }
    return found;
  }

  operands(valued = ""): string[] {
    return this.positions(valued).map((index) => this.args[index] ?? "");
  }

  get isDryRun(): boolean {
    // With a value after it, `--version` names what to act on.
    return (
      this.args.at(-1) === "--version" ||
      this.args.some((arg) => (arg[0] === "-" || arg[0] === "t") && DRY_RUN.test(arg))
    );
  }

  emit(kind: Kind, details?: Details): void {
    this.scope.emit(kind, details);
  }
}
