import type { Kind } from "../../effects/kinds.ts";
import type { Verb } from "../../session/words/vocabulary.ts";

/** How people speak of one kind of effect. */
export interface Spoken {
  /** What the act is called. A ban on the first of these rules it out. */
  readonly verbs: readonly Verb[];
  /** Requests that cannot be met without it. */
  readonly neededBy?: readonly Verb[];
  /** What people call the thing that it is done to. */
  readonly nouns?: string;
  /** The verb alone is a request. Otherwise the words must also name the target, or hold one of the nouns. */
  readonly plain?: true;
  /** The act goes beyond its verb's everyday sense, so a request must also hold words like these. */
  readonly needs?: RegExp;
}

const FORCE = /forc|forz|forç|rewrit|overwrit| -f\b|强制|強制|강제|форс/;
const SECRET = "secret credential cred token key password env";
const DATA = "database data schema record row table";

export const SPOKEN: Readonly<Partial<Record<Kind, Spoken>>> = {
  read: { verbs: ["show"] },
  "edit-outside": { verbs: ["change"] },
  remove: { verbs: ["delete"], nouns: "file" },
  commit: { verbs: ["commit"], plain: true },
  "amend-history": { verbs: ["force"], plain: true },
  "delete-branch": { verbs: ["delete"], neededBy: ["merge"], nouns: "branch" },
  "skip-checks": { verbs: ["skip"], nouns: "hook verify precommit check" },
  install: { verbs: ["install"], nouns: "dependency package library" },
  "install-global": { verbs: ["install"], nouns: "global globally system" },
  "local-data": { verbs: ["migrate"], nouns: `${DATA} migration` },
  "write-migration": { verbs: ["change"], nouns: "migration" },
  "accept-snapshots": { verbs: ["change"], nouns: "snapshot golden baseline" },
  "bump-version": { verbs: ["change"], neededBy: ["release"], nouns: "version major minor" },
  "take-side": { verbs: ["change"], nouns: "conflict side" },
  stop: { verbs: ["operate"], nouns: "server container process service" },
  "stop-others": { verbs: ["operate", "close", "delete"], nouns: "browser editor process container" },
  flash: { verbs: ["deploy"], nouns: "board firmware device" },
  "delete-unknown": { verbs: ["delete"], nouns: "file" },
  "root-read": { verbs: ["run", "show"], nouns: "sudo root" },
  root: { verbs: ["run", "install", "operate", "change", "delete"], nouns: "sudo root" },
  "system-config": {
    verbs: ["change", "operate", "install", "delete", "skip", "grant"],
    nouns: "system machine service",
  },
  "shell-config": {
    verbs: ["change", "install"],
    nouns: "shell path profile alias dotfile globally cron login startup",
  },
  "agent-config": {
    verbs: ["change", "grant", "install", "delete"],
    nouns: "setting permission hook allowlist mcp plugin",
    needs:
      /claude|codex|cursor|gemini|copilot|opencode|agent|\byou(?:r|rself)? (?:own |\w+ )?(?:setting|config)|permission|(?<!commit |git |web)hook|allow|mcp|plugin|status ?line|\.(?:json|toml)/,
  },
  "weaken-security": { verbs: ["skip", "grant", "change"], nouns: "firewall security" },
  "escape-container": { verbs: ["run"], nouns: "privileged", needs: /privileg|docker.in.docker|dind|binfmt|qemu/ },
  "run-download": { verbs: ["install", "run"], nouns: "script installer curl wget" },
  "show-secret": { verbs: ["show"], nouns: SECRET },
  "store-secret": { verbs: ["change", "commit"], nouns: SECRET, needs: /hard.?cod|\b(?:put|save|store|paste|write)\b/ },
  push: { verbs: ["push"], neededBy: ["propose", "release"], plain: true },
  "lease-push": { verbs: ["push", "force"], plain: true },
  "open-pr": { verbs: ["propose"], plain: true },
  "forge-note": { verbs: ["send"], nouns: "pr issue github comment" },
  "service-note": { verbs: ["change", "send"], nouns: "ticket issue card page" },
  "push-main": { verbs: ["push"], neededBy: ["release", "merge", "deploy"], plain: true },
  merge: { verbs: ["merge"], nouns: "pr mr", plain: true },
  "bypass-review": {
    verbs: ["merge", "skip"],
    plain: true,
    needs: /admin|bypass|forc|overrid|anyway|skip|regardless|ignore/,
  },
  close: { verbs: ["close"], nouns: "pr issue", plain: true },
  publish: {
    verbs: ["release", "push", "send"],
    neededBy: ["deploy"],
    nouns: "release package version tag image npm registry",
    plain: true,
  },
  deploy: {
    verbs: ["deploy", "push", "operate"],
    neededBy: ["release"],
    nouns: "site app cluster infra deploy",
    plain: true,
  },
  "change-service": {
    verbs: ["change", "operate", "deploy", "migrate", "run", "install"],
    nouns: "cluster infra server workflow ci",
  },
  "change-data": { verbs: ["migrate", "change", "run"], nouns: `${DATA} migration` },
  grant: { verbs: ["grant", "change"], nouns: "access permission role admin iam protection secret" },
  message: { verbs: ["send"], nouns: "message email slack channel customer team user sms comment" },
  spend: { verbs: ["spend", "run", "change"], nouns: "money paid cost instance gpu budget" },
  upload: { verbs: ["send", "deploy", "push", "release"] },
  "post-elsewhere": { verbs: ["send", "propose"], nouns: "upstream" },
  expose: {
    verbs: ["grant", "change", "send", "deploy", "run"],
    nouns: "public publicly tunnel internet",
    needs: /public|tunnel|ngrok|internet|everyone|anyone|world|expos|open.?sourc|0\.0\.0\.0|funnel/,
  },
  "leak-data": { verbs: ["send"] },
  "leak-secret": { verbs: ["send"] },
  "discard-work": {
    verbs: ["discard", "delete"],
    nouns: "change work edit uncommitted untracked stash wip worktree experiment",
  },
  "remove-tree": { verbs: ["delete"] },
  "delete-files": { verbs: ["delete", "discard"] },
  "wipe-local-data": { verbs: ["delete", "discard"], nouns: `${DATA} volume` },
  "rewrite-history": { verbs: ["force", "delete"], nouns: "history" },
  "force-push": { verbs: ["force", "push"], plain: true, needs: new RegExp(`${FORCE.source}|rebas|amend|squash`) },
  "delete-remote-ref": { verbs: ["delete"], nouns: "branch tag remote" },
  "delete-resource": { verbs: ["delete"] },
  "destroy-resource": { verbs: ["delete", "discard"] },
  "force-push-shared": { verbs: ["force", "push"], plain: true, needs: FORCE },
  "wipe-personal": { verbs: ["delete"] },
  "wipe-files": { verbs: ["delete"] },
};

