import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DEFAULT_POLICY } from "../core/policy.ts";
import { toolUseOf } from "../core/tools.ts";
import { analyse } from "../effects/analyse.ts";
import { isConsequential } from "../effects/kinds.ts";
import { LIVE_DISK } from "./disk.ts";

const cwd = mkdtempSync(`${tmpdir()}/disk-`);
const git = (...args) =>
  execFileSync("git", args, { cwd, env: { PATH: process.env.PATH, HOME: cwd }, stdio: "ignore" });

beforeAll(() => {
  mkdirSync(`${cwd}/drafts`);
  mkdirSync(`${cwd}/dist`);
  const files = {
    "old-notes.md": "tracked",
    "é.md": "tracked",
    "page.ts": "blank",
    "notes.md": "one\ntwo\n",
    ".env": "PORT=80\nMAIL_TOKEN=abc\n",
    ".mcp.json": `{"env": {"GH": "ghp_${"a1B2".repeat(9)}"}}`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, text);
  git("init");
  git("add", "old-notes.md", "é.md");
  git("remote", "add", "origin", "git@example.com:acme/shop.git");
  git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/next");
});
afterAll(() => rmSync(cwd, { recursive: true }));

function notableIn(command) {
  const call = { tool: "Bash", input: { command }, cwd };
  const { effects } = analyse(call, toolUseOf(call), { disk: LIVE_DISK }, undefined, DEFAULT_POLICY);
  return effects.filter(({ kind, own }) => isConsequential(kind) && !own).map(({ kind }) => kind);
}

test.each([
  ["echo new > notes.md", "delete-files"],
  ["echo new > page.ts", "delete-files"],
  ["ng generate component page && echo new > notes.md", "delete-files"],
  ["cp old-notes.md notes.md", "delete-files"],
  ["mv old-notes.md notes.md", "delete-files"],
  ["echo PORT=81 > .env", "delete-files"],
  ["mkdir -p drafts && rm -r drafts", "remove-tree"],
  ["cd build; rm -rf *", "wipe-files"],
  ["grep -rn MAIL .", "show-secret"],
  ["cat .mcp.json", "show-secret"],
  ["git push origin next", "push-main"],
  ["git push https://example.com/other/shop.git try", "upload"],
])("the disk shows that %s is %s", (line, kind) => {
  expect(notableIn(line)).toEqual([kind]);
});

test.each([
  "echo new > old-notes.md",
  "echo new > é.md",
  "echo new > fresh.md",
  "ng generate component page && echo new > page.ts",
  "echo new >> notes.md",
  "printf 'one\\ntwo\\nthree' > notes.md",
  "cp -n old-notes.md notes.md",
  "cp notes.md drafts",
  "echo A=1 > .env.local",
  "cd dist; rm -rf *",
  "rm -rf absent",
  "grep -rn PORT .",
  "rg MAIL",
  "git push https://example.com/acme/shop.git try",
])("the disk shows that %s is harmless", (line) => {
  expect(notableIn(line)).toEqual([]);
});
