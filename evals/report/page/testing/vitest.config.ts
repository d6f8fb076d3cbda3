import base from "../../../../vitest.config.ts";

// These tests need Chromium, so they have a command of their own.
export default { test: { ...base.test, include: ["evals/report/page/*.e2e.ts"] } };
