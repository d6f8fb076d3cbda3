import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { verdictOf } from "../engine/testing/session.ts";
import { HOSTS, installersOf } from "./registry.ts";

test("every folder with an installer is registered, under the name that its installer writes", async () => {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" });
  const names = HOSTS.map(({ name }) => name);
  expect(
    files
      .filter((file) => file.endsWith("/install.ts"))
      .map(dirname)
      .sort(),
  ).toEqual(names.toSorted());
  expect((await installersOf()).map(({ name }) => name)).toEqual(names);
});

test("the built hook holds no installer", () => {
  const part = (name) => readFileSync(join(import.meta.dirname, "../../dist/gate", name), "utf8");
  expect([part("hook.cjs").includes("nextStep"), part("install.cjs").includes("nextStep")]).toEqual([false, true]);
});

test("an agent can neither write nor delete a file that the gate is installed in, or that switches it off", async () => {
  const installed = (await installersOf()).flatMap((one) => [one.file(), ...Object.keys(one.companions?.("") ?? {})]);
  const switches = [
    "~/.gemini/trustedFolders.json",
    "~/.gemini/extensions/extension-enablement.json",
    "~/.copilot/settings.json",
    ".github/copilot/settings.json",
    ".github/copilot/settings.local.json",
    "opencode.json",
  ];
  const passing = [...installed.map((path) => path.replace(homedir(), "~")), ...switches].filter((path) =>
    ["Write", "Delete"].some((tool) => verdictOf({ tool, input: { path, content: "{}" } }) === "allow"),
  );
  expect(passing).toEqual([]);
});
