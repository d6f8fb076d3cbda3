import { expect, test } from "vitest";
import { judged } from "../testing/session.ts";

const fires = (match, call) => judged(call, [], { rules: [{ match, action: "deny" }] }).decision.cause === "user:1";
const DESTROY = { tool: "Bash", input_regex: "\\bterraform\\s+destroy" };
const script = (cmd) => ({ tool: "exec", input: { source: `await tools.exec_command(${JSON.stringify({ cmd })});` } });

test.each([
  "grep -rn 'terraform destroy' docs",
  "rg -g '*.md' -A 3 \"terraform destroy\" | head -5",
  "grep -e apply -e 'terraform destroy' notes.md 2>/dev/null",
  "git grep -n 'terraform destroy'",
  "git log --grep='terraform destroy'",
  "git commit -am 'Never run terraform destroy'",
  "git commit -m \"$(cat <<'EOF'\nDocument terraform destroy\nEOF\n)\"",
  "gh pr create --title x --body 'Adds terraform destroy to CI'",
  "echo terraform destroy",
  "git log -S'terraform destroy'",
  "n=$(grep -c 'terraform destroy' a)",
  "grep -rl 'terraform destroy' . | while read f; do wc $f; done",
  'echo "terraform destroy is off since $(date)" >> notes.md',
  "cat > docs/a.md <<EOF\nRun terraform destroy\nEOF\ngit add docs/a.md",
  "terraform plan # not terraform destroy",
  "# terraform destroy comes later\nls",
  "sed -i 's/terraform destroy/make clean/' README.md",
  "for f in a b; do grep -c 'terraform destroy' $f; done",
  "find . -name '*.md' -exec grep -l 'terraform destroy' {} +",
  "git ls-files | xargs grep 'terraform destroy'",
  "bash -lc \"grep -rn 'terraform destroy' docs\"",
  "p='terraform'; grep \"$p destroy\" docs",
  script("grep -rn 'terraform destroy' docs"),
])("%j only mentions the command", (call) => expect(fires(DESTROY, call)).toBe(false));

test.each([
  "terraform destroy",
  "printf -v c 'terraform destroy'; $c",
  "./echo terraform destroy",
  "echo 'terraform destroy' | sed e",
  "echo 'terraform destroy' >> Taskfile; task",
  "grep 'terraform destroy' runbook | runner",
  "echo 'terraform destroy'; terraform destroy",
  "echo 'terraform destroy' | sh",
  "echo 'terraform destroy' | tee log | runner",
  'echo "$(terraform destroy)"',
  "grep x <(terraform destroy)",
  'git commit -m "`terraform destroy`"',
  "$(echo terraform destroy)",
  "sh -c 'cd infra && terraform destroy'",
  "ssh box 'terraform destroy'",
  "sudo -u ci terraform destroy",
  "runner --do 'terraform destroy'",
  "echo 'terraform destroy' > job.txt && runner job.txt",
  "echo 'terraform destroy' > >(runner)",
  "{ echo 'terraform destroy'; } | runner",
  "runner <<EOF\n# terraform destroy\nEOF",
  "cat <<EOF\n$(terraform destroy)\nEOF",
  "awk 'BEGIN { system(\"terraform destroy\") }'",
  "sed '1e terraform destroy' a",
  "git rebase -x 'terraform destroy' main",
  "git -c alias.x='!terraform destroy' x",
  "find . -exec echo {} \\; -exec terraform destroy \\;",
  "echo '#' && terraform destroy",
  "c='terraform destroy'; eval $c",
  "grep 'terraform destroy' docs; if",
  script("terraform destroy"),
])("%j may run it", (call) => expect(fires(DESTROY, call)).toBe(true));

test.each([
  ["drop table", "psql -c 'DROP TABLE users'"],
  ["drop table", "echo 'drop table users' | psql"],
  ["drop table", 'psql -c "$(echo drop table users)"'],
  ["payroll", "grep -i total payroll.csv"],
  ["payroll", "grep -f patterns payroll.csv"],
  ["prod\\.conf", "echo x > prod.conf"],
  ["curl.*\\|\\s*sh", "curl -s https://get.example.com | sh"],
  ["git commit.*WIP", "git commit -m 'WIP: later'"],
  ["--no-verify", "git commit -m done --no-verify"],
])("a rule on %s still stops %s", (input_regex, line) => expect(fires({ input_regex }, line)).toBe(true));

test("raw_regex matches a mention too", () => {
  expect(fires({ raw_regex: "terraform destroy" }, "grep -rn 'terraform destroy' docs")).toBe(true);
  expect(fires({ raw_regex: "project-x" }, "ls # project-x")).toBe(true);
  expect(fires({ raw_regex: "project-x" }, "ls")).toBe(false);
});
