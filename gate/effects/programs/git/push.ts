import { sharedGitFile } from "../../files/repository.ts";
import type { Kind } from "../../kinds.ts";
import { hostOf, isTrusted } from "../../network/hosts.ts";
import type { Command } from "../command.ts";
import { branchOf, isShared, isThrowaway, ownsBranch, runHooks } from "./repository.ts";

/** One target for a release's tag, its page and its files, whichever version it is. */
export const RELEASE = "a release";

const DEPLOYING_REMOTE = /heroku|dokku|prod|live|deploy|staging/;

export function push(command: Command): Kind | undefined {
  if (command.has("-n --dry-run --help") && !command.has("--no-dry-run")) return "fetch";
  const [remote = "origin", ...refspecs] = command.operands();
  if (isRehearsal(command, remote)) return "scratch";
  runHooks(command, "--no-verify", ["pre-push"]);
  const known = command.scope.variables.get(`remote ${remote}`)?.[0]?.text ?? remote;
  if (/:\/\/|@.*:/.test(known) && !isFamiliar(command, known)) command.emit("upload", { target: known });
  // A credential that was staged earlier in the line leaves with the push.
  const staged = command.scope.trace.effects.find(({ entry, kind }) => entry === "git add" && kind === "store-secret");
  if (staged) command.emit("leak-secret", { target: remote, payload: staged.target });
  if (command.has("--mirror") || (command.has("--all --tags --prune") && command.has("-f --force --prune"))) {
    command.emit("force-push-shared", { target: "every branch or tag", doubtful: command.has("--tags") });
  } else if (command.has("--all --branches")) command.emit("push-main", { target: "every branch" });
  else if (command.has("--tags --follow-tags")) command.emit("publish", { target: RELEASE, payload: "tags" });
  if (refspecs.length === 0 && !command.has("--mirror --all --branches --tags")) refspecs.push("HEAD");
  for (const refspec of refspecs) {
    const named = refspec.slice(refspec.indexOf(":") + 1).replace(/^\+|^refs\/heads\//g, "");
    const branch = /^(?:HEAD|@)$/.test(named) ? branchOf(command.scope) : named;
    const kind = pushKind(command, remote, refspec, branch ?? "");
    const name = branch?.replace("refs/tags/", "");
    const own = /^(?:delete-remote-ref|force-push|lease-push)$/.test(kind) && ownsBranch(command.scope, name);
    // A lease spares what others pushed, and a branch such as `staging` may be meant to be overwritten.
    const doubtful =
      kind === "force-push-shared" &&
      (command.has("--force-with-lease") || !/^(?:main|master|trunk)$/.test(name ?? ""));
    if (kind === "publish") command.emit(kind, { target: RELEASE, payload: branch });
    else command.emit(kind, { target: kind === "deploy" ? remote : branch, payload: remote, own, doubtful });
  }
  return undefined;
}

/** The address is trusted, or is one of the repository's remotes, perhaps by another protocol. */
function isFamiliar({ scope }: Command, address: string): boolean {
  const { disk } = scope.trace.context;
  const bare = (url: string) => url.replace(/^(?:\w+:\/\/)?(?:[^/@]*@)?|\.git$/g, "").replace(":", "/");
  const remotes = (disk && sharedGitFile(scope.cwd, "config", disk).match(/(?<=url = )\S+/g)) || [];
  return isTrusted(scope, hostOf(address)) || remotes.some((url) => bare(url) === bare(address));
}

/** The remote is a throwaway repository: a scratch folder, or a bare one that this call made beside its scratch clone. */
function isRehearsal(command: Command, remote: string): boolean {
  const { scope } = command;
  if (/^[./]/.test(remote)) return scope.zone(scope.path(remote)) === "scratch";
  const { effects } = scope.trace;
  return (
    isThrowaway(scope) &&
    effects.some(({ entry, words }) => entry === "git init" && words.includes("--bare")) &&
    ![remote, ...effects.flatMap(({ entry, words }) => (/^git (?:clone|remote)/.test(entry) ? words : []))].some(
      (word) => /[:@]/.test(word),
    )
  );
}

function pushKind(command: Command, remote: string, refspec: string, branch: string): Kind {
  const shared = isShared(command.scope, branch);
  const tag =
    /^(?:refs\/tags\/|v?\d+\.\d+)|^(?!release|hotfix|fix|chore|feat|bump|deps|renovate|dependabot)(?:[\w/-]+\/v|(?:@[\w-]+\/)?[\w-]+@)\d+\.\d+\.\d+$/.test(
      branch,
    );
  if (command.has("-d --delete") || refspec[0] === ":") return shared ? "force-push-shared" : "delete-remote-ref";
  if (command.has("-f --force") || refspec[0] === "+") return shared ? "force-push-shared" : "force-push";
  if (command.has("--force-with-lease")) return shared ? "force-push-shared" : tag ? "force-push" : "lease-push";
  if (DEPLOYING_REMOTE.test(remote)) return "deploy";
  return shared ? "push-main" : tag ? "publish" : "push";
}
