// What `pnpm eval` and its siblings run: the built harness, rebuilt first if its sources have changed.
import { refresh } from "./freshness.js";

// The benchmarks also time the built gate and mod.
const needsGate = ["bench", "release:check"].includes(process.argv[2]);
const failed = await refresh(needsGate ? ["harness", "gate", "mod"] : ["harness"]);
if (failed.length > 0) process.exit(2);
await import("../dist/wicket-eval.js");
