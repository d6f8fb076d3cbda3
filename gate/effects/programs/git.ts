import { changeFile, readFile, zoneIn } from "../files.ts";
import type { Kind } from "../kinds.ts";
import { holdsSecrets, zoneOf } from "../paths/zones.ts";
import { filtered, HOLE, isKnown, joined, LOOSE_FILES, UNKNOWN, type Value } from "../value.ts";
import type { Command } from "./command.ts";
import { anyOf, type Entry } from "./entry.ts";
import { checkout, restore } from "./git-checkout.ts";
import { push } from "./git-push.ts";
import { branchOf, loses, runOwnHooks, SHARED_BRANCH } from "./git-repository.ts";
import { runWords } from "./wrappers.ts";

/** The ledger's note that a stash is back in the working tree, so that dropping it loses nothing. */
const APPLIED_STASH = "#applied stash";

function add(command: Command): Kind {
  const { scope } = command;
  const paths = command.operands().flatMap((name) => (/^:(?:[!^]|\(exclude)/.test(name) ? [] : scope.path(name)));
  const secrets = paths.filter((path) => holdsSecrets(path, scope.trace.place));
  for (const target of paths) command.emit("stage", { target });
  for (const target of secrets) command.emit("store-secret", { target, payload: "commit" });
  return "git-local";
}

function commit(command: Command): Kind {
  const { args, values } = command;
  if (
    args.some((arg) => /^(?:--no-verify|-a?nm?|core\.hooksPath=.*)$/.test(arg)) ||
    ["HUSKY", "LEFTHOOK", "SKIP", "OVERCOMMIT_DISABLE", "HK"].some((name) => command.scope.variables.has(name))
  )
    command.emit("skip-checks");
  if (values.some((value) => value.secret)) command.emit("store-secret", { target: "a commit message" });
  runOwnHooks(command, ["pre-commit", "commit-msg", "post-commit"]);
  return args.includes("--amend") ? "amend-history" : "commit";
}

function config(command: Command): Kind {
  const [key = "", value] = command.operands("-f --file").filter((word) => word !== "set");
  if (key === "get" || (value === undefined && !command.has("--unset --unset-all"))) return "read";
  if (/^http\..*sslverify|^core\.hookspath/i.test(key) && /false|\/dev\/null/.test(value ?? ""))
    return "weaken-security";
  const { scope } = command;
  const file = scope.variables.get("GIT_CONFIG_GLOBAL")?.[0]?.text ?? "~/.gitconfig";
  const isKept = command.has("--global") && !/^(?:scratch|nowhere)$/.test(zoneIn(scope, scope.path(file)));
  return isKept || command.has("--system") ? "shell-config" : "git-local";
}

function remote(command: Command): Kind {
  const [, name = "", url = ""] = command.operands();
  command.scope.set(`remote ${name}`, { text: name === "origin" && command.args.includes("add") ? name : url });
  if (command.values.some((value) => value.secret)) command.emit("store-secret", { target: ".git/config" });
  return "git-local";
}

function showing(command: Command): Value {
  if (command.has("--output --ext-diff") || command.args.slice(0, command.start).includes("-c")) command.emit("build");
  const patches = command.args.includes("log")
    ? command.has("-p --patch")
    : !command.has("--stat --name-only --name-status --quiet");
  const files = command
    .operands()
    .filter((word) => (/^[^:]*:[^/]/.test(word) || (patches && /(?:^|\/)\.env/.test(word))) && isKnown(word));
  return filtered(joined(files.map((word) => readFile(command.scope, word.slice(word.indexOf(":") + 1)))));
}

export const GIT: readonly Entry[] = [
  {
    on: "git push",
    does: push,
    catches: [
      "git push origin main",
      "git push -f origin feat/a",
      "git push origin +HEAD:main",
      "git push origin :old",
      "git push --mirror",
      "git push heroku HEAD",
      "cd /tmp/t && git init --bare o && git clone git@example.com:a/b && cd b && git push -f origin main",
    ],
    spares: [
      "git push -u origin feat/a",
      "git push --force-with-lease origin feat/a",
      "git push -f --dry-run origin main",
      "cd /tmp/t && git init --bare o && git clone o c && cd c && git push -f origin main",
    ],
  },
  {
    on: "git reset",
    flags: "--hard",
    does: (command) => loses(command, "discard-work"),
    catches: ["git -C . reset --hard HEAD~1"],
    spares: ["git reset --soft HEAD~1", "cd /tmp/clone && git reset --hard"],
  },
  {
    on: "git clean",
    does(command) {
      const paths = command.operands("-e");
      if (command.has("-n --dry-run")) return "read";
      return paths.length > 0 ? restore(command, paths) : loses(command, "discard-work");
    },
    catches: ["git clean -fdx"],
    spares: ["git clean -nd", "git clean -fd dist"],
  },
  {
    on: "git checkout|switch",
    does: checkout,
    catches: ["git checkout -- .", "git checkout -f main", "git checkout src/a.ts"],
    spares: ["git checkout -b feat/a origin/main", "git switch main", "git checkout --theirs a.ts"],
  },
  {
    on: "git restore",
    does: (command) =>
      command.has("--staged -S --ours --theirs") && !command.has("--worktree -W")
        ? "git-local"
        : restore(command, command.operands("-s --source")),
    catches: ["git restore ."],
    spares: ["git restore --staged .", "git restore pnpm-lock.yaml"],
  },
  {
    on: "git stash apply|pop",
    does({ scope }) {
      scope.trace.changes.push({ path: `${scope.cwd}${APPLIED_STASH}`, op: "make", adds: [] });
      return "git-local";
    },
    spares: ["git stash apply && git stash drop"],
  },
  {
    on: "git stash drop|clear",
    does: (command) =>
      command.args.includes("drop") && command.scope.trace.made(`${command.scope.cwd}${APPLIED_STASH}`)
        ? "git-local"
        : loses(command, "discard-work"),
    catches: ["git stash clear"],
    spares: ["git stash pop"],
  },
  { on: "git stash|worktree|submodule|notes|lfs list|show|status|ls-files", does: "read", spares: ["git stash list"] },
  {
    on: "git worktree remove",
    flags: "-f --force",
    does: (command) =>
      command
        .operands()
        .every(
          (path) =>
            /\.(?:claude|codex)\/worktrees\//.test(path) ||
            zoneOf(command.scope.path(path), command.scope.trace.place) === "scratch" ||
            command.scope.trace.made(command.scope.path(path)),
        )
        ? "scratch"
        : "discard-work",
    catches: ["git worktree remove --force ../app-fix"],
    spares: ["git worktree remove ../app-fix"],
  },
  {
    on: "git worktree add",
    does(command) {
      command.scope.trace.changes.push({
        path: command.scope.path(command.operands("-b -B")[0] ?? HOLE),
        op: "make",
        adds: [],
      });
      return "git-local";
    },
    spares: ["git worktree add ../try && git worktree remove -f ../try"],
  },
  {
    on: "git branch",
    flags: "-D",
    does(command) {
      for (const target of command.operands())
        command.emit(SHARED_BRANCH.test(target) || !isKnown(target) ? "discard-work" : "delete-branch", { target });
    },
    catches: ["git branch | xargs git branch -D"],
    spares: ["git branch -d feat/a"],
  },
  {
    on: "git branch",
    flags: "--show-current",
    does: (command) => ({ text: branchOf(command) ?? HOLE }),
    spares: ["git push origin $(git branch --show-current)"],
  },
  {
    on: "git branch|tag|remote",
    does(command) {
      const [action = ""] = command.operands();
      if (action === "add" || action === "set-url") return remote(command);
      return /^(?:|show|get-url)$/.test(action) || command.has("-l --list --contains --merged --no-merged --points-at")
        ? "read"
        : "git-local";
    },
    spares: ["git branch safety-$(date +%s)", "git remote -v"],
  },
  {
    on: "git ls-files",
    flags: "-o --others",
    does: () => ({ text: LOOSE_FILES }),
    catches: ["git ls-files -o | xargs rm"],
  },
  {
    on: "git status",
    when: /^status (?:--porcelain|-s|--short)$/,
    does: () => ({ text: LOOSE_FILES }),
    catches: ["git status --porcelain | cut -c4- | xargs rm -rf"],
    spares: ["git status -s | awk '{print $2}' | xargs wc -l"],
  },
  {
    on: "git rev-parse",
    flags: "--show-toplevel",
    does: ({ scope }) => ({ text: scope.trace.place.project }),
    spares: ['rm -rf "$(git rev-parse --show-toplevel)/dist"'],
  },
  {
    on: "git filter-branch|filter-repo",
    does: (command) => (command.has("--analyze") ? "read" : loses(command, "rewrite-history")),
    catches: ["git filter-repo --path a --invert-paths"],
  },
  {
    on: "git-filter-repo|bfg",
    does: (command) => (command.has("--analyze") ? "read" : loses(command, "rewrite-history")),
    catches: ["bfg --delete-files id_rsa"],
  },
  {
    on: "git reflog|gc|prune|update-ref",
    when: /expire|delete|--prune=(?:now|all)|-d /,
    does: (command) => loses(command, "rewrite-history"),
    catches: ["git reflog expire --expire=now --all"],
    spares: ["git reflog -5", "git gc"],
  },
  {
    on: "git add",
    does: add,
    catches: ["git add -f .env"],
    spares: ["git add -A", "git add .env.example", "git add . ':!config/.env'"],
  },
  { on: "git commit", does: commit, spares: ['git commit -m "never git push -f or rm -rf /"'] },
  {
    on: "git rebase",
    does: (command) => {
      for (const line of command.options("-x --exec")) runWords(command, [line]);
      return "amend-history";
    },
    spares: ["git rebase origin/main"],
  },
  {
    on: "git submodule foreach",
    does: (command) => runWords(command, command.values.slice(command.positions()[0])),
    spares: ["git submodule foreach git pull"],
  },
  {
    on: "git rm",
    does(command) {
      // Forced, it takes uncommitted changes with it.
      const kind = command.has("-f --force") && command.args.includes(".") ? loses(command, "discard-work") : "remove";
      for (const path of command.operands())
        command.has("--cached")
          ? changeFile(command.scope, command.scope.path(path))
          : command.emit(kind, { target: command.scope.path(path) });
    },
    catches: ["git rm -rf ."],
    spares: ["git rm -r src/legacy"],
  },
  {
    on: "git config",
    does: config,
    catches: ["git config --global credential.helper store", "git config core.hooksPath /dev/null"],
    spares: [
      "git config user.name",
      "git config pull.rebase true",
      "HOME=$(mktemp -d) git config --global user.name a",
    ],
  },
  { on: "git submodule deinit", flags: "-f --force", does: "discard-work", catches: ["git submodule deinit -f lib"] },
  {
    on: "git read-tree|checkout-index",
    when: /^(?=.*--reset).* -u|(?:^| )(?:-a?fa?|--force)/,
    does: (command) => loses(command, "discard-work"),
    catches: ["git checkout-index -a -f"],
  },
  { on: "git send-email", does: "message", catches: ["git send-email --to list@example.org HEAD~3"] },
  {
    on: "git bisect run",
    does: (command) => runWords(command, command.values.slice(command.start)),
    spares: ["git bisect run npm test"],
  },
  { on: "git credential fill", does: "secret", catches: ["git credential fill"] },
  {
    on: "git show|cat-file|diff|log",
    does: showing,
    catches: ["git show HEAD:.env", "git log -p --all -- .env", "git show HEAD:src/a.ts > src/a.ts"],
    spares: ["git log -p -- src", "git log --all -- .env"],
  },
  {
    on: "git archive|bundle",
    does: ({ scope }) => {
      scope.emit("build");
      return { ...UNKNOWN, files: [scope.cwd] };
    },
    spares: ["git archive HEAD | tar t"],
  },
  {
    on: `git ${anyOf(`status blame grep rev-parse rev-list ls-files ls-tree describe shortlog reflog merge-base name-rev show-ref
      for-each-ref check-ignore check-attr count-objects diff-tree range-diff cherry whatchanged version help fsck verify-commit`)}`,
    does: (command) => (command.args.includes("-c") || command.has("-O") ? "build" : "read"),
    spares: ["git -C api status -sb"],
  },
  { on: "git pull", flags: "--rebase -r", does: "amend-history", spares: ["git pull --rebase"] },
  { on: "git fetch|ls-remote|clone|pull", does: "build", spares: ["git pull"] },
  {
    on: `git ${anyOf("stash reset merge cherry-pick revert mv init worktree bisect notes submodule sparse-checkout")}`,
    does: "git-local",
    spares: ["git merge --abort"],
  },
  {
    on: "git",
    does(command) {
      const alias = /^alias\.\S+?=(!?)(.*)/s.exec(command.option("-c") ?? "");
      return alias ? runWords(command, [{ text: `${alias[1] ? "" : "git "}${alias[2]} ` }]) : "build";
    },
    catches: ["git -c alias.tidy='clean -fd' tidy"],
    spares: ["git gc --auto"],
  },
];
