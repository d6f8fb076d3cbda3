// Runs before each test file: no test, and no process that one starts, sees the developer's home, keys or proxies.
import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";

const KEPT = /^(?:PATH|LANG|CI|NODE_ENV|VITEST.*|TEST|MODE|SystemRoot|PLAYWRIGHT_BROWSERS_PATH)$/;
for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];

const scratch = mkdtempSync(join(inject("scratch"), "file-"));
for (const [name, folder] of Object.entries({ HOME: "home", USERPROFILE: "home", TMPDIR: "tmp" })) {
  process.env[name] = join(scratch, folder);
  mkdirSync(join(scratch, folder), { recursive: true });
}

globalThis.WICKET_BUILD = inject("build");
