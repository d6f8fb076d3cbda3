import { remembered } from "../../core/remembered.ts";

/** What has to be known of a program to read its arguments. */
export interface Syntax {
  /** The options that take a value: `"-o --output"`. With `?` after it, a short one takes only an attached value. */
  readonly valued?: string;
  /** For a program that runs another: its own options end at this operand, counted from 0. */
  readonly optionsEndAt?: number;
}

export interface Option {
  /** As given, without its value. Each letter of a cluster is one option. */
  readonly name: string;
  /** Which argument holds the value, and where in it the value starts. */
  readonly value?: { readonly at: number; readonly from: number };
}

export interface Arguments {
  readonly options: readonly Option[];
  /** Indexes of the arguments. */
  readonly operands: readonly number[];
}

/**
 * `getopt` has clusters (`-rf`) and exact long names; `gnu` also takes the start of a long name; in `words`, one dash
 * leads a whole word; `windows` ignores case, takes the start of a name, and also knows `/s` and `-Name:value`.
 */
export type Style = "getopt" | "gnu" | "words" | "windows";

const GNU =
  "git rm cp mv ln mkdir install chmod chown chgrp shred truncate tee sort cut head tail base64 sed gsed grep egrep fgrep tar gzip xargs env timeout sudo curl wget gpg npm pip psql dropdb systemctl journalctl wipefs fdisk gdisk sfdisk sgdisk parted hg aws".split(
    " ",
  );
const GNU_FAMILIES = /^(?:pg_\w+|mysql\w*|ansible[\w-]*)$/;
const WORDS =
  "find terraform tofu terragrunt packer vault consul nomad go java keytool openssl xcodebuild xcrun ffmpeg sqlite3 duckdb hdfs hadoop screen".split(
    " ",
  );
const WINDOWS = "powershell pwsh del erase rd copy move xcopy robocopy findstr taskkill".split(" ");
const CMDLET =
  /^(?:get|set|add|new|remove|clear|copy|move|rename|invoke|start|stop|restart|out|tee|select|format|disable|enable|test)-[a-z\d]+$/;

export const styleOf = remembered(2000, (program): Style => {
  if (GNU.includes(program) || GNU_FAMILIES.test(program)) return "gnu";
  if (WORDS.includes(program)) return "words";
  return WINDOWS.includes(program) || (program.includes("-") && CMDLET.test(program)) ? "windows" : "getopt";
});

/** The spellings in a list such as `"-o --output"`. */
export const spellingsIn = remembered(2000, (list): readonly string[] => list.split(/\s+/).filter(Boolean));

/** Options in their own right, though a longer one starts the same. */
const WHOLE = /^--(?:head|file|tag|stat|no|pre)$|^-(?:r|f|fo|for)$/i;

/** Whether an option, as given, stands for this spelling. */
export function spells(given: string, spelling: string, style: Style): boolean {
  if (given === spelling) return true;
  if (style === "windows") return given.length > 1 && spelling.toLowerCase().startsWith(given.toLowerCase());
  if (style === "words") return given.replace("--", "-") === spelling.replace("--", "-");
  if (style === "getopt" || given.length < 3 || !spelling.startsWith(given) || WHOLE.test(given)) return false;
  // `--force` is not short for `--force-with-lease`, but `--force-with` is.
  return spelling[given.length] !== "-" || given.includes("-", 2) || given === "--dry";
}

/** `start` is where the arguments after the subcommand begin: options count on both sides of it, operands only after. */
export function parseArguments(args: readonly string[], style: Style, syntax: Syntax, start = 0): Arguments {
  const valued = spellingsIn(syntax.valued ?? "");
  const takesValue = (name: string) =>
    valued.includes(name) || (valued.some((spelling) => spells(name, spelling, style)) && !WHOLE.test(name));
  const options: Option[] = [];
  const operands: number[] = [];
  let ended = false;
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? "";
    if (!ended && arg === "--") ended = true;
    else if (!ended && style === "windows" && /^\/{1,2}(?:[a-z]|mir|purge|im|pid)(?::\S*)?$/i.test(arg))
      options.push({ name: arg.replace(/^\/+|(?<=.):.*/g, (cut) => (cut[0] === "/" ? "/" : "")) });
    else if (ended || arg[0] !== "-" || arg === "-") {
      if (at >= start && operands.push(at) - 1 === syntax.optionsEndAt) ended = true;
    } else {
      const isWord = arg[1] === "-" || style === "words" || style === "windows" || takesValue(nameIn(arg, style));
      const { names, from } = (isWord ? undefined : cluster(arg, valued)) ?? word(arg, style);
      const name = names.pop() ?? "";
      for (const flag of names) options.push({ name: flag });
      if (from !== undefined) options.push({ name, value: { at, from } });
      else if (takesValue(name) && at + 1 < args.length) options.push({ name, value: { at: ++at, from: 0 } });
      else options.push({ name });
    }
  }
  return { options, operands };
}

/** The options in one argument, and where the value of the last starts if it is attached. */
interface OptionNames {
  readonly names: string[];
  readonly from?: number;
}

const nameIn = (arg: string, style: Style) => arg.split(style === "windows" ? ":" : "=", 1)[0] ?? arg;

function word(arg: string, style: Style): OptionNames {
  const name = nameIn(arg, style);
  return { names: [name], from: name.length < arg.length ? name.length + 1 : undefined };
}

/** Letters up to the first that takes a value. Undefined when the argument is no cluster, as in `-auto-approve`. */
function cluster(arg: string, valued: readonly string[]): OptionNames | undefined {
  const names: string[] = [];
  for (let at = 1; at < arg.length; at++) {
    const name = `-${arg[at]}`;
    if (!/^-[a-zA-Z\d#]$/.test(name)) return undefined;
    names.push(name);
    const hasRest = at + 1 < arg.length;
    if (hasRest && (valued.includes(name) || valued.includes(`${name}?`))) return { names, from: at + 1 };
  }
  return { names };
}
