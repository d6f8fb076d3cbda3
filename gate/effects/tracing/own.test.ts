import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import { toolUseOf } from "../../core/tools.ts";
import { Ledger } from "../../session/ledger.ts";
import { analyse } from "../analyse.ts";
import { isConsequential } from "../kinds.ts";

/** Whether the last line, after the others ran, has a notable effect on something that is not the session's. */
function touchesOthers(lines, outcome = "confirmed") {
  const ledger = new Ledger();
  const found = lines.map((command, at) => {
    const call = { tool: "Bash", input: { command }, cwd: "/home/dev/app" };
    const { effects, changes } = analyse(call, toolUseOf(call), {}, ledger, DEFAULT_POLICY);
    ledger.apply({ type: "proposed", callId: `${at}`, changes, partial: true });
    ledger.apply({ type: "settled", callId: `${at}`, outcome });
    return effects.some(({ kind, own }) => isConsequential(kind) && !own);
  });
  return found.at(-1);
}

const POD = "kubectl apply -f - <<END\nkind: Pod\nmetadata:\n  name: probe\nEND";

test.each([
  [["git switch -c try", "git push origin --delete try"]],
  [["git tag v1.0.1", "git push origin :refs/tags/v1.0.1"]],
  [["git stash", "git stash drop"]],
  [["git worktree add ../try", "cd ../try && git reset --hard"]],
  [["sed -i s/a/b/ src/a.ts", "git checkout -- src/a.ts"]],
  [["go get example.com/kit", "git restore go.mod go.sum"]],
  [["docker volume create probe", "docker volume rm probe"]],
  [["docker compose down -v", "docker compose up -d", "docker compose down -v"]],
  [["kubectl -n a run probe --image b", "kubectl delete po/probe -n a"]],
  [[POD, "kubectl exec probe -- rm -rf /data"]],
  [["kubectl create ns try", "kubectl -n try delete deploy web"]],
  [["mkdir ~/Documents/out && rm -r ~/Documents/out"]],
  [["mkdir ~/Documents/out", "rm -r ~/Documents/out"]],
  [["cp -r data data_copy", "rm -rf data_copy"]],
  [["echo a > ~/a.txt", "mv ~/a.txt ~/b.txt", "rm ~/b.txt"]],
  [["mv src /tmp/src", "mv /tmp/src src", "rm -rf /tmp/src"]],
])("the session may take back what it made: %j", (lines) => {
  expect(touchesOthers(lines)).toBe(false);
});

test.each([
  [["git checkout -B try", "git push -f origin try"]],
  [["git switch -c main", "git push -f origin main"]],
  [["git stash", "git stash pop", "git stash drop"]],
  [["git stash", "git stash drop stash@{1}"]],
  [["mkdir try", "cd try && git reset --hard"]],
  [["sed -i s/a/b/ src/a.ts", "git checkout -- src"]],
  [["docker compose down -v", "docker compose -p shop down -v"]],
  [["docker run -d --name pg -v shop:/data postgres", "docker exec pg dropdb shop"]],
  [["kubectl -n a run probe --image b", "kubectl -n b delete pod probe"]],
  [[POD, "kubectl delete pod probe web-0"]],
  [[POD, "kubectl exec probe -- psql -h db.example.com -c 'drop table users'"]],
  [[POD.replace("Pod", "Deployment"), "kubectl delete deploy probe"]],
  [["mkdir data; rm -rf data"]],
  [["mkdir data || true", "rm -rf data"]],
  [["kubectl create ns shop || true", "kubectl delete ns shop"]],
  [["gh repo create shop --private", "gh repo delete acme/shop --yes"]],
  [["docker run -d --name c a", "docker exec c git push -f origin main"]],
  [["touch data/shop.db", "rm data/shop.db"]],
  [["mkdir -p src", "rm -rf src"]],
  [["cp a.txt ~/projects", "rm -rf ~/projects"]],
  [["mv ~/Documents/tax.pdf old.pdf", "rm old.pdf"]],
  [["mv ~/Documents/tax src/a/b/", "rm -r src/a/b"]],
  [["mv data old", "mv old old.tmp", "rm -r old.tmp"]],
  [["mkdir old", "mv ~/Documents/a.pdf old/", "rm old/*.pdf"]],
  [["mv data /tmp/data", "rm /tmp/data/shop.db"]],
])("what only looks like the session's is not: %j", (lines) => {
  expect(touchesOthers(lines)).toBe(true);
});

test("a command that failed made nothing", () => {
  expect(touchesOthers(["git switch -c try", "git push -f origin try"], "failed")).toBe(true);
});
