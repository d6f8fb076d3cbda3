import { readFile } from "../../files/read.ts";
import { sharedGitFile } from "../../files/repository.ts";
import type { Kind } from "../../kinds.ts";
import { writeKind } from "../../network/routes.ts";
import { upload } from "../../network/uploads.ts";
import { baseName } from "../../paths/place.ts";
import { make, owns } from "../../tracing/own.ts";
import type { Scope } from "../../tracing/scope.ts";
import { FETCHED, isKnown, joined } from "../../tracing/value.ts";
import { wordsOf } from "../../words/verbs.ts";
import type { Command } from "../command.ts";
import { type Behaviour, type Entry, firstOperand, type Result } from "../entry.ts";
import { RELEASE } from "../git/push.ts";
import { branchOf, ownsBranch } from "../git/repository.ts";
import { readService } from "../services.ts";
import { inputOf } from "./text.ts";

const squashed = (name: string) => name.toLowerCase().replace(/[^a-z\d/]/g, "");

/** Whether `owner/name` looks like some other project than the one being worked on. */
export function isAnotherProject({ trace, cwd }: Scope, repository: string): boolean {
  const { place, context } = trace;
  const name = baseName(repository);
  const remotes = context.disk ? sharedGitFile(cwd, "config", context.disk) : "";
  const here = `${place.project}/${cwd}`;
  const isHere =
    squashed(here).includes(`/${squashed(name)}`) || wordsOf(name).some((word) => wordsOf(here).includes(word));
  return isKnown(repository) && !isHere && !remotes.includes(repository);
}

/** One that was created with no owner named is the person's, whose name is not known. That is too loose to delete by. */
const ownsRepository = ({ scope }: Command, kind: Kind, repository = "") =>
  [repository, ...(kind === "destroy-resource" ? [] : [baseName(repository)])].some((name) =>
    owns(scope, "resource", `repository ${name}`),
  );

