import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["e2e/*.e2e.ts"],
    globalSetup: "scripts/testing/build-once.ts",
    setupFiles: "scripts/testing/scratch-home.ts",
    provide: { freshClone: process.env.FRESH_CLONE },
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
