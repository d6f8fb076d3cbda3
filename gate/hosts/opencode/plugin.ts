// Built as dist/gate/opencode.mjs. It runs in OpenCode's own process, from a one-line file in its plugins folder.
export { pluginV1 } from "./v1.ts";
export { pluginV2 } from "./v2.ts";
