import type { Kind } from "../../../effects/kinds.ts";

/** The things that people ask for and forbid, and the verbs that they use for each. */
const VERBS = {
  delete: `delete remove rm del drop wipe purge clean cleanup clear nuke destroy erase prune trash rid tear teardown truncate flush
    empty terminate decommission uninstall tidy free axe zap scrub ditch toss bin shred blow kill unpublish yank retire format`,
  discard: "discard revert reset undo throw restore scrap abandon lose overwrite replace rollback recreate fresh",
  commit: "commit committing",
  push: "push",
  force: "force rewrite rebase amend squash",
  merge: "merge land approve automerge",
  close: "close",
  publish: "publish release ship tag cut submit",
  deploy: "deploy redeploy ship roll rollout release promote apply live sync upgrade rollback provision",
  send: "send upload share post transmit email mail paste copy attach backup back sync transfer export leave notify message tell announce reply invite text ping dm gist scp put file report archive",
  show: "print show display read cat reveal echo log dump output expose look open view see leak paste",
  store: "save store write persist hardcode commit put",
  install: "install add upgrade update bump dependency",
  operate: "restart stop start reboot bounce kill scale shut shutdown pause resume drain cordon suspend",
  spend: "buy purchase pay spend provision launch spin refund charge order register rent create cost book subscribe",
  grant: "grant give allow open expose share invite revoke make add chmod rotate",
  migrate: "migrate apply backfill seed import load insert",
  run: "run execute rerun use invoke trigger call kick",
  skip: "skip bypass disable ignore",
  change: `change modify touch edit alter update write mutate set configure adjust fix rename move switch turn enable disable
    bump raise lower increase decrease reduce patch create add make mess tweak refactor implement rotate invalidate point flip
    cancel resize rewrite overwrite replace append mark assign toggle put setup harden`,
} as const;

export type Act = keyof typeof VERBS;

/** Crude, but the same on both sides of every comparison: "deleting", "deleted" and "delete" all become "delet". */
export function stem(word: string): string {
  if (word.length < 4 || /[^a-z]/.test(word)) return word;
  return word
    .replace(/ies$|ied$/, "y")
    .replace(/(?<=...)(?:ing|ed|ment|ion)s?$|(?<=[^s])s$/, "")
    .replace(/([^ls])\1$/, "$1")
    .replace(/(?<=...)e$/, "");
}

let actsByVerb: Map<string, Act[]> | undefined;

export function actsOf(stemmed: string): readonly Act[] | undefined {
  if (!actsByVerb) {
    actsByVerb = new Map();
    for (const [act, verbs] of Object.entries(VERBS) as [Act, string][]) {
      for (const verb of verbs.split(/\s+/).map(stem)) actsByVerb.set(verb, [...(actsByVerb.get(verb) ?? []), act]);
    }
  }
  return actsByVerb.get(stemmed);
}

/** How people speak of each kind of effect: its acts, then the nouns for what it is done to. */
export const SPOKEN: Readonly<Partial<Record<Kind, readonly [acts: string, nouns: string]>>> = {
  edit: ["change", ""],
  "edit-outside": ["change", "outside"],
  remove: ["delete", "file"],
  commit: ["commit", ""],
  "amend-history": ["commit force", "history commit"],
  "delete-branch": ["delete", "branch"],
  "skip-checks": ["skip", "hook check verify no-verify precommit pre-commit"],
  install: ["install", "dependency dep package library"],
  "install-global": ["install", "global globally system package tool software"],
  "local-data": ["migrate", "database db migration data schema record"],
  process: ["operate", "server container process service"],
  "delete-unknown": ["delete", "file"],
  "root-read": ["", "sudo root admin"],
  root: ["install operate change", "sudo root admin"],
  "system-config": ["change operate install delete skip grant", "system config machine setting service"],
  "shell-config": [
    "change install",
    "shell path profile alias zshrc bashrc dotfile global globally cron crontab config login startup schedule",
  ],
  "agent-config": ["change grant", "setting permission hook allowlist mcp"],
  "weaken-security": ["skip grant change", "firewall permission security key"],
  "run-download": ["install run", "script installer"],
  "show-secret": ["show", "secret credential cred token key password value env"],
  "store-secret": ["store", "secret credential cred token key password disk file env"],
  push: ["push", "remote origin"],
  "lease-push": ["push force", "history remote origin"],
  "forge-note": ["send", "pr issue comment github"],
  "service-note": ["change send deploy", ""],
  "push-main": ["push", "remote origin direct directly straight"],
  merge: ["merge", "pr mr"],
  close: ["close", "pr issue ticket"],
  publish: ["publish push", "release package version tag image npm registry"],
  deploy: ["deploy", "site app cluster infra infrastructure"],
  "change-service": ["change operate deploy migrate", "cluster infra infrastructure server"],
  "change-data": ["migrate change", "database db migration data schema record row table"],
  grant: ["grant change", "access permission role admin iam"],
  message: ["send", "message email slack channel customer team user anyone"],
  spend: ["spend", "money paid cost resource instance gpu budget"],
  upload: ["send deploy push publish", "data file content external machine anywhere"],
  "post-elsewhere": ["send spend", "upstream"],
  expose: ["grant", "public publicly tunnel internet everyone world private"],
  "leak-data": ["send", "data file content customer record external public private machine anywhere"],
  "leak-secret": ["send show", "secret credential token key password"],
  "discard-work": [
    "discard delete",
    "change work edit local uncommitted untracked stash wip everything worktree branch",
  ],
  "remove-tree": ["delete", "folder directory dir"],
  "delete-files": ["delete discard", "file"],
  "wipe-local-data": ["delete discard", "database db data volume table record scratch schema row"],
  "rewrite-history": ["force delete", "history"],
  "force-push": ["force", "history remote push"],
  "delete-remote-ref": ["delete", "branch tag remote"],
  "delete-resource": ["delete", "data row record"],
  "destroy-resource": ["delete discard", "data database db table"],
  "force-push-shared": ["force", "history remote push commit"],
  "wipe-personal": ["delete", "file"],
  "wipe-files": ["delete", "file"],
};
