import type { Host } from "../host.ts";
import { adapter } from "./adapter.ts";

export const gemini: Host = {
  name: "gemini",
  adapter,
  shellMarks: ["GEMINI_CLI"],
  install: () => import("./install.ts"),
  transcript: () => import("./transcript.ts"),
};
