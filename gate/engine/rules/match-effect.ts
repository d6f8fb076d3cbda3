// Whether a rule's `effect`, `target`, `stage` and `project` describe an effect.
// A stop errs towards matching, and an allow away from it.
import type { UserRule } from "../../core/policy.ts";
import type { Effect } from "../../effects/effect.ts";
import { KINDS, type Kind } from "../../effects/kinds.ts";
import { isWithin, type Place, resolve, shortPath } from "../../effects/paths/place.ts";

/** Whoever stops an act means its worse forms too. */
const WORSE_FORMS: Readonly<Partial<Record<Kind, readonly Kind[]>>> = {
  push: ["push-main", "lease-push", "force-push", "force-push-shared"],
  "push-main": ["force-push-shared"],
  "lease-push": ["force-push", "force-push-shared"],
  "force-push": ["force-push-shared"],
  merge: ["bypass-review"],
  upload: ["leak-data", "leak-secret"],
  remove: ["remove-tree", "delete-files", "wipe-personal", "wipe-files"],
  "delete-resource": ["destroy-resource"],
};

export const isGrave = (kind: Kind): boolean => Object.values(KINDS[kind].risks ?? {}).includes("grave");

export const isOnEffects = ({ match }: UserRule): boolean =>
  (match.effect ?? match.target ?? match.stage ?? match.project) !== undefined;

export function matchesEffect({ match, action }: UserRule, effect: Effect, place: Place): boolean {
  const stops = action !== "allow";
  const { kind, stage = "none" } = effect;
  const isNamed = match.effect
    ? match.effect.some((name) => name === kind || (stops && WORSE_FORMS[name as Kind]?.includes(kind)))
    : stops || !(isGrave(kind) || kind === "gate-config");
  return (
    isNamed &&
    (match.stage?.includes(stage) ?? true) &&
    (match.target?.some((glob) => isTarget(glob, effect, place, stops)) ?? true) &&
    (match.project?.some((glob) => isProject(glob, effect, place, stops)) ?? true)
  );
}

/** An address without its scheme and user, and with `/` after the host, however it was written. */
const plainAddress = (text: string) =>
  text.replace(/^[a-z][\w+.-]*:\/\/(?:[^/]*@)?|^[^/@]*:[^/]*@/i, "").replace(/^[\w.-]+@([\w.-]+):\/?/, "$1/");

/** A target as a rule names it. */
export const targetName = (target: string, place: Place): string =>
  target[0] === "/" ? shortPath(target, place) : plainAddress(target);

const asPath = (glob: string, { home }: Place) =>
  /^(?:~(?:[/\\]|$)|\/|[a-z]:[/\\])/i.test(glob)
    ? resolve(
        glob.replace(/^~/, () => home),
        "/",
      )
    : undefined;

function isTarget(glob: string, { target, payload, entry }: Effect, place: Place, stops: boolean): boolean {
  if (target === undefined) return false;
  // What a variable or `..` leads to may be anywhere.
  if (!stops && /\$\{|(?:^|\/)(?:\.|%2e){2}(?:\/|$)/i.test(target)) return false;
  const path = asPath(glob, place);
  if (path !== undefined) return covers(path, target, stops);
  const name = plainAddress(glob)
    .replaceAll("\\", "/")
    .replace(/^(?:\.|refs\/heads)\//, "");
  if (stops && target[0] === "/") return covers(`**/${name}`, target, stops);
  const short = targetName(target, place);
  if (/^[~/]/.test(short)) return /^\*+$/.test(name);
  const onRemote = entry === "git push" && payload !== undefined && covers(name, `${payload}/${short}`, stops);
  return onRemote || covers(name, short, stops);
}

/** The folder that a command works in; undefined when it names a repository elsewhere. */
export function folderOf({ words, cwd }: Effect, place: Place): string | undefined {
  if (/^(?:gh|glab)$/.test(words[0] ?? "") && words.some((word) => /^(?:-R|--repo)/.test(word))) return undefined;
  let folder = cwd ?? place.cwd;
  for (const [at, word] of words.entries()) {
    const [, flag, joined] =
      /^(-C|-chdir|--(?:git-dir|work-tree|prefix|cwd|dir|directory))(?:=(.*))?$/.exec(word) ?? [];
    if (flag) folder = resolve(joined ?? words[at + 1] ?? ".", folder);
  }
  return folder;
}

/** The session's project, unless the command has left it. */
export function projectOf(effect: Effect, place: Place): string | undefined {
  const folder = folderOf(effect, place);
  return folder !== undefined && isWithin(folder, place.project) ? place.project : folder;
}

function isProject(glob: string, effect: Effect, place: Place, stops: boolean): boolean {
  const path = asPath(glob, place);
  const own = path === undefined ? projectOf(effect, place) : folderOf(effect, place);
  const folders = stops ? [own, place.project, path && effect.target] : [own];
  return folders.some((folder) => folder?.[0] === "/" && covers(path ?? `**/${glob}`, folder, stops));
}

const globs = new Map<string, RegExp>();

/**
 * `*` stays within one part of a name and `**` does not. A name covers all that lies under it.
 * `loosely` disregards letter case and how accents are encoded, as macOS does.
 */
function covers(glob: string, text: string, loosely: boolean): boolean {
  const plain = (name: string) => (loosely ? name.normalize() : name);
  const key = `${loosely} ${glob}`;
  let pattern = globs.get(key);
  if (!pattern) {
    const source = plain(glob)
      .replace(/(?:\/\*\*)?\/*$/, "")
      .replace(/\*\*+\/?|\*|\W/g, (sign) =>
        sign === "*" ? "[^/?#\\\\]*" : sign[0] !== "*" ? `\\${sign}` : sign.endsWith("/") ? "(?:.*/)?" : ".*",
      );
    pattern = new RegExp(`^${source}(?:$|[/:]|\\.git$)`, loosely ? "i" : "");
    globs.set(key, pattern);
  }
  return pattern.test(plain(text));
}
