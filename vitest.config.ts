import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{gate,evals,scripts,datasets}/**/*.test.ts"],
    globalSetup: "scripts/testing/build-once.ts",
    setupFiles: "scripts/testing/scratch-home.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