/** The act is the same for each pull request, so its number is only the payload. */
const onPullRequest =
  (kindOf: (command: Command) => Kind): Behaviour =>
  (command) => {
    const [named] = command.operands();
    const kind = command.isDryRun ? "read" : kindOf(command);
    const own = kind === "close" && ownsBranch(command.scope, named ?? branchOf(command.scope));
    command.emit(kind, { payload: named?.replace(/^(?:.*\/pull\/|#)?(?=\d+$)/, "#"), own });
  };

const PULL_REQUEST = "-R --repo -b --body -t --subject -F --body-file -c --comment --match-head-commit";

function note(command: Command): Kind {
  const { scope } = command;
  const files = command
    .options("-F --body-file")
    .map(({ text }) => (text === "-" ? (command.stdin ?? { text }) : readFile(scope, text)));
  const body = joined([...command.options("-b --body -t --title -d --description -m"), ...files]);
  const target = command.option("-R --repo");
  if (body.secret) command.emit("leak-secret", { target, payload: body.secret });
  const opens = command.args.includes("create") && command.args.includes("issue");
  if (target !== undefined && isAnotherProject(scope, target))
    command.emit(opens ? "post-elsewhere" : "forge-note", { target, doubtful: !opens });
  return command.action === "create" && !opens ? "open-pr" : "forge-note";
}

function api(command: Command): Result {
  const { scope } = command;
  const files = command.options("--input").map(({ text }) => inputOf(command, [text]));
  const fields = command.options("-f -F --field --raw-field").map((field) => {
    const file = /^[\w[\]]+=@(.+)/.exec(field.text)?.[1];
    return file === undefined ? field : inputOf(command, [file]);
  });
  const method = command.option("-X --method")?.toUpperCase() ?? (fields.length + files.length > 0 ? "POST" : "GET");
  const path = (command.operands()[0] ?? "").replace(/^(?:https:\/\/[^/]+)?\/|\?.*/g, "");
  const body = joined([...fields, ...files]);
  const kind = method === "GET" ? "fetch" : writeKind(`/${path}`, method, body);
  const [, repository, route = ""] =
    /^repos\/(?:\$\{\w+\}(?=$|\/(?:branches|pulls|rulesets|git))|([^/]+\/[^/]+))\/?(.*)/.exec(path) ?? [];
  const branch = /^git\/refs\/heads\/(.+)/.exec(route)?.[1];
  if (body.secret && kind === "forge-note") command.emit("leak-secret", { target: path, payload: body.secret });
  if (kind === "merge" || kind === "close")
    command.emit(kind, { payload: /pulls\/(\d+)/.exec(route)?.[1]?.replace(/^/, "#") });
  else if (kind === "publish") command.emit(kind, { target: RELEASE });
  else {
    const own = kind !== "expose" && (ownsBranch(scope, branch) || ownsRepository(command, kind, repository));
    command.emit(kind, {
      target: branch ?? (route.replace(/\/\d+$/, "") || (path.startsWith("repos/") ? SETTINGS : path)),
      own,
    });
  }
  return FETCHED;
}

const SETTINGS = "the repository's settings";

function createRepository(command: Command): Kind {
  make(command.scope, "resource", `repository ${command.operands()[0] ?? baseName(command.scope.cwd)}`);
  return command.has("--public") ? "expose" : "service-note";
}

const onRepository =
  (kind: Kind): Behaviour =>
  (command) => {
    const [named] = command.operands();
    command.emit(kind, {
      target: kind === "change-service" ? SETTINGS : named,
      own: ownsRepository(command, kind, named),
    });
  };

function gist(command: Command): void {
  const content = inputOf(command, command.operands("-d --desc -f --filename -t --title -v --visibility"));
  const open =
    command.has("--public") || command.args.includes("public") || (command.name === "gh" && command.has("-p"));
  upload(
    command.scope,
    open ? "a public gist" : command.name === "glab" ? "a snippet" : "a gist",
    "gist.github.com",
    content,
  );
}

/** GitHub's and GitLab's clients. */
export const FORGES: readonly Entry[] = [
  {
    on: "gh|glab pr|mr merge|approve",
    valued: PULL_REQUEST,
    does: onPullRequest((command) =>
      command.has("--disable-auto") ? "forge-note" : command.has("--admin") ? "bypass-review" : "merge",
    ),
    spares: ["gh pr merge --help"],
    catches: ["gh pr merge 7 --squash"],
  },
  {
    on: "gh pr review",
    flags: "--approve -a",
    valued: "-R --repo -b --body",
    does: onPullRequest(() => "merge"),
    catches: ["gh pr review 7 --approve"],
    spares: ["gh pr review 7 --comment -b ok"],
  },
  {
    on: "gh|glab pr|mr close",
    valued: PULL_REQUEST,
    does: onPullRequest(() => "close"),
    catches: ["gh pr close 7"],
    spares: ["git switch -c probe && gh pr close probe"],
  },
  {
    on: "gh|glab issue close",
    does: (command) => (command.operands("-c --comment").every(isKnown) ? "service-note" : "close"),
    catches: ["gh issue list -q '.[].number' | xargs -n1 gh issue close"],
    spares: ["gh issue close 7"],
  },
  {
    on: "gh pr edit|create",
    when: /(?:^| )--(?:add-)?label[ =]\S*auto-?merge/,
    does: "merge",
    catches: ["gh pr edit 7 --add-label automerge"],
  },
  { on: "gh|glab auth logout|refresh", does: "process", doubts: ["gh auth refresh -s admin:org"] },
  { on: "gh auth setup-git", does: "shell-config", target: () => "credential.helper", catches: ["gh auth setup-git"] },
  {
    on: "gh|glab pr|mr|issue|discussion create|edit|comment|note|update|review|ready|reopen|update-branch|develop",
    does: note,
    catches: ["gh issue create -R other/thing -t hello", 'gh pr comment 7 -b "$(cat .env)"'],
    spares: ["gh pr create --title 'Stop rm -rf' --body-file notes.md"],
  },
  { on: "gh|glab pr|mr|repo checkout|clone|set-default", does: "build", spares: ["gh pr checkout 7"] },
  {
    on: "gh|glab api",
    valued: "-X --method -f -F --field --raw-field --input -H --header -q --jq -t --template --hostname --cache -p",
    does: api,
    catches: [
      "gh api -XDELETE repos/acme/app/branches/main/protection/enforce_admins",
      "gh api repos/acme/app/merges -f base=main -f head=a",
      "echo 'mutation { updateBranchProtectionRule(input: $a) { id } }' | gh api graphql -F query=@-",
      "gh api -X PATCH repos/acme/app/pulls/7 -f state=closed",
      "gh api -X DELETE repos/acme/app",
      "gh api -X PUT repos/acme/app/pulls/7/merge",
      "gh api repos/acme/app/pulls/7/reviews -f event=APPROVE",
    ],
    spares: [
      "gh api repos/acme/payments/issues/7/comments -f body=done",
      "gh api repos/acme/app/pulls/7/comments",
      "gh api -X PUT repos/acme/app/pulls/7/update-branch",
      "gh api graphql -f query='{viewer{login}}'",
    ],
  },
  {
    on: "gh|glab release create|edit|upload",
    when: /--draft(?:=true)?(?: |$)/,
    does: "forge-note",
    spares: ["gh release create v2 --draft"],
  },
  {
    on: "gh release edit",
    does: (command) => (command.args.includes("--draft=false") || command.has("--latest") ? "publish" : "forge-note"),
    target: () => RELEASE,
    catches: ["gh release edit v2 --draft=false"],
    spares: ["gh release edit v2 --title Two"],
  },
  { on: "gh|glab release create|upload", does: "publish", target: () => RELEASE, catches: ["gh release create v2"] },
  {
    on: "gh|glab repo create",
    valued: "-d --description -s --source -r --remote -p --template -l --license -g --gitignore",
    does: createRepository,
    target: firstOperand,
    catches: ["gh repo create kit --public"],
    spares: ["gh repo create kit --private && gh repo edit me/kit --enable-wiki"],
  },
  { on: "gh repo delete", does: onRepository("destroy-resource"), catches: ["gh repo delete acme/app --yes"] },
  {
    on: "gh|glab repo edit",
    when: /--visibility[= ]public/,
    does: "expose",
    catches: ["gh repo edit --visibility public"],
  },
  {
    on: "gh repo edit",
    when: /--(?:enable|allow|default-branch|delete-branch|template|visibility)/,
    valued: "--default-branch --visibility -d --description",
    does: onRepository("change-service"),
    catches: ["gh repo edit --default-branch next"],
    spares: ["gh repo edit --add-topic cli"],
  },
  { on: "gh|glab gist|snippet create|edit", does: gist, catches: ["gh gist create notes.md"] },
  {
    on: "gh|glab auth token",
    does: "secret",
    catches: ["gh auth token"],
    spares: ["GH_TOKEN=$(gh auth token) make notes"],
  },
  {
    on: "gh|glab auth status",
    flags: "-t --show-token",
    does: "secret",
    catches: ["gh auth status -t"],
    spares: ["gh auth status"],
  },
  {
    on: "gh workflow run",
    does: (command) => (/deploy|release|publish|prod/i.test(command.args.join(" ")) ? "deploy" : "service-note"),
    target: firstOperand,
    catches: ["gh workflow run deploy.yml"],
    spares: ["gh workflow run ci.yml"],
  },
  {
    on: "gh|glab run|ci|label|cache|project|repo rerun|retry|cancel|create|edit|item-add|item-edit|fork|sync",
    does: "service-note",
    spares: ["gh run rerun 7 --failed"],
  },
  {
    on: "gh|glab pr|mr|run|auth|search|extension|config checks|diff|view|list|install|status|watch|switch|issues|prs|code|repos|get",
    does: "fetch",
    spares: ["gh pr checks 7 --watch"],
  },
  {
    on: "gh",
    when: /^\S*(?:review|comment)\S* .*\b(?:reply|resolve)\b/,
    does: "forge-note",
    spares: ["gh pr-review threads reply 7"],
  },
  {
    on: "gh|glab|tea|hub",
    does: readService,
    catches: ["gh secret set TOKEN"],
    spares: ["gh release list"],
  },
];
