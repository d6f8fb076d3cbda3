import type { Host } from "../host.ts";
import { adapter } from "./adapter.ts";

export const cursor: Host = {
  name: "cursor",
  adapter,
  shellMarks: ["CURSOR_AGENT"],
  install: () => import("./install.ts"),
  transcript: () => import("./transcript.ts"),
};
