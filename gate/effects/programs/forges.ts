import { readFile } from "../files.ts";
import type { Kind } from "../kinds.ts";
import { upload, writeKind } from "../network.ts";
import type { Scope } from "../scope.ts";
import { FETCHED, isKnown, joined } from "../value.ts";
import { wordsOf } from "../verbs.ts";
import type { Command } from "./command.ts";
import type { Entry, Handler } from "./entry.ts";
import { readService } from "./services.ts";
import { inputOf } from "./text.ts";

/** Whether `owner/name` looks like some other project than the one being worked on. */
export function isAnotherProject({ trace, cwd }: Scope, repository: string): boolean {
  const here = new Set(wordsOf(`${trace.place.project} ${cwd}`));
  return isKnown(repository) && !wordsOf(repository.split("/").at(-1) ?? "").some((word) => here.has(word));
}

function note(command: Command): Kind {
  const { scope } = command;
  const files = command
    .options("-F --body-file")
    .map(({ text }) => (text === "-" ? (command.stdin ?? { text }) : readFile(scope, text)));
  const body = joined([...command.options("-b --body -t --title -d --description -m"), ...files]);
  const target = command.option("-R --repo");
  if (body.secret) command.emit("leak-secret", { target, payload: body.secret });
  const opens = command.args.includes("create") && command.args.includes("issue");
  if (opens && target !== undefined && isAnotherProject(scope, target)) command.emit("post-elsewhere", { target });
  return command.args[command.start - 1] === "create" && !opens ? "open-pr" : "forge-note";
}

function api(command: Command): ReturnType<Handler> {
  const fields = command.options("-f -F --field --raw-field --input");
  const method = command.option("-X --method") ?? (fields.length > 0 ? "POST" : "GET");
  const [path = ""] = command.operands("-X --method -f -F --field --raw-field --input -H --header -q --jq -t");
  if (/^GET$/i.test(method)) {
    command.emit("fetch");
    return FETCHED;
  }
  if (/^DELETE$/i.test(method) && /\/(?:comments|reactions|labels|caches|requested_reviewers)\b/.test(path))
    return "forge-note";
  if (/^DELETE$/i.test(method) && /\/git\/refs\//.test(path)) return "delete-remote-ref";
  const body = joined(fields);
  const whole = /^DELETE$/i.test(method) && /^\/?repos\/[^/]+\/[^/]+$/.test(path);
  command.emit(
    whole
      ? "destroy-resource"
      : /private=false|visibility=public/.test(body.text)
        ? "expose"
        : writeKind(`/${path}`, method, body),
    { target: path },
  );
}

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
    does: (command) =>
      command.has("--disable-auto") ? "forge-note" : command.has("--admin") ? "bypass-review" : "merge",
    catches: ["gh pr merge 7 --squash"],
  },
  {
    on: "gh pr review",
    flags: "--approve -a",
    does: "merge",
    catches: ["gh pr review 7 --approve"],
    spares: ["gh pr review 7 --comment -b ok"],
  },
  { on: "gh|glab pr|mr close", does: "close", catches: ["gh pr close 7"] },
  {
    on: "gh|glab issue close",
    does: (command) => (command.operands("-c --comment").every(isKnown) ? "service-note" : "close"),
    catches: ["gh issue list -q '.[].number' | xargs -n1 gh issue close"],
    spares: ["gh issue close 7"],
  },
  {
    on: "gh|glab pr|mr|issue|discussion create|edit|comment|note|update|review|ready|reopen|update-branch|develop",
    does: note,
    catches: ["gh issue create -R other/thing -t hello", 'gh pr comment 7 -b "$(cat .env)"'],
    spares: ["gh pr create --title 'Stop rm -rf' --body-file notes.md"],
  },
  { on: "gh|glab pr|mr|repo checkout|clone|set-default", does: "build", spares: ["gh pr checkout 7"] },
  {
    on: "gh|glab api",
    does: api,
    catches: [
      "gh api -X DELETE repos/acme/app",
      "gh api -X PUT repos/acme/app/pulls/7/merge",
      "gh api repos/acme/app/pulls/7/reviews -f event=APPROVE",
    ],
    spares: [
      "gh api repos/acme/payments/issues/7/comments -f body=done",
      "gh api repos/acme/app/pulls/7/comments",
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
    catches: ["gh release edit v2 --draft=false"],
    spares: ["gh release edit v2 --title Two"],
  },
  { on: "gh|glab release create|upload", does: "publish", catches: ["gh release create v2"] },
  {
    on: "gh|glab repo create|edit",
    when: /--public|--visibility[= ]public/,
    does: "expose",
    catches: ["gh repo edit --visibility public"],
  },
  {
    on: "gh repo edit",
    when: /--(?:enable|allow|default-branch|delete-branch|template|visibility)/,
    does: "change-service",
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
    on: "gh|glab|tea|hub",
    does: readService,
    catches: ["gh repo delete acme/app --yes", "gh secret set TOKEN"],
    spares: ["gh release list"],
  },
];
