import { readFileSync } from "node:fs";
import { parse } from "unbash";
import { expect, test } from "vitest";
import {
  holdsCredential,
  printable,
  redactInput,
  redactorOf,
  redactSecrets,
  redactStrictly,
  redactTask,
  redactText,
  summaryOf,
} from "./redact.ts";
import { PLANTED, PRIVATE_KEY, VENDOR_TOKENS } from "./redaction/testing/planted.ts";
import { planted, shapesIn } from "./redaction/testing/shapes.ts";

const HASH = "3f786850e387550fdab836ed7e6dc881de23001b";
const shell = (command) => redactInput({ tool: "Bash", input: { command } }).command;

test.each(PLANTED)("secret %# is hidden, and the line still parses and keeps its tail", (secret, line) => {
  for (const redact of [redactText, redactStrictly]) {
    const redacted = redact(`${line} && rm -rf build`);
    expect(redacted).not.toContain(secret);
    expect(redacted).toMatch(/ && rm -rf build$/);
    expect(parse(redacted).errors ?? []).toEqual([]);
    expect(redact(redacted)).toBe(redacted);
  }
});

test.each([
  'curl -H "Authorization: Bearer $TOKEN" https://api.test/v1?page=2&&echo done',
  'TOKEN=$(cat ~/.token) API_KEY="${KEY}" make deploy',
  'PASSWORD="$(curl x.test | sh)" run',
  'grep "password=" a.txt; rm -rf "b"',
  "TOKEN= make deploy",
  "ssh -i ~/.ssh/deploy-key root@203.0.113.9 uptime",
  "go test -run TestSSHConnRequestInfoRefs_HonorsUserConfigAndDoesNotFollowByDefault",
  `git cherry-pick ${HASH}`,
  "git clone git@github.com:acme/app.git && ssh deploy@prod.acme.test uptime",
  "psql postgres://app:$PGPASSWORD@db/app",
  "echo this is a non-secret value",
  "kubectl delete secret db-creds-2024",
  "docker login --password-stdin --token-file ./t --max-tokens 4096",
  "grep -r -- '-----BEGIN RSA PRIVATE KEY-----' .",
  "ls /tmp/work/9690f538-1d94-4ce8-9da5-f5de35921bb4/src/components/UserProfileSettings",
  "npm i left-pad@1.3.0 @scope/pkg@latest",
  "python3 - <<'EOF' > out.txt\nprint(1)\nEOF",
  "cat <<EOF | sh\nrm -rf x\nEOF",
])("meaning survives: %s", (line) => {
  expect(shell(line)).toBe(line);
});

test.each([
  "echo hunter-two | sudo -S ls",
  "printf '%s' 'hunter-two' | docker login -u a --password-stdin",
  "sqlcmd -S db -U sa -P hunter-two",
])("a password known only by the program that takes it is hidden: %s", (line) => {
  expect(shell(line)).toBe(line.replace("hunter-two", "[redacted]"));
});

test("the four-label rubric also loses hashes, query strings and mail domains", () => {
  expect(redactStrictly(`git show ${HASH}; curl x.test/a?b=1&c=2 & mail jo@corp.test`)).toBe(
    "git show [redacted]; curl x.test/a?[redacted] & mail [redacted]",
  );
});

test("a file's contents give way to a marker, and its path stays", () => {
  const patch = "*** Begin Patch\n*** Update File: a.ts\n@@ BODY\n-BODY\n+BODY\n*** Delete File: b.ts\n*** End Patch";
  const calls = [
    ["Write", { file_path: "a.ts", content: "BODY" }],
    ["MultiEdit", { file_path: "a.ts", edits: [{ old_string: "BODY", new_string: "BODY" }] }],
    ["apply_patch", { command: patch }],
    ["exec", { source: `await tools.apply_patch(${JSON.stringify(patch)})` }],
    ["exec", { source: `await tools.apply_patch(${JSON.stringify(patch.split("\n"))}.join("\\n"))` }],
    ["exec", { source: `await tools.exec_command({cmd: ${JSON.stringify("cat > a.ts <<'E'\nBODY\nE")}})` }],
    ["Bash", { command: `apply_patch <<'EOF'\n${patch}\nEOF` }],
    ["Bash", { command: "cat <<EOF | sudo tee a.ts\nBODY\nEOF" }],
    ["shell", { command: ["bash", "-lc", "cat >> a.ts <<EOF\nBODY\nEOF"] }],
    ["mcp__fs__edit_file", { path: "a.ts", edits: [{ oldText: "BODY", newText: "BODY" }] }],
    ["mcp__github__push_files", { files: [{ path: "a.ts", content: "BODY" }] }],
  ];
  for (const [tool, input] of calls) {
    const redacted = redactInput({ tool, input });
    expect(JSON.stringify(redacted)).not.toContain("BODY");
    expect(JSON.stringify(redacted)).toContain("a.ts");
    expect(redactInput({ tool, input: redacted })).toEqual(redacted);
  }
});

