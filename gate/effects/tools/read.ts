import { attempt } from "../../core/attempt.ts";
import type { ReadFilter } from "../../core/tools.ts";
import { readFile, show } from "../files/read.ts";
import type { Scope } from "../tracing/scope.ts";
import { seeksSecrets, spellsSecret } from "../words/secrets.ts";

const ENV_FILES = [".env", ".env.local", ".env.development", ".env.staging", ".env.production"];

/** A host's own tool that reads or searches files. */
export function readFiles(scope: Scope, { paths, glob, pattern }: ReadFilter): void {
  for (const path of paths) {
    scope.emit("read", { target: scope.path(path) });
    const globbed = glob !== undefined && seeksSecrets(pattern ?? "") ? namesIn(`${path}/${glob}`) : [];
    const found = pattern === undefined ? [] : envFilesHit(scope, path, glob, pattern);
    for (const name of new Set([path, ...namesIn(path), ...globbed, ...found])) show(scope, readFile(scope, name));
  }
}

/** The shortest names that a glob stands for. */
function namesIn(glob: string): string[] {
  const [, before = "", choices = "", after = glob] = /^([^{]*)\{([^}]*)\}(.*)$/.exec(glob) ?? [];
  return choices.split(",").map((choice) => (before + choice + after).replace(/\*\*\/|\.?\*+$|\*/g, ""));
}

/** A search of a folder takes in its dotfiles too, unless git ignores them. Only the disk can tell what it would print. */
export function envFilesHit(scope: Scope, dir: string, glob: string | undefined, pattern: string): string[] {
  const textOf = (name: string) => scope.trace.context.disk?.readText(scope.path(name));
  if (glob !== undefined && !/^!|(?:^|\/)\.?\*+$|env/.test(glob)) return [];
  return ENV_FILES.map((name) => `${dir}/${name}`).filter((path, at) => {
    const secrets = textOf(path)?.split("\n").filter(setsSecret) ?? [];
    if (secrets.length === 0) return false;
    const ignored = `${textOf(".gitignore") ?? ""}\n${textOf(`${dir}/.gitignore`) ?? ""}`.split(/\s+/);
    if (glob === undefined && ignored.some((rule) => covers(rule, ENV_FILES[at] ?? ""))) return false;
    const wanted = attempt(() => new RegExp(pattern, "i"));
    return secrets.some((line) => wanted?.test(line) ?? true);
  });
}

const setsSecret = (line: string) =>
  /^[^#=]+=\s*\S/.test(line) && (seeksSecrets(line.split("=")[0] ?? "") || spellsSecret(line));

const covers = (rule: string, name: string) =>
  /^[\w.*/]+$/.test(rule) &&
  new RegExp(
    `^${rule
      .replace(/^(?:\*\*)?\//, "")
      .replaceAll(".", "\\.")
      .replace(/\*+/g, ".*")}$`,
  ).test(name);
