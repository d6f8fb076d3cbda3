import type { Host } from "../host.ts";

export const opencode: Host = {
  name: "opencode",
  shellMarks: ["OPENCODE"],
  install: () => import("./install.ts"),
  transcript: () => import("./transcript.ts"),
};
