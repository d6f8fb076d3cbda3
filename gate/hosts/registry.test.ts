import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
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
  expect([part("hook.cjs").includes("nextStep"), part("commands.cjs").includes("nextStep")]).toEqual([false, true]);
});
