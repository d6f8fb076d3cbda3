import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{gate,evals,scripts,datasets}/**/*.test.ts"],
    globalSetup: "scripts/testing/build-once.ts",
    setupFiles: "scripts/testing/scratch-home.ts",
    // Most tests wait for a command that they started, so no core is kept back for the runner.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
