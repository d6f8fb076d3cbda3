import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, stampOf } from "./freshness.js";

test.each(["gate", "harness"])("the %s build names only real files, or it would never be found fresh", (target) => {
  const { inputs, outputs } = stampOf(target);
  expect(inputs).toContain("gate/core/decide.ts");
  expect([...inputs, ...outputs].filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
