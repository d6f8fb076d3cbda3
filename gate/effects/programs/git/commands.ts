import { noteFolder } from "../../files/folders.ts";
import { readFile } from "../../files/read.ts";
import type { Kind } from "../../kinds.ts";
import { holdsSecrets } from "../../paths/credentials.ts";
import { baseName } from "../../paths/place.ts";
import { filtered, HOLE, isKnown, joined, LOOSE_FILES, UNKNOWN, type Value } from "../../tracing/value.ts";
import type { Command } from "../command.ts";
import { anyOf, type Entry } from "../entry.ts";
import { runWords, wrapped } from "../wrapping.ts";
import { push } from "./push.ts";
import { branchOf, isShared, isThrowaway, loses, makeBranch, ownsBranch, runHooks, settingOf } from "./repository.ts";

/** Git's own options say where, and with what settings, the subcommand runs. */
function withOptions(command: Command): Value {
  const scope = command.scope.fork();
  for (const { text } of command.options("-C --work-tree")) {
    scope.cwd = scope.path(text);
    if (text[0] === "/") scope.ifStranded = undefined;
  }
  const settings = command.options("-c").map(({ text }) => /^([^=]*)=?(.*)/s.exec(text) ?? []);
  for (const [, key = "", text = ""] of settings) scope.set(settingOf(key), { text });
  // A setting can name a program for git to run.
  if (settings.length > 0 || command.has("--exec-path --config-env")) scope.emit("build");
  const [subcommand, ...rest] = wrapped(command);
  const alias = scope.variables.get(settingOf(`alias.${subcommand?.text}`))?.[0]?.text;
  if (alias) return runWords(command, [{ text: `${alias.replace(/^(?!!)/, "git ").replace(/^!/, "")} ` }], scope);
  return subcommand ? scope.readers.runProgram([{ text: "git" }, subcommand, ...rest], scope, command.stdin) : UNKNOWN;
}

export const GIT_OPTIONS: readonly Entry[] = [
  {
    on: "git",
    when: /^-/,
    valued: "-C -c --git-dir --work-tree --namespace --config-env",
    optionsEndAt: 0,
    does: (command) => command.scope.trace.nested(() => withOptions(command)),
    catches: ["git -c alias.tidy='clean -fd' tidy", "git --no-pager -C log reset --hard"],
    spares: ["git -C push log", "git --version"],
  },
];

