import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refresh, stampOf } from "../freshness.js";

/** A target that does not build fails the tests that run it (see commands.ts), and leaves the others to run. */
export default async function setup(project) {
  project.provide("unbuilt", await refresh(["gate", "harness"]));
  project.provide("build", (stampOf("harness") ?? stampOf("gate"))?.build);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "wicket-test-")));
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
