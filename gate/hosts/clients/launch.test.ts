// With stand-ins for the clients. The real ones are in e2e/.
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir, wicket } from "../../../scripts/testing/commands.ts";

const ANSWER = { quote: "", reason: "Only a build.", basis: "harmless", wants_stop: 0 };
const CLAUDE = `#!/bin/sh
[ "$1" = auth ] && exec test -e "$HOME/logged-in"
{ env; cat; } >> "$HOME/heard"
echo '${JSON.stringify({ structured_output: ANSWER })}'`;
const CODEX = `#!/bin/sh
[ "$1" = debug ] && exec echo '{"models":[{"slug":"m"}]}'
rm "$CODEX_HOME/auth.json"; echo renewed > "$CODEX_HOME/auth.json"
echo '{"type":"turn.failed","error":{"message":"You have hit your usage limit."}}'`;

function person(files = {}) {
  const dir = scratchDir({
    "tools/claude": CLAUDE,
    "tools/codex": CODEX,
    "app/.claude/settings.json": '{"env":{"ANTHROPIC_CUSTOM":"theirs"}}',
    ...files,
  });
  for (const name of ["claude", "codex"]) chmodSync(join(dir, "tools", name), 0o755);
  const run = (args, env = {}, stdin = "") =>
    wicket(args, { cwd: join(dir, "app"), stdin, env: { HOME: dir, PATH: `${dir}/tools:/usr/bin:/bin`, ...env } });
  const hook = async (command, env) => {
    const event = { hook_event_name: "PreToolUse", session_id: "s", tool_name: "Bash", cwd: join(dir, "app") };
    const args = ["hook", "--host", "claude-code", "--home", join(dir, ".wicket")];
    return (await run(args, env, JSON.stringify({ ...event, tool_input: { command } }))).stdout;
  };
  return { dir, run, hook, read: (path) => readFileSync(join(dir, path), "utf8") };
}

test("init and doctor offer a client that is there, and neither uses it unasked", async () => {
  const { dir, run, hook } = person();
  for (const command of ["init", "doctor"]) expect((await run([command])).stdout).toContain("--provider claude-cli");
  expect(await hook("git reset --hard")).toContain('"ask"');
  expect(existsSync(join(dir, "heard"))).toBe(false);
});

test("the client gets what init saved and nothing of the hook's environment, once for each act", async () => {
  const { dir, run, hook, read } = person({ ".wicket/env": "# mine\r\nTYPESAFE_API_KEY=kept\r\nANTHROPIC_MODEL=old" });
  const shell = { ANTHROPIC_MODEL: "new #1", ANTHROPIC_API_KEY: "shell-key", ANTHROPIC_CUSTOM: "theirs" };
  expect((await run(["init", "--provider", "claude-cli"], shell)).stdout).toMatch(/quota.*not logged in/s);
  expect(read(".wicket/env")).toMatch(
    /^# mine\r\nTYPESAFE_API_KEY=kept\s+WICKET_CLAUDE='.*'\nANTHROPIC_MODEL='new #1'\n$/,
  );
  expect((await run(["doctor"])).stdout).toContain("not logged in");
  writeFileSync(join(dir, "logged-in"), "");
  expect((await run(["doctor"])).stdout).toContain("The provider is claude-cli");

  const projects = {
    PATH: "/theirs",
    ANTHROPIC_MODEL: "theirs",
    ANTHROPIC_API_KEY: "theirs",
    WICKET_CLAUDE: "/theirs",
  };
  const command = "git reset --hard @{u} # $x";
  expect([await hook(command, projects), await hook(command, projects)]).toEqual(["", ""]);
  expect(read("heard").match(/ANTHROPIC_MODEL=.*/g)).toEqual(["ANTHROPIC_MODEL=new #1"]);
  expect(read("heard")).not.toMatch(/theirs|shell-key|kept|@\{u|\$x/);
});

test("a login that Codex renews is kept, and its failure is an ask", async () => {
  const { run, hook, read } = person({ ".codex/auth.json": "old" });
  await run(["init", "--provider", "codex-cli"]);
  expect(await hook("git reset --hard")).toMatch(/"ask".*\(quota\)/);
  expect(read(".codex/auth.json")).toBe("renewed\n");
});
