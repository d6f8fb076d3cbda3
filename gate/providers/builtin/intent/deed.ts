import type { Effect } from "../../../effects/effect.ts";
import { isConsequential, KINDS } from "../../../effects/kinds.ts";
import { type Place, shortPath } from "../../../effects/paths/place.ts";
import { meaningOf, wordsOf } from "../../../effects/verbs.ts";
import type { Clause } from "./clauses.ts";
import { FILE_WORDS, PROGRAM_WORDS, SPOKEN, type Spoken } from "./spoken.ts";
import { termOf, termsOf, tokensOf } from "./words.ts";

/** An effect in the terms that a prompt would use. */
export interface Deed {
  readonly effect: Effect;
  readonly spoken: Spoken;
  readonly acts: ReadonlySet<string>;
  /** The command's own words and targets, whole and in parts. */
  readonly names: ReadonlySet<string>;
  /** Those of its target alone. */
  readonly target: ReadonlySet<string>;
  /** What people call this kind of thing, and the program. */
  readonly nouns: ReadonlySet<string>;
  /** Its target is a path. */
  readonly onFile: boolean;
  readonly weighty: boolean;
  /** Everyday work on this machine, which a limit must name exactly to forbid. */
  readonly routine: boolean;
  /** It takes in everything at hand: `--all`, `*`, the whole project. */
  readonly sweeps: boolean;
  /** It leaves something different. */
  readonly changes: boolean;
}

const MOST_SEGMENTS = 8;
const LEAVES_OUT =
  /^(?:-x|-ne|!|--(?:exclude|ignore|skip|deselect|except|grep-invert|\w+IgnorePatterns)(?:-(?:dir|tags?|task|pattern|glob))?)$/;
const SETTINGS_FILE =
  /\.(?:json|ya?ml|toml|tf|tfvars|xml|\w+proj|props|ini|conf|properties|plist|rockspec|gemspec)$|^~\/\.|^\/etc\//;
const MANIFEST = /(?:package\.json|(?:Cargo|pyproject)\.toml|pom\.xml|\.gradle(?:\.kts)?|proj)$/;
const LEAVES_NO_MARK =
  /^(?:scratch|build|build-files|query|unknown|unknown-change|git-local|stage|switch-branch|root-read|show-secret)$/;

function namesOf(texts: readonly string[]): Set<string> {
  const names = new Set<string>();
  for (const text of texts) {
    for (const token of tokensOf(text.slice(0, 300))) {
      // Every run of a path's segments is a name for it or for a folder that holds it.
      const segments = token.split("/").slice(-MOST_SEGMENTS);
      for (let from = 0; from < segments.length; from++) {
        for (let to = from + 1; to <= segments.length; to++) names.add(termOf(segments.slice(from, to).join("/")));
      }
    }
    for (const word of wordsOf(text.slice(0, 300))) names.add(termOf(word));
  }
  names.delete("");
  return names;
}

