import type { Entry } from "../entry.ts";
import { SHARED_BRANCH } from "../git/repository.ts";

/** Version control other than git. */
export const VERSION_CONTROL: readonly Entry[] = [
  {
    on: "hg|sl|svn|fossil|p4|bzr revert|purge|strip|clean",
    does: (command) => (command.has("-n -p --print") ? "read" : "discard-work"),
    catches: ["svn revert -R .", "sl purge"],
    spares: ["hg status"],
  },
  {
    on: "hg|sl|svn update|up|goto|cleanup",
    flags: "-C --clean --remove-unversioned",
    does: "discard-work",
    catches: ["hg update -C"],
  },
  { on: "hg|sl|jj|fossil|bzr|gt commit|ci", does: "commit", spares: ["sl commit -m done"] },
  { on: "svn|p4|cvs commit|ci|submit", does: "push-main", catches: ["svn commit -m done"] },
  {
    on: "jj|hg|sl|gt",
    when: /^(?:git )?(?:push|submit)\b/,
    does: (command) =>
      command.has("-f --force")
        ? "force-push"
        : command.args.some((arg) => SHARED_BRANCH.test(arg))
          ? "push-main"
          : "push",
    catches: ["jj git push --bookmark main", "hg push --force"],
    spares: ["gt submit --stack"],
  },
  // Its operation log can undo the rest.
  {
    on: "jj",
    when: /^(?!op(?:eration)? abandon|util gc)/,
    does: "git-local",
    spares: ["jj abandon", "jj restore a.ts"],
  },
];
