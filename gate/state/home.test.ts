import { userInfo } from "node:os";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { gateHome } from "./home.ts";

afterEach(() => vi.unstubAllEnvs());

test.each(["", ".", "project"])("HOME=%j does not move the gate's home into the project", (value) => {
  vi.stubEnv("HOME", value);
  expect(gateHome()).toBe(join(userInfo().homedir, ".wicket"));
});
