import type { Host } from "../host.ts";
import { adapter } from "./adapter.ts";

export const copilot: Host = {
  name: "copilot",
  adapter,
  shellMarks: ["COPILOT_CLI"],
  install: () => import("./install.ts"),
  transcript: () => import("./transcript.ts"),
};
