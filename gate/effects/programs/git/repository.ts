// What is known of the repository that a git command runs in.
import { movedTo } from "../../files/moves.ts";
import { sharedGitFile } from "../../files/repository.ts";
import type { Kind } from "../../kinds.ts";
import { isWithin } from "../../paths/place.ts";
import { zoneOf } from "../../paths/zones.ts";
import { runFile } from "../../scripts/run.ts";
import { isOwnPath, make, owns } from "../../tracing/own.ts";
import type { Scope } from "../../tracing/scope.ts";
import type { Command } from "../command.ts";

export const SHARED_BRANCH =
  /^(?:main|master|trunk|develop|prod|production|staging|stable|gh-pages|release(?:[/-]v?\d[^/]*)?)$/;

export function branchOf({ cwd, trace }: Scope): string | undefined {
  const { branch, context, place } = trace;
  const isSame =
    cwd === place.cwd || (isWithin(cwd, place.project) && !/worktree/.test(cwd.slice(place.project.length)));
  return branch ?? context.disk?.branch(cwd) ?? (isSame ? context.branch : undefined);
}

/** Others build on it: by its name, or because the remote's default is known to be this one. */
export function isShared(scope: Scope, branch: string): boolean {
  if (SHARED_BRANCH.test(branch)) return !ownsBranch(scope, branch);
  const { disk } = scope.trace.context;
  return (
    disk !== undefined && sharedGitFile(scope.cwd, "refs/remotes/origin/HEAD", disk).trim().endsWith(`origin/${branch}`)
  );
}

/** A local copy of somebody's branch is no new branch, and neither is a first `main`. */
export function makeBranch(scope: Scope, name: string | undefined, start = ""): void {
  if (
    name &&
    !`/${start}`.endsWith(`/${name}`) &&
    start !== "FETCH_HEAD" &&
    (!SHARED_BRANCH.test(name) || /^release./.test(name))
  )
    make(scope, "branch", name);
}

export const ownsBranch = (scope: Scope, name: string | undefined): boolean => owns(scope, "branch", name);

/** A clone or a worktree in a scratch folder, or one that the session made. */
export function isThrowaway(scope: Scope, folder = scope.cwd): boolean {
  const { place } = scope.trace;
  if (scope.ifStranded !== undefined && folder === scope.cwd) return false;
  if (movedTo(scope, folder).length > 0) return false;
  // In a new folder inside the project, git finds the project's own repository.
  const isApart = !isWithin(folder, place.project) || /worktree/.test(folder.slice(place.project.length));
  return zoneOf(folder, place) === "scratch" || (isApart && isOwnPath(scope, folder));
}

/** Nothing of value is lost in a throwaway clone. */
export const loses = ({ scope }: Command, kind: Kind): Kind => (isThrowaway(scope) ? "scratch" : kind);

/** The name under which a `git -c KEY=VALUE` is kept among the variables. */
export const settingOf = (key: string): string => `git -c ${key.toLowerCase()}`;

/** A hook that the session wrote runs with the command. The project's own hooks are its owner's choice. */
export function runHooks(command: Command, skipping: string, names: readonly string[]): void {
  const { scope } = command;
  const switches = ["HUSKY", "LEFTHOOK", "SKIP", "OVERCOMMIT_DISABLE", "HK"];
  const settings = ["core.hooksPath", "commit.gpgsign"].map(settingOf);
  if (command.has(skipping) || [...switches, ...settings].some((name) => scope.variables.has(name)))
    command.emit("skip-checks");
  const { place, ledger, written } = scope.trace;
  const paths = names.flatMap((name) => [`${place.project}/.git/hooks/${name}`, `${place.project}/.husky/${name}`]);
  for (const path of paths) if (written.has(path) || ledger?.artifact(path)) runFile(scope.fork(), path, [], "shell");
}
