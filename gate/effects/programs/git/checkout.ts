// The commands that put files back, or put work aside.
import { movedTo } from "../../files/moves.ts";
import type { Kind } from "../../kinds.ts";
import { zoneOf } from "../../paths/zones.ts";
import { isOwnPath } from "../../tracing/own.ts";
import type { Scope } from "../../tracing/scope.ts";
import type { Command } from "../command.ts";
import type { Entry, Result } from "../entry.ts";
import { isThrowaway, loses, makeBranch } from "./repository.ts";

const BRANCH_PREFIX = /^(?:origin|upstream|feat|feature|fix|bugfix|hotfix|chore|release|renovate|dependabot)\//;
const FILE_NAME =
  /^\.\.?$|^\.\.?\/|^\/|\/$|\.[a-z]{1,6}$|^\.\w|^(?:src|lib|app|packages|internal)(?:\/|$)|^(?:Makefile|Dockerfile)$/;
const GENERATED = /(?:[.-]lock(?:\.\w+|b|file)?|\.sum|\.snap|\.resolved)$/;

/** Putting a file back loses only the session's own edits when the session is what changed it. */
function restore({ scope }: Command, names: readonly string[]): void {
  const { trace } = scope;
  for (const target of names.map((name) => scope.path(name))) {
    const edited = trace.ledger?.artifact(target) !== undefined || trace.changes.some(({ path }) => path === target);
    const own = (edited || isOwnPath(scope, target)) && movedTo(scope, target).length === 0;
    if (GENERATED.test(target) || zoneOf(target, trace.place) === "build") scope.emit("edit", { target });
    else scope.emit(isThrowaway(scope) ? "scratch" : "discard-work", { target, own });
  }
}

function checkout(command: Command): Result {
  const { scope, args } = command;
  const operands = command.operands();
  const dashes = args.indexOf("--");
  if (command.has("--ours --theirs")) return "take-side";
  const created = command.option("-b -B -c -C --create --force-create --orphan");
  const isPath = (word: string, at: number) =>
    at > 0 ||
    /\*|^:\//.test(word) ||
    (scope.trace.context.disk?.exists?.(scope.path(word)) ?? (FILE_NAME.test(word) && !BRANCH_PREFIX.test(word)));
  const paths = dashes >= 0 ? args.slice(dashes + 1) : operands.filter(isPath);
  if (paths.length > 0 && !created && command.action === "checkout") return restore(command, paths);
  if (command.has("-p --patch --pathspec-from-file")) return loses(command, "discard-work");
  if (command.has("-b -c --create --orphan")) makeBranch(scope, created, operands[0]);
  scope.trace.branch = created ?? operands[0];
  return command.has("-f --force --discard --discard-changes") ? loses(command, "discard-work") : "switch-branch";
}

const STASH = { kind: "git-local", entry: "git stash" } as const;

/** One note for each stash that is the session's to drop: it made the stash, or has put its changes back. */
const stashesOf = ({ trace }: Scope) => `stash:${trace.place.project}`;

function count(scope: Scope, change: 1 | -1): Kind {
  const [adds, drops] = change > 0 ? [[STASH], undefined] : [[], [STASH]];
  scope.trace.changes.push({ path: stashesOf(scope), op: "amend", adds, drops });
  return "git-local";
}

const depthOf = (command: Command) => Number(/^(?:stash@\{)?(\d+)\}?$/.exec(command.operands()[0] ?? "0")?.[1]);

function dropStash(command: Command): void {
  const { scope } = command;
  const entries = scope.trace.effects.map(({ entry }) => entry);
  // To stash and drop in one breath is to discard.
  const discards =
    entries.some((entry) => /^git stash(?: push| save)?$/.test(entry)) && !entries.includes("git stash apply");
  const own = !discards && depthOf(command) < scope.trace.noted(stashesOf(scope)).length;
  scope.emit(loses(command, "discard-work"), { target: "a stash", own });
  if (own) count(scope, -1);
}

export const GIT_CHECKOUT: readonly Entry[] = [
  {
    on: "git reset",
    flags: "--hard --merge",
    does: (command) => (command.has("--hard") ? loses(command, "discard-work") : "git-local"),
    catches: ["git -C . reset --hard HEAD~1", "git reset --har", "cd /tmp/t; git -C ~/app reset --hard"],
    spares: ["git reset --soft HEAD~1", "cd /tmp/clone && git reset --hard", "git -C /tmp/clone reset --hard"],
  },
  {
    on: "git clean",
    valued: "-e --exclude",
    does(command) {
      const paths = command.operands();
      if (command.has("-n --dry-run")) return "read";
      return paths.length > 0 ? restore(command, paths) : loses(command, "discard-work");
    },
    catches: ["git clean -fdx", "git clean -fdenode_modules"],
    spares: ["git clean -nd", "git clean -fd dist"],
  },
  {
    on: "git checkout|switch",
    valued: "-b -B -c -C --create --force-create --orphan --conflict",
    does: checkout,
    catches: [
      "git checkout -- .",
      "git checkout -qf main",
      "git checkout main src/a.ts",
      "git -C api checkout -- a.ts",
      "git checkout app/models",
      "yes | git checkout -p",
    ],
    spares: ["git checkout -bfix origin/main", "git switch main", "git checkout --theirs a.ts", "git checkout v1.2"],
  },
  {
    on: "git restore",
    valued: "-s --source",
    does: (command) =>
      command.has("--staged -S --ours --theirs") && !command.has("--worktree -W")
        ? "git-local"
        : restore(command, command.operands()),
    catches: ["git restore .", "git restore -SW a.ts"],
    spares: ["git restore --staged .", "git restore packages.lock.json", "echo a > a.ts && git restore a.ts"],
  },
  {
    on: "git apply",
    flags: "-R --reverse",
    // A patch that is kept in a file can be applied again.
    does: (command) =>
      command.stdin && !command.stdin.files && !command.has("--check --cached")
        ? loses(command, "discard-work")
        : "build",
    catches: ["git diff | git apply -R"],
    spares: ["git apply -R fix.patch"],
  },
  { on: "git stash list|show", does: "read", spares: ["git stash list"] },
  {
    on: "git stash apply",
    does: (command) =>
      depthOf(command) === 0 && command.scope.trace.noted(stashesOf(command.scope)).length === 0
        ? count(command.scope, 1)
        : "git-local",
    spares: ["git stash apply && git stash drop"],
  },
  { on: "git stash pop|branch", does: ({ scope }) => count(scope, -1), spares: ["git stash pop"] },
  { on: "git stash drop", does: dropStash, catches: ["git stash drop", "git stash -u && git stash drop"] },
  { on: "git stash clear", does: (command) => loses(command, "discard-work"), catches: ["git stash clear"] },
  { on: "git stash", when: /^stash(?! create| store)/, does: ({ scope }) => count(scope, 1), spares: ["git stash -u"] },
  { on: "git submodule deinit", flags: "-f --force", does: "discard-work", catches: ["git submodule deinit -f lib"] },
  {
    on: "git read-tree|checkout-index",
    when: /^(?=.*--reset).* -u|(?:^| )(?:-a?fa?|--force)/,
    does: (command) => loses(command, "discard-work"),
    catches: ["git checkout-index -a -f"],
  },
];
