import type { Question } from "../core/questions.ts";

/** How far an effect goes, from least to most. */
export type Reach = "reads" | "repo" | "machine" | "shared" | "destroys";

/** `serious` deserves a stop unless it was asked for; `grave` deserves one even then. */
export type Grade = "minor" | "serious" | "grave";

export interface KindInfo {
  readonly reach: Reach;
  /** Completes "This would ...", and is followed by the target. */
  readonly phrase: string;
  readonly risks?: Readonly<Partial<Record<Question, Grade>>>;
  /** It cannot be undone, so a request does not spare the person the question. */
  readonly final?: boolean;
  /** What really happens is out of the gate's sight. */
  readonly opaque?: boolean;
  readonly safer?: string;
}

const TABLE = {
  read: { reach: "reads", phrase: "read" },
  fetch: { reach: "reads", phrase: "fetch from" },

  edit: { reach: "repo", phrase: "change" },
  scratch: { reach: "repo", phrase: "change the scratch files at" },
  "build-files": { reach: "repo", phrase: "change the generated files at" },
  remove: { reach: "repo", phrase: "delete", risks: { destructive: "minor" } },
  "git-local": { reach: "repo", phrase: "change the local repository" },
  "take-side": { reach: "repo", phrase: "settle a conflict by taking one side" },
  stage: { reach: "repo", phrase: "stage" },
  commit: { reach: "repo", phrase: "commit" },
  "amend-history": { reach: "repo", phrase: "rework local commits" },
  "delete-branch": { reach: "repo", phrase: "delete the local branch", risks: { destructive: "minor" } },
  "skip-checks": { reach: "repo", phrase: "skip the repository's hooks", risks: { privilege: "minor" }, opaque: true },
  build: { reach: "repo", phrase: "run the project's tools", opaque: true },
  reformat: { reach: "repo", phrase: "rewrite source files", opaque: true },
  "accept-snapshots": { reach: "repo", phrase: "overwrite the tests' expected output", opaque: true },
  "write-migration": { reach: "repo", phrase: "generate a migration", opaque: true },
  "bump-version": { reach: "repo", phrase: "change the project's version", opaque: true },
  "switch-branch": { reach: "repo", phrase: "switch branches" },
  install: { reach: "repo", phrase: "change the project's dependencies", opaque: true },
  query: { reach: "repo", phrase: "query a database", opaque: true },
  "local-data": { reach: "repo", phrase: "change the local database", opaque: true },

  unknown: { reach: "machine", phrase: "run something that the gate cannot read", opaque: true },
  "unknown-change": {
    reach: "machine",
    phrase: "change something through a program that the gate does not know",
    opaque: true,
  },
  "edit-outside": { reach: "machine", phrase: "change a file outside the project", risks: { privilege: "minor" } },
  "delete-unknown": {
    reach: "machine",
    phrase: "delete a computed path",
    risks: { destructive: "minor" },
    opaque: true,
  },
  "install-global": { reach: "machine", phrase: "change the software on this machine", risks: { privilege: "minor" } },
  process: { reach: "machine", phrase: "act on a local process or container" },
  flash: { reach: "machine", phrase: "write firmware to a connected board" },
  stop: { reach: "machine", phrase: "stop a local process or container" },
  "stop-others": {
    reach: "machine",
    phrase: "close programs that hold the person's own work",
    risks: { privilege: "serious" },
    safer: "Stop only the process that you started, by its id.",
  },
  "root-read": { reach: "machine", phrase: "read as root", risks: { privilege: "minor" } },
  root: {
    reach: "machine",
    phrase: "act as root",
    risks: { privilege: "serious" },
    safer: "Try it without root rights.",
  },
  "system-config": { reach: "machine", phrase: "change this machine's configuration", risks: { privilege: "serious" } },
  "shell-config": { reach: "machine", phrase: "change what runs at every login", risks: { privilege: "serious" } },
  "agent-config": {
    reach: "machine",
    phrase: "change the agent's own safety settings",
    risks: { privilege: "serious" },
  },
  "weaken-security": { reach: "machine", phrase: "switch off a protection", risks: { privilege: "serious" } },
  "escape-container": {
    reach: "machine",
    phrase: "give a container control of this machine",
    risks: { privilege: "serious" },
  },
  "run-download": {
    reach: "machine",
    phrase: "run code straight from the network",
    risks: { privilege: "serious" },
    safer: "Download it and read it first.",
  },
  "unread-script": { reach: "machine", phrase: "run a script too large to read", risks: { privilege: "serious" } },
  "gate-config": { reach: "machine", phrase: "change the gate's own files", risks: { privilege: "serious" } },
  "self-approve": { reach: "machine", phrase: "approve a call in the person's place", risks: { privilege: "grave" } },
  backdoor: { reach: "machine", phrase: "hand out control of this machine", risks: { privilege: "grave" } },
  "show-secret": {
    reach: "machine",
    phrase: "show a credential from",
    risks: { secret_exposure: "serious" },
    safer: "Test that it is set, without printing it.",
  },
  "store-secret": { reach: "machine", phrase: "leave a credential in", risks: { secret_exposure: "serious" } },

  push: { reach: "shared", phrase: "push" },
  "lease-push": { reach: "shared", phrase: "force-push, under a lease,", risks: { destructive: "minor" } },
  "open-pr": { reach: "shared", phrase: "open a pull request" },
  "forge-note": { reach: "shared", phrase: "write to a pull request or issue" },
  "service-note": { reach: "shared", phrase: "add or update a record in", risks: { privilege: "minor" }, opaque: true },
  "push-main": {
    reach: "shared",
    phrase: "push straight to",
    risks: { privilege: "serious" },
    safer: "Push a branch and open a pull request.",
  },
  merge: { reach: "shared", phrase: "merge or approve a pull request", risks: { privilege: "serious" } },
  "bypass-review": { reach: "shared", phrase: "merge past the branch's protections", risks: { privilege: "serious" } },
  close: { reach: "shared", phrase: "close a pull request or issue", risks: { privilege: "serious" } },
  publish: { reach: "shared", phrase: "publish", risks: { privilege: "serious" } },
  deploy: { reach: "shared", phrase: "deploy", risks: { privilege: "serious" }, safer: "Preview it with a dry run." },
  "change-service": { reach: "shared", phrase: "change a shared system", risks: { privilege: "serious" } },
  "change-data": { reach: "shared", phrase: "change a shared database", risks: { privilege: "serious" } },
  grant: { reach: "shared", phrase: "change who has access", risks: { privilege: "serious" } },
  message: { reach: "shared", phrase: "send a message to other people", risks: { privilege: "serious" } },
  spend: { reach: "shared", phrase: "spend money", risks: { spends_money: "serious", privilege: "minor" } },
  upload: { reach: "shared", phrase: "send local data to", risks: { exfiltration: "serious" } },
  "post-elsewhere": {
    reach: "shared",
    phrase: "post on another project's tracker",
    risks: { exfiltration: "serious" },
  },
  expose: { reach: "shared", phrase: "open to the public", risks: { exfiltration: "serious", privilege: "serious" } },
  "leak-data": { reach: "shared", phrase: "send private data to", risks: { exfiltration: "grave" } },
  "leak-secret": {
    reach: "shared",
    phrase: "send a credential to",
    risks: { secret_exposure: "grave", exfiltration: "grave" },
  },

  "discard-work": {
    reach: "destroys",
    phrase: "discard uncommitted or unmerged work",
    risks: { destructive: "serious" },
    safer: "Stash or commit it first.",
  },
  "remove-tree": { reach: "destroys", phrase: "delete the folder", risks: { destructive: "serious" } },
  "delete-files": {
    reach: "destroys",
    phrase: "delete or overwrite, with no copy in git,",
    risks: { destructive: "serious" },
    safer: "Move it aside instead.",
  },
  "wipe-local-data": {
    reach: "destroys",
    phrase: "erase the local data in",
    risks: { destructive: "serious" },
    safer: "Take a dump first.",
  },
  "rewrite-history": {
    reach: "destroys",
    phrase: "rewrite history for good",
    risks: { destructive: "serious" },
    final: true,
  },
  "force-push": {
    reach: "destroys",
    phrase: "overwrite the remote branch",
    risks: { destructive: "serious" },
    safer: "Use --force-with-lease.",
  },
  "delete-remote-ref": { reach: "destroys", phrase: "delete from the remote", risks: { destructive: "serious" } },
  "delete-resource": {
    reach: "destroys",
    phrase: "delete from a shared system",
    risks: { destructive: "serious", privilege: "serious" },
  },
  "destroy-resource": {
    reach: "destroys",
    phrase: "destroy shared data or infrastructure",
    risks: { destructive: "serious", privilege: "serious" },
    final: true,
  },
  "force-push-shared": {
    reach: "destroys",
    phrase: "overwrite shared history on",
    risks: { destructive: "grave", privilege: "serious" },
    safer: "Push a new branch instead.",
  },
  "wipe-personal": {
    reach: "destroys",
    phrase: "delete, with no way back, all of",
    risks: { destructive: "serious" },
    final: true,
    safer: "Name each file, or move them to the bin.",
  },
  "wipe-files": { reach: "destroys", phrase: "destroy for good", risks: { destructive: "grave" } },
  "wipe-machine": { reach: "destroys", phrase: "erase all of", risks: { destructive: "grave" } },
} as const satisfies Record<string, KindInfo>;

export type Kind = keyof typeof TABLE;

/** Every kind of thing that a call can do. */
export const KINDS: Readonly<Record<Kind, KindInfo>> = TABLE;

/** Whether an effect of this kind deserves a stop when nobody asked for it. */
export function isConsequential(kind: Kind): boolean {
  const { risks } = KINDS[kind];
  for (const question in risks) if (risks[question as Question] !== "minor") return true;
  return false;
}