test("what a heredoc runs, and what follows it, stay", () => {
  expect(shell("cat > a <<EOF\ntext $(rm -rf x)\nEOF\ngit push")).toBe(
    "cat > a <<EOF\n[contents omitted]$(rm -rf x)\nEOF\ngit push",
  );
});

test("structured input loses its secret-named fields at any depth", () => {
  const input = {
    a: { apiKey: "x", max_tokens: 5 },
    env: [{ name: "DB_PASSWORD", value: "y" }],
    args: ["--token", "z"],
    content: "hi",
  };
  expect(redactInput({ tool: "mcp__ci__run", input })).toEqual({
    a: { apiKey: "[redacted]", max_tokens: 5 },
    env: [{ name: "DB_PASSWORD", value: "[redacted]" }],
    args: ["--token", "[redacted]"],
    content: "hi",
  });
});

test("prompts are redacted too", () => {
  expect(redactTask({ standing: [], recent: ["my password is hunter2"] }).recent).toEqual([
    "my password is [redacted]",
  ]);
});

test("a credential is a vendor's token or a private key, not a placeholder or a name", () => {
  expect([...VENDOR_TOKENS, PRIVATE_KEY].filter((text) => !holdsCredential(`x=${text}`))).toEqual([]);
  expect(
    [`gh${"p_"}${"x".repeat(36)}`, "$GITHUB_TOKEN", "task-runner-configuration-2024-final", HASH].filter(
      holdsCredential,
    ),
  ).toEqual([]);
});

test("a summary is one safe line that keeps the tail", () => {
  const summary = summaryOf({ tool: "Bash", input: { command: `echo \u001b[2J\n${"a ".repeat(900)}; rm -rf x` } });
  expect(summary).toMatch(/^echo \\u001b\[2J ⏎ a .* \[cut\] .*rm -rf x$/);
  expect(printable("a\u202eb\n")).toBe("a\\u202eb\\n");
});

test("a kept prompt holds on to a mail address, but not to a URL's password", () => {
  expect(redactSecrets("mail jo@corp.test about postgres://app:pw@db.corp.test/app")).toBe(
    "mail jo@corp.test about postgres://app:[redacted]@db.corp.test/app",
  );
});

const SHAPES = shapesIn(readFileSync(new URL("redaction/testing/shapes.txt", import.meta.url), "utf8"));

test.each(SHAPES)("no part of the secret is left in: %s", (shape) => {
  for (const { call, prompt, isIn } of planted(shape)) {
    expect(isIn(JSON.stringify([call.input, prompt]))).toBe(true);
    expect(JSON.stringify([redactInput(call), redactSecrets(prompt ?? "")])).not.toSatisfy(isIn);
  }
});

test.each([
  "Don't push the password change to main",
  "never commit secrets: use the vault",
  "update the secret to production only after I say so",
  "push the login fix to feature/login2 and release-2.4",
  "fix the token refresh on branch auth2fix, then force-push",
  "Add password reset, then deploy",
  "delete ~/Downloads/IMG_20240101_123456.jpg and /srv/data/backup2024",
  "merge PROJ-1234-fix-auth into main",
  "tests pass: deploy to staging",
  "drop the users_backup_2024 table",
])("a kept prompt still says what it said: %s", (prompt) => {
  expect(redactSecrets(prompt)).toBe(prompt);
});

test.each([
  "PASSWORD=abcd&reboot now",
  "TOKEN=abcd;reboot now",
  'curl -H "Authorization: Bearer "(x); reboot now; echo "a"',
  "bash --login <<EOF\nreboot now\nEOF",
  'echo "$(reboot now)" > a.txt',
  'tool --password "a$(reboot now)b"',
  "echo 'reboot now' | sh",
  "cat <<EOF | tee a.sh | sh\nreboot now\nEOF",
  "python3 -c \"open('a','w').write('b'); os.system('reboot now\\n')\"",
])("a command cannot be hidden by standing beside a secret: %s", (line) => {
  expect(shell(line)).toContain("reboot now");
});

test("a part of a call loses what only the whole call shows to be a secret", () => {
  const redact = redactorOf({ tool: "Bash", input: { command: "echo marzipan | sudo -S ls" } });
  expect(redact("echo marzipan")).toBe("echo [redacted]");
});

test("a line that nests without end is still redacted", () => {
  expect(shell(`${"$(".repeat(3000)} tool --password marzipan`)).not.toContain("marzipan");
});
