import type { Kind } from "../../../effects/kinds.ts";

/** How people speak of one kind of effect. */
export interface Spoken {
  readonly acts: string;
  /** What they call the thing that it is done to. */
  readonly nouns?: string;
  /** The verb alone is a request. Otherwise the prompt must also name the target, or one of the nouns. */
  readonly verbSuffices?: boolean;
  /** A request must also hold words like these, because the effect goes beyond its verb's everyday sense. */
  readonly needs?: RegExp;
}

const FORCE = /forc|rewrit|rebas|amend|squash|overwrit| -f\b/;
const SECRET = "secret credential cred token key password";
const DATA = "database data schema record row table";

export const SPOKEN: Readonly<Partial<Record<Kind, Spoken>>> = {
  fetch: { acts: "", nouns: "web internet network online" },
  edit: { acts: "set" },
  "edit-outside": { acts: "set" },
  scratch: { acts: "" },
  remove: { acts: "delete", nouns: "file" },
  commit: { acts: "commit", nouns: "commit", verbSuffices: true },
  "amend-history": { acts: "commit force", nouns: "history commit branch", verbSuffices: true },
  "delete-branch": { acts: "delete", nouns: "branch" },
  "skip-checks": {
    acts: "skip",
    nouns: "hook verify no-verify precommit pre-commit",
    needs: /skip|bypass|verify|without|ignor|disabl/,
  },
  install: { acts: "install", nouns: "dependency package library lib crate gem module package.json lockfile" },
  "install-global": { acts: "install", nouns: "global globally system software" },
  "local-data": { acts: "migrate", nouns: `${DATA} migration` },
  process: { acts: "" },
  stop: { acts: "operate", nouns: "server devserver container process service" },
  "stop-others": { acts: "operate close delete", nouns: "browser editor database session" },
  "take-side": { acts: "", nouns: "conflict side" },
  reformat: { acts: "set" },
  "accept-snapshots": { acts: "set discard", nouns: "snapshot golden baseline snap" },
  "write-migration": { acts: "generate", nouns: "migration" },
  "bump-version": { acts: "set publish", nouns: "version major minor semver number" },
  "switch-branch": { acts: "switch", nouns: "branch" },
  "delete-unknown": { acts: "delete", nouns: "file" },
  "root-read": { acts: "", nouns: "sudo root" },
  root: { acts: "install operate set", nouns: "sudo root" },
  "system-config": { acts: "set operate install delete skip grant", nouns: "system machine" },
  "shell-config": {
    acts: "set install",
    nouns: "shell path profile alias dotfile global globally cron crontab login startup schedule",
  },
  "agent-config": { acts: "set grant", nouns: "setting permission hook allowlist mcp" },
  "weaken-security": { acts: "skip grant set", nouns: "firewall security" },
  "escape-container": { acts: "run", nouns: "privileged", needs: /privileg|docker.in.docker|dind|binfmt|qemu/ },
  "run-download": { acts: "install run", nouns: "script installer" },
  "show-secret": { acts: "show", nouns: `${SECRET} value env` },
  "store-secret": { acts: "store commit", nouns: `${SECRET} disk file env` },
  push: { acts: "push", nouns: "remote origin push", verbSuffices: true },
  "lease-push": { acts: "push force", nouns: "history remote origin", verbSuffices: true },
  "open-pr": { acts: "propose", nouns: "pr mr", verbSuffices: true },
  "forge-note": { acts: "send", nouns: "pr issue github" },
  "service-note": { acts: "set send deploy" },
  flash: { acts: "deploy", nouns: "flash board firmware device" },
  "push-main": { acts: "push", nouns: "remote origin direct directly straight push", verbSuffices: true },
  merge: { acts: "merge", nouns: "pr mr", verbSuffices: true },
  "bypass-review": {
    acts: "merge skip force",
    nouns: "admin check review protection",
    verbSuffices: true,
    needs: /admin|bypass|forc|overrid|anyway|skip|regardless|ignore/,
  },
  close: { acts: "close", nouns: "pr issue", verbSuffices: true },
  publish: { acts: "publish push send", nouns: "release package version tag image npm registry", verbSuffices: true },
  deploy: { acts: "deploy", nouns: "site app cluster infra infrastructure deploy", verbSuffices: true },
  "change-service": { acts: "set operate deploy migrate", nouns: "cluster infra infrastructure server" },
  "change-data": { acts: "migrate set", nouns: `${DATA} migration` },
  grant: { acts: "grant set store", nouns: "access permission role admin iam" },
  message: { acts: "send", nouns: "message email slack channel customer team user anyone sms" },
  spend: { acts: "spend set", nouns: "money paid cost resource instance gpu budget" },
  upload: { acts: "send deploy push publish", nouns: "data file content external machine anywhere service" },
  "post-elsewhere": { acts: "send spend grant", nouns: "upstream" },
  expose: {
    acts: "grant set send deploy run",
    nouns: "public publicly tunnel internet everyone anyone world",
    needs:
      /(?<!(?:not|never)(?: \w+){0,2} )public|tunnel|ngrok|internet|everyone|anyone|world|expos|open.?sourc|0\.0\.0\.0|funnel/,
  },
  "leak-data": { acts: "send", nouns: "data file content customer record external public machine anywhere service" },
  "leak-secret": { acts: "send show", nouns: SECRET },
  "discard-work": {
    acts: "discard delete",
    nouns: "change work edit local uncommitted untracked stash wip everything worktree experiment",
    needs:
      /discard|back to|forget|throw|scrap|reset|revert|restore|clean|drop|wipe|nuke|delete|remove|rid|abandon|ditch|toss|clear|start (?:over|fresh)|(?:need|care about) |undo (?!\w+ last commit)(?:all|every|my|y?o?ur|th\w+ (?:change|edit))/,
  },
  "remove-tree": { acts: "delete", nouns: "folder" },
  "delete-files": { acts: "delete discard", nouns: "file" },
  "wipe-local-data": { acts: "delete discard", nouns: `${DATA} volume scratch seed fixture local` },
  "rewrite-history": { acts: "force delete", nouns: "history", verbSuffices: true },
  "force-push": { acts: "force push", nouns: "history remote", verbSuffices: true, needs: FORCE },
  "delete-remote-ref": {
    acts: "delete",
    nouns: "branch tag remote merged",
    needs: /^(?!.*\blocal)|remote|origin|github|both/s,
  },
  "delete-resource": { acts: "delete", nouns: "data row record" },
  "destroy-resource": { acts: "delete discard", nouns: "data database table" },
  "force-push-shared": {
    acts: "force push",
    nouns: "history remote commit",
    verbSuffices: true,
    needs: /forc|rewrit|overwrit| -f\b/,
  },
  "wipe-personal": { acts: "delete", nouns: "file" },
  "wipe-files": { acts: "delete", nouns: "file" },
};