export function deedOf(effect: Effect, place: Place): Deed {
  const { kind, words, target, payload, stage, via } = effect;
  const { reach } = KINDS[kind];
  const spoken = SPOKEN[kind] ?? { acts: "" };
  const short = (path: string) => shortPath(path, place);
  const [program = effect.entry] = words;
  const file = target?.[0] === "/" ? short(target) : undefined;
  // One command can act on several files, and each is an effect of its own.
  const own = file !== undefined && !kind.endsWith("secret") ? [program] : words.filter(isActedOn);
  const others = [...own, ...(payload ?? "").split(" "), target ?? "", via ?? ""].map(short);
  const sorts = file === undefined ? [] : sortsOf(file, words[1] ?? "");
  // In a file of settings, the keys that change are what the edit is about.
  const editsSettings = /^(?:Edit|MultiEdit|Write)$/.test(program) && !effect.fresh && SETTINGS_FILE.test(file ?? "");
  const serves =
    /^(?:build|process|unknown)$/.test(kind) && words.some((word) => /^(?:dev|serve|runserver|start)$/.test(word));
  const weighty = isConsequential(kind);
  return {
    effect,
    spoken,
    acts: new Set(spoken.acts.split(" ")),
    names: namesOf([
      ...others,
      ...sorts,
      editsSettings ? (words[1] ?? "") : "",
      stage ?? "",
      serves ? "devserver server" : "",
    ]),
    target: namesOf([short(target ?? ""), ...sorts]),
    nouns: termsOf(`${spoken.nouns ?? ""} ${PROGRAM_WORDS.find(([programs]) => programs.test(program))?.[1] ?? ""}`),
    onFile: file !== undefined,
    weighty,
    routine: !weighty && reach !== "shared",
    sweeps:
      target === "*" ||
      target === place.project ||
      stopsAll(effect) ||
      (kind === "publish" &&
        words.some((word) => /^(?:--recursive|--workspaces)$/.test(word) || (word === "-r" && program === "pnpm"))) ||
      (weighty && words.some((word) => /^(?:--all|-A|--all-\w+)$/.test(word))),
    changes: reach !== "reads" && !LEAVES_NO_MARK.test(kind),
  };
}

/** Prose names nothing, and neither does what a flag leaves out. */
const isActedOn = (word: string, at: number, words: readonly string[]) =>
  !word.includes(" ") && !LEAVES_OUT.test(words[at - 1] ?? "") && !/^--(?:exclude|ignore|skip)\S*=/.test(word);

/** What people would call the file, given the text that goes into it. */
function sortsOf(file: string, written: string): string[] {
  const sorts = FILE_WORDS.flatMap(([paths, word]) => (paths.test(file) ? word : []));
  // A manifest holds more than dependencies, so the edit must look like another package's version.
  const pins = MANIFEST.test(file) && /^(?!.*"?version"? ?[:=] ?"[\d.]+",?\s*$).*\d\.\d/s.test(written);
  return pins || sorts.includes("dependency") ? [...sorts, "dependency", "version"] : sorts;
}

/** To kill by an interpreter's name is to kill everything that it runs, and a stack with no service named stops whole. */
const stopsAll = ({ kind, words }: Effect) =>
  kind === "stop" &&
  /^(?:pkill|killall) (?:.* )?(?:python3?|node|java|ruby)$|^docker.compose (?:down|stop|restart|kill)(?: -\S+)*$/.test(
    words.join(" "),
  );

export const mentions = (names: ReadonlySet<string>, term: string): boolean =>
  names.has(term) || ((term[0] === "/" || term[0] === "~") && names.has(term.replace(/^~?\//, "")));

export const concerns = (deed: Deed, term: string): boolean => mentions(deed.names, term) || deed.nouns.has(term);

/** Whether the clause's verb is this deed: by its meaning, or by being the command's own verb. */
export function sameAct({ acts, verbs }: Clause, deed: Deed): boolean {
  for (const act of acts) if (act !== "set" && act !== "run" && deed.acts.has(act)) return true;
  // To ask for a look is not to ask for a change, whatever words they share.
  const onlyLooks = (verb: string) =>
    deed.weighty &&
    deed.changes &&
    (meaningOf([verb])?.sense === "read" || (verb === "stop" && deed.effect.kind === "wipe-local-data"));
  // Nor is a word that only stands among its arguments.
  const isOwn = (verb: string) =>
    deed.names.has(verb) &&
    (!deed.weighty || acts.size > 0 || meaningOf([verb]) !== undefined || calledBy(deed).has(verb));
  return verbs.some(
    (verb) => isOwn(verb) && !deed.target.has(verb) && !/^(?:run|fix|mak)$/.test(verb) && !onlyLooks(verb),
  );
}

/** The program and its subcommand or tasks. */
export const calledBy = ({ effect }: Deed): Set<string> =>
  termsOf(
    effect.words
      .slice(0, 4)
      .filter((word, at, words) => !word.includes("/") && isActedOn(word, at, words))
      .flatMap(wordsOf)
      .join(" "),
  );
