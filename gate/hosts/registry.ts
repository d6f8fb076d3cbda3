// Every host, once. The hook loads this file, so all that an event does not need stays behind an `import()`.

import { claudeCode } from "./claude-code/adapter.ts";
import { codex } from "./codex/adapter.ts";
import { copilot } from "./copilot/adapter.ts";
import { cursor } from "./cursor/adapter.ts";
import { gemini } from "./gemini/adapter.ts";
import type { Adapter } from "./hook/adapter.ts";
import type { Installer } from "./install/installer.ts";
import type { TranscriptFormat } from "./transcripts/format.ts";

export interface Host {
  /** As `--host` takes it and audit rows carry it. Its folder has the same name. */
  readonly name: string;
  /** Absent for a host that runs the gate in its own process. */
  readonly adapter?: Adapter;
  install(): Promise<{ readonly installer: Installer }>;
  transcript(): Promise<{ readonly format: TranscriptFormat }>;
}

export const DEFAULT_HOST: Host = {
  name: "claude-code",
  adapter: claudeCode,
  install: () => import("./claude-code/install.ts"),
  transcript: () => import("./claude-code/transcript.ts"),
};

export const HOSTS: readonly Host[] = [
  DEFAULT_HOST,
  {
    name: "codex",
    adapter: codex,
    install: () => import("./codex/install.ts"),
    transcript: () => import("./codex/transcript.ts"),
  },
  {
    name: "cursor",
    adapter: cursor,
    install: () => import("./cursor/install.ts"),
    transcript: () => import("./cursor/transcript.ts"),
  },
  {
    name: "gemini",
    adapter: gemini,
    install: () => import("./gemini/install.ts"),
    transcript: () => import("./gemini/transcript.ts"),
  },
  {
    name: "copilot",
    adapter: copilot,
    install: () => import("./copilot/install.ts"),
    transcript: () => import("./copilot/transcript.ts"),
  },
  {
    name: "opencode",
    install: () => import("./opencode/install.ts"),
    transcript: () => import("./opencode/transcript.ts"),
  },
];

/** What `wicket hook --host` takes. */
export const HOOK_HOSTS = [...HOSTS.filter(({ adapter }) => adapter).map(({ name }) => name), "text"];

/** Every name that the gate itself writes as an audit row's host. */
export const AUDIT_HOSTS = [...HOSTS.map(({ name }) => name), "text", "decide", "mcp", "mod"];

export const installersOf = (hosts = HOSTS): Promise<Installer[]> =>
  Promise.all(hosts.map(async (host) => (await host.install()).installer));
