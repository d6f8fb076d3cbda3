import type { Host } from "../host.ts";
import { adapter } from "./adapter.ts";

export const claudeCode: Host = {
  name: "claude-code",
  adapter,
  shellMarks: ["CLAUDECODE"],
  install: () => import("./install.ts"),
  transcript: () => import("./transcript.ts"),
};
