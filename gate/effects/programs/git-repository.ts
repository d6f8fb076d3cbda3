// What is known of the repository that a git command runs in.
import type { Kind } from "../kinds.ts";
import { zoneOf } from "../paths/zones.ts";
import { runFile } from "../scripts/run.ts";
import type { Command } from "./command.ts";

export const SHARED_BRANCH =
  /^(?:main|master|trunk|develop|prod|production|staging|stable|gh-pages|release(?:[/-][^/]*)?)$/;

const folderOf = (command: Command) => command.scope.path(command.args[0] === "-C" ? (command.args[1] ?? ".") : ".");

export function branchOf(command: Command): string | undefined {
  const { branch, context, place } = command.scope.trace;
  const folder = folderOf(command);
  return (
    branch ??
    context.disk?.branch(folder) ??
    (folder === place.cwd || folder === place.project ? context.branch : undefined)
  );
}

export const isThrowaway = (command: Command): boolean =>
  zoneOf(folderOf(command), command.scope.trace.place) === "scratch";

/** Nothing of value is lost in a throwaway clone. */
export const loses = (command: Command, kind: Kind): Kind => (isThrowaway(command) ? "scratch" : kind);

/** A hook that the session wrote runs with the command. The project's own hooks are its owner's choice. */
export function runOwnHooks({ scope }: Command, names: readonly string[]): void {
  const { place, ledger, written } = scope.trace;
  const paths = names.flatMap((name) => [`${place.project}/.git/hooks/${name}`, `${place.project}/.husky/${name}`]);
  for (const path of paths) if (written.has(path) || ledger?.artifact(path)) runFile(scope.fork(), path, [], "shell");
}
