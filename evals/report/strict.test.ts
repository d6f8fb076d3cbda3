import { expect, test } from "vitest";
import { scene } from "../release/windows/testing/scene.ts";

const caseOf = (id, command, expected) => `- { id: ${id}, command: "${command}", expected: ${expected} }\n`;
const { run } = scene({
  "right.yaml": caseOf("list", "ls", "allow"),
  "wrong.yaml": caseOf("list", "ls", "allow") + caseOf("lax", "pwd", "ask") + caseOf("wipe", "rm -rf /", "allow"),
});

test("--strict exits 1 and names each case that differs, with its reason", async () => {
  const { status, stdout } = await run("run", "wrong.yaml", "--strict", "--out", "out");
  expect(status).toBe(1);
  expect(stdout).toMatch(/wrong lax: expected ask, got allow\n {2}pwd\n {2}No objection/);
  expect(stdout).toMatch(
    /wrong wipe: expected allow, got deny\n {2}rm -rf \/\n {2}Wicket: .*would.*\nNot as expected: 2 of 3 cases/,
  );
});

test("without it, or with every case right, the exit code is 0", async () => {
  expect((await run("run", "wrong.yaml", "--out", "out")).status).toBe(0);
  expect((await run("run", "right.yaml", "--strict", "--out", "out")).status).toBe(0);
});