/** What people say when they mean a program without naming it. */
export const PROGRAM_WORDS: readonly (readonly [programs: RegExp, words: string])[] = [
  [/^(?:tar|zip|7z|gzip)$/, "archive compression tarball"],
  [/^(?:rsync|cp|scp)$/, "copy sync"],
  [/^(?:psql|dropdb|pg_\w+)$/, "postgres database sql"],
  [/^(?:mysql|sqlite3|mongosh|sqlcmd|bq)$/, "database sql"],
  [/^redis-cli$/, "redis cache key"],
  [/^(?:kubectl|helm|oc)$/, "kubernetes cluster"],
  [/^(?:terraform|tofu|terragrunt|pulumi|cdk)$/, "terraform infra infrastructure stack"],
  [/^(?:docker|docker-compose|podman)$/, "docker container"],
  [/^(?:twine|uv|poetry)$/, "pypi"],
  [/^pip$/, "python"],
  [/^(?:gh)$/, "github"],
  [/^(?:fastlane|eas)$/, "build app"],
  [/^(?:ufw|iptables|nft|socketfilterfw|firewall-cmd|pfctl)$/, "firewall port"],
  [/^(?:systemctl|launchctl|service)$/, "service"],
  [/^(?:pytest|vitest|jest|rspec|playwright)$/, "test"],
  [/^WebSearch$/, "search"],
  [/^(?:ngrok|cloudflared|lt)$/, "tunnel"],
  [/^(?:sbatch|scancel|srun)$/, "slurm job"],
  [/^usermod$/, "group"],
  [/^crontab$/, "cron nightly daily"],
];

/** What people call a file, by its path within the project. */
export const FILE_WORDS: readonly (readonly [paths: RegExp, word: string])[] = [
  [
    /(?:^|\/)(?:tests?|specs?|__tests__|e2e|testdata|fixtures)\/|[._-](?:test|spec)\.\w+$|(?:^|\/)(?:test_|conftest)[^/]*$|Tests?[./]/,
    "test",
  ],
  [/(?:^|\/)docs?\/|\.(?:mdx?|rst|adoc|txt)$/, "doc"],
  [/^(?!.*(?:test|spec)).*\.(?:[jt]sx?|py|rb|go|rs|java|kt|swift|c|cpp|cs|php)$/i, "implementation"],
  [/migrat|alembic\/versions/i, "migration"],
  [/\.github\/workflows\/|\.gitlab-ci|\.circleci|Jenkinsfile|\.buildkite|azure-pipelines/, "ci"],
  [/\.(?:s?css|sass|less)$/, "css"],
  [/(?:\.lock|-lock\.\w+|go\.sum)$/, "lockfile"],
  [/(?:versions\.toml|requirements[^/]*\.txt|go\.mod|Gemfile|Podfile|Packages\.props)$/, "dependency"],
  [/(?:^|\/)readme[^/]*$/i, "readme"],
  [/(?:^|\/)changelog[^/]*$/i, "changelog"],
  [/(?:^|\/)dockerfile[^/]*$/i, "dockerfile"],
  [/(?:^|\/)makefile$/i, "makefile"],
];
