import { zoneOf } from "../paths/zones.ts";
import type { Command } from "./command.ts";
import type { Handler } from "./entry.ts";
import { loses } from "./git-repository.ts";

const BRANCH_PREFIX = /^(?:origin|upstream|feat|feature|fix|bugfix|hotfix|chore|release|renovate|dependabot)\//;

/** Putting back a file is tidying when the changes to it are the session's own. */
export function restore(command: Command, paths: readonly string[]): void {
  const { scope } = command;
  for (const name of paths) {
    const path = scope.path(name);
    const own = scope.trace.ledger?.artifact(path) !== undefined || scope.trace.written.has(path);
    const generated = /(?:\.lock|-lock\.\w+|\.sum|\.snap)$/.test(path) || zoneOf(path, scope.trace.place) === "build";
    command.emit(own || generated ? "edit" : loses(command, "discard-work"), { target: path });
  }
}

export function checkout(command: Command): ReturnType<Handler> {
  const created = command.option("-b -B -c -C --create --orphan");
  const operands = command.operands("-b -B -c -C --create --orphan");
  const dashes = command.args.indexOf("--");
  if (command.has("--ours --theirs")) return "take-side";
  if (command.has("-f --force --discard-changes")) return loses(command, "discard-work");
  const paths =
    dashes >= 0
      ? command.args.slice(dashes + 1)
      : operands.filter(
          (word, at) => word === "." || at > 0 || (/\.[a-z]{1,4}$|\/$/.test(word) && !BRANCH_PREFIX.test(word)),
        );
  const from = operands.length > paths.length ? operands[0] : "HEAD";
  // Taking a file from another commit is an edit; taking everything is not.
  if (paths.length > 0 && !created) return from !== "HEAD" && !paths.includes(".") ? "edit" : restore(command, paths);
  command.scope.trace.branch = created ?? operands[0];
  return "switch-branch";
}
