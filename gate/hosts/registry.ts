import { claudeCode } from "./claude-code/host.ts";
import { codex } from "./codex/host.ts";
import { copilot } from "./copilot/host.ts";
import { cursor } from "./cursor/host.ts";
import { gemini } from "./gemini/host.ts";
import type { Host } from "./host.ts";
import type { Installer } from "./install/installer.ts";
import { opencode } from "./opencode/host.ts";

export const HOSTS: readonly Host[] = [claudeCode, codex, cursor, gemini, copilot, opencode];
export const DEFAULT_HOST = claudeCode;

/** What `wicket hook --host` takes. */
export const HOOK_HOSTS = [...HOSTS.filter(({ adapter }) => adapter).map(({ name }) => name), "text"];

/** Every name that the gate itself writes as an audit row's host. */
export const AUDIT_HOSTS = [...HOSTS.map(({ name }) => name), "text", "decide", "mcp", "mod"];

export const installersOf = (hosts = HOSTS): Promise<Installer[]> =>
  Promise.all(hosts.map(async (host) => (await host.install()).installer));
