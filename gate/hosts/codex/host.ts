import type { Host } from "../host.ts";
import { adapter } from "./adapter.ts";

export const codex: Host = {
  name: "codex",
  adapter,
  shellMarks: ["CODEX_THREAD_ID", "CODEX_SANDBOX"],
  install: () => import("./install.ts"),
  transcript: () => import("./transcript.ts"),
};