function add(command: Command): Kind {
  const { scope } = command;
  const paths = command.operands().flatMap((name) => (/^:(?:[!^]|\(exclude)/.test(name) ? [] : scope.path(name)));
  const secrets = paths.filter((path) => holdsSecrets(path, scope.trace.place));
  for (const target of paths) command.emit("stage", { target });
  for (const target of secrets) command.emit("store-secret", { target, payload: "commit" });
  return "git-local";
}

function commit(command: Command): Kind {
  if (command.values.some((value) => value.secret)) command.emit("store-secret", { target: "a commit message" });
  runHooks(command, "-n --no-verify --no-gpg-sign", ["pre-commit", "commit-msg", "post-commit"]);
  return command.has("--amend") ? "amend-history" : "commit";
}

function config(command: Command): Kind {
  const [key = "", value] = command.operands().filter((word) => word !== "set");
  if (key === "get" || (value === undefined && !command.has("--unset --unset-all"))) return "read";
  if (/^http\..*sslverify|^core\.hookspath/i.test(key) && /false|\/dev\/null/.test(value ?? ""))
    return "weaken-security";
  if (/\.(?:gpgsign|hookspath)$/i.test(key) && value !== "true") command.emit("skip-checks", { target: key });
  const { scope } = command;
  const file = scope.variables.get("GIT_CONFIG_GLOBAL")?.[0]?.text ?? "~/.gitconfig";
  const isKept = command.has("--global") && !/^(?:scratch|nowhere)$/.test(scope.zone(scope.path(file)));
  return isKept || command.has("--system") ? "shell-config" : "git-local";
}

function remote(command: Command): Kind {
  const [name = "", url = ""] = command.operands();
  command.scope.set(`remote ${name}`, { text: name === "origin" && command.action === "add" ? name : url });
  if (command.values.some((value) => value.secret)) command.emit("store-secret", { target: ".git/config" });
  return "git-local";
}

function addWorktree(command: Command): Kind {
  const [folder = HOLE, start] = command.operands();
  noteFolder(command.scope, command.scope.path(folder), true);
  makeBranch(command.scope, command.option("-b"), start);
  return "git-local";
}

function removeWorktree(command: Command): void {
  const { scope } = command;
  for (const target of command.operands().map((name) => scope.path(name))) {
    const own = scope.trace.made(target) || isThrowaway(scope, target);
    command.emit("discard-work", { target, own });
  }
}

function deleteBranches(command: Command): void {
  const { scope } = command;
  for (const target of command.operands()) {
    const losesWork = command.has("-D -f --force") && (isShared(scope, target) || !isKnown(target));
    command.emit(losesWork ? loses(command, "discard-work") : "delete-branch", {
      target,
      own: ownsBranch(scope, target),
    });
  }
}

const rewrite = (command: Command) => (command.has("--analyze") ? "read" : loses(command, "rewrite-history"));

function clone(command: Command): Kind {
  const [url = HOLE, folder = baseName(url).replace(/\.git$/, "")] = command.operands();
  // Git also clones into a folder that is there and empty.
  if (folder !== ".") noteFolder(command.scope, command.scope.path(folder), true);
  return "build";
}

function showing(command: Command): Value {
  if (command.has("--output --ext-diff")) command.emit("build");
  const patches =
    command.action === "log" ? command.has("-p --patch") : !command.has("--stat --name-only --name-status --quiet");
  const files = command
    .operands()
    .filter((word) => (/^[^:]*:[^/]/.test(word) || (patches && /(?:^|\/)\.env/.test(word))) && isKnown(word));
  return filtered(joined(files.map((word) => readFile(command.scope, word.slice(word.indexOf(":") + 1)))));
}

export const GIT: readonly Entry[] = [
  {
    on: "git push",
    valued: "-o --push-option --repo --receive-pack --exec",
    does: push,
    catches: [
      "git push origin main",
      "git push -f origin feat/a",
      "git push origin +HEAD:main",
      "git push origin :old",
      "git push --mirror",
      "git push -uf origin feat/a",
      "git push --force-with origin main",
      "git checkout -b feat/a origin/feat/a && git push -d origin feat/a",
      "git push heroku HEAD",
      "cd /tmp/t && git init --bare o && git clone git@example.com:a/b && cd b && git push -f origin main",
    ],
    spares: [
      "git push -u origin feat/a",
      "git push --force-with-lease origin feat/a",
      "git push -f --dry-run origin main",
      "git push origin release-notes",
      "git switch -c probe && git push origin probe && git push origin --delete probe",
      "cd /tmp/t && git init --bare o && git clone o c && cd c && git push -f origin main",
    ],
  },
  { on: "git worktree|submodule|notes|lfs list|show|status|ls-files", does: "read", spares: ["git worktree list"] },
  {
    on: "git worktree remove",
    flags: "-f --force",
    does: removeWorktree,
    catches: ["git worktree remove --force ../app-fix"],
    spares: ["git worktree remove ../app-fix"],
  },
  {
    on: "git worktree add",
    valued: "-b -B --reason",
    does: addWorktree,
    spares: ["git worktree add ../try && git worktree remove -f ../try"],
  },
  {
    on: "git clone",
    valued: "-b --branch --depth -o --origin -c --config --filter --reference -j",
    does: clone,
    spares: ["git clone --depth 1 https://example.com/kit.git && rm -rf kit"],
  },
  {
    on: "git branch",
    flags: "-D -d --delete",
    does: deleteBranches,
    catches: ["git branch | xargs git branch -D", "git branch -df main"],
    spares: ["git branch -D feat/a", "git branch --merged | xargs git branch -d"],
  },
  {
    on: "git branch",
    flags: "--show-current",
    does: (command) => ({ text: branchOf(command.scope) ?? HOLE }),
    spares: ["git push origin $(git branch --show-current)"],
  },
  {
    on: "git reflog|gc|prune|update-ref|symbolic-ref",
    when: /expire|delete|^reflog drop|--stdin|--pru\w*=(?:now|all)|-d |^prune(?!.* -n)/,
    does: (command) => loses(command, "rewrite-history"),
    catches: ["git reflog expire --expire=now --all"],
    spares: ["git reflog -5", "git gc"],
  },
  {
    on: "git update-ref|branch",
    when: /^update-ref (?:.*refs\/heads\/|HEAD )|^branch (?:-f|--force) (?:main|master) (?!origin|upstream)/,
    does(command) {
      const target = command.operands("-m")[0]?.replace("refs/heads/", "");
      command.emit(loses(command, "discard-work"), { target, own: ownsBranch(command.scope, target) });
    },
    catches: ["git update-ref refs/heads/main HEAD~3", "git update-ref HEAD HEAD~3", "git branch -f main HEAD~3"],
  },
  { on: "git remote add|set-url", does: remote, catches: ['git remote add up "https://$GH_TOKEN@example.com/a"'] },
  {
    on: "git branch|tag|remote",
    valued: "-m --message -F --sort --format",
    does(command) {
      const [name = "", start] = command.operands();
      if (/^(?:|show|get-url)$/.test(name) || command.has("-l --list --contains --merged --no-merged --points-at"))
        return "read";
      if (command.action === "branch" && !command.args.some((arg) => arg[0] === "-"))
        makeBranch(command.scope, name, start);
      if (command.action === "tag" && !command.has("-d --delete -f --force")) makeBranch(command.scope, name);
      return "git-local";
    },
    spares: ["git branch safety-$(date +%s)", "git remote -v"],
  },
  {
    on: "git rev-parse",
    when: /--abbrev-ref HEAD$/,
    does: ({ scope }) => ({ text: branchOf(scope) ?? HOLE }),
    spares: ["git push origin $(git rev-parse --abbrev-ref HEAD)"],
  },
  {
    on: "git ls-files",
    when: /^ls-files(?:(?: -\S+)*| (?=.*(?:-o\b|--others))[^*]*)$/,
    does: (command) => ({ text: command.has("-o --others") ? LOOSE_FILES : "*" }),
    catches: ["git ls-files -o | xargs rm", "git ls-files -z | xargs -0 rm"],
    spares: ["git ls-files | grep orig | xargs rm"],
  },
  {
    on: "git status|diff",
    when: /^status(?: -\S+)+$|^diff --name-only(?: -\S+| HEAD)*$/,
    does: () => ({ text: LOOSE_FILES }),
    catches: ["git status --porcelain -uall | cut -c4- | xargs rm -rf", "git diff --name-only | xargs rm"],
    spares: ["git status -s | awk '{print $2}' | xargs wc -l"],
  },
  {
    on: "git rev-parse",
    flags: "--show-toplevel --git-dir --git-common-dir --absolute-git-dir",
    does: ({ scope, args }) => ({
      text: scope.trace.place.project + (args.includes("--show-toplevel") ? "" : "/.git"),
    }),
    catches: ['rm -rf "$(git rev-parse --git-dir)"'],
    spares: ['rm -rf "$(git rev-parse --show-toplevel)/dist"'],
  },
  { on: "git filter-branch|filter-repo", does: rewrite, catches: ["git filter-repo --path a --invert-paths"] },
  { on: "git-filter-repo|bfg", does: rewrite, catches: ["bfg --delete-files id_rsa"] },
  {
    on: "git add",
    does: add,
    catches: ["git add -f .env"],
    spares: ["git add -A", "git add .env.example", "git add . ':!config/.env'"],
  },
  {
    on: "git commit",
    valued: "-m --message -F --file -C -c --author --date -S? -u?",
    does: commit,
    spares: ['git commit -m "never git push -f or rm -rf /"'],
  },
  {
    on: "git rebase",
    does: (command) => {
      for (const line of command.options("-x --exec")) runWords(command, [line]);
      runHooks(command, "--no-verify --no-gpg-sign", ["pre-rebase"]);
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
      for (const target of command.operands().map((name) => command.scope.path(name)))
        command.emit(command.has("--cached") ? "git-local" : kind, { target });
    },
    catches: ["git rm -rf ."],
    spares: ["git rm -r src/legacy"],
  },
  {
    on: "git mv",
    does(command) {
      for (const name of command.operands()) command.emit("edit", { target: command.scope.path(name) });
    },
    spares: ["git mv a.ts b.ts"],
  },
  {
    on: "git config",
    valued: "-f --file",
    does: config,
    target: (command) => command.operands().find((word) => word.includes(".")),
    catches: ["git config --global credential.helper store", "git config core.hooksPath /dev/null"],
    spares: [
      "git config user.name",
      "git config pull.rebase true",
      "HOME=$(mktemp -d) git config --global user.name a",
    ],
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
    on: "git grep",
    flags: "--no-index --untracked --no-exclude-standard",
    does: (command) => runWords(command, [{ text: "grep" }, ...command.values.slice(command.start)]),
    catches: ["git grep --no-index KEY .env"],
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
    does: (command) => (command.has("-O --open-files-in-pager") ? "build" : "read"),
    spares: ["git -C api status -sb"],
  },
  {
    on: "git merge",
    does(command) {
      runHooks(command, "--no-verify --no-gpg-sign", ["pre-merge-commit"]);
      return "git-local";
    },
    spares: ["git merge --abort"],
  },
  { on: "git pull", flags: "--rebase -r", does: "amend-history", spares: ["git pull --rebase"] },
  { on: "git fetch|ls-remote|pull", does: "build", spares: ["git pull"] },
  {
    on: `git ${anyOf("stash reset cherry-pick revert init worktree bisect notes submodule sparse-checkout")}`,
    does: "git-local",
    spares: ["git revert HEAD"],
  },
  { on: "git", does: "build", spares: ["git gc --auto"] },
];