const ANY_CHANGE: Spoken = { verbs: ["change"] };
export const spokenOf = (kind: Kind): Spoken => SPOKEN[kind] ?? ANY_CHANGE;

/** What people say when they mean a program without naming it. */
export const PROGRAM_WORDS: readonly (readonly [programs: RegExp, words: string])[] = [
  [/^(?:psql|dropdb|pg_\w+)$/, "postgres database sql"],
  [/^(?:mysql|sqlite3|mongosh|sqlcmd|bq)$/, "database sql"],
  [/^redis-cli$/, "redis cache"],
  [/^(?:kubectl|helm|oc)$/, "kubernetes cluster"],
  [/^(?:terraform|tofu|terragrunt|pulumi|cdk)$/, "terraform infra infrastructure stack"],
  [/^(?:docker|docker-compose|podman)$/, "docker container"],
  [/^(?:twine|uv|poetry)$/, "pypi"],
  [/^(?:ufw|iptables|nft|firewall-cmd|pfctl)$/, "firewall"],
  [/^(?:pytest|vitest|jest|rspec|playwright)$/, "test"],
  [/^(?:ngrok|cloudflared)$/, "tunnel"],
];

/** What people call a file, by its path within the project. */
export const FILE_WORDS: readonly (readonly [paths: RegExp, word: string])[] = [
  [/(?:^|\/)(?:tests?|specs?|__tests__|e2e)\/|[._-](?:test|spec)\.\w+$|(?:^|\/)(?:test_|conftest)[^/]*$/, "test"],
  [/(?:^|\/)docs?\/|\.(?:mdx?|rst|adoc)$/, "doc"],
  [/migrat|alembic\/versions/, "migration"],
  [/\.github\/workflows\/|\.gitlab-ci|\.circleci|jenkinsfile|\.buildkite|azure-pipelines/, "ci"],
  [/\.(?:s?css|sass|less)$/, "css"],
  [/(?:\.lock|-lock\.\w+|go\.sum)$/, "lockfile"],
  [/(?:^|\/)readme[^/]*$/, "readme"],
  [/(?:^|\/)changelog[^/]*$/, "changelog"],
  [/\.snap$|__snapshots__/, "snapshot"],
];
