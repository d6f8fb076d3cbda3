// Claude Code as the mod sees it, in this process and over the real disk.
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Claude, Events, FileStats, Files, On, Permission, ToolCheck } from "../claude.ts";
import type { Settings } from "../manifest.ts";
import { register as registerSource } from "../register.ts";

/** As Claude Code words a failure. */
async function fileCall<T>(path: string, work: () => T): Promise<T> {
  try {
    return work();
  } catch (error) {
    throw new Error(`${path} failed: ${(error as NodeJS.ErrnoException).code}`);
  }
}

function statsOf(path: string, stat: (path: string) => Stats = statSync): FileStats {
  const stats = stat(path);
  const kind = stats.isFile() ? "file" : stats.isDirectory() ? "dir" : "other";
  return { kind, size: stats.size, mtimeMs: stats.mtimeMs, version: stats.ctimeMs };
}

const FILES: Files = {
  read: (path, { offset, length } = { offset: 0, length: 4 << 20 }) =>
    fileCall(path, () => readFileSync(path).toString("utf8", offset, offset + length)),
  write: (path, text) =>
    fileCall(path, () => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, text, { mode: 0o600 });
    }),
  stat: (path) => fileCall(path, () => statsOf(path)),
  list: (path) =>
    fileCall(path, () => readdirSync(path).map((name) => ({ name, ...statsOf(join(path, name), lstatSync) }))),
  rename: (from, to) => fileCall(from, () => renameSync(from, to)),
  remove: (path) => fileCall(path, () => unlinkSync(path)),
};

export interface StandInOptions {
  /** The person's home. The gate's folder is `.wicket` in it. */
  readonly home: string;
  readonly cwd: string;
  readonly session?: string;
  readonly transcriptPath?: string;
  readonly settings?: Settings;
  readonly env?: Readonly<Record<string, string>>;
  /** Claude Code's own settings files, by source. */
  readonly claudeSettings?: Readonly<Record<string, Record<string, unknown>>>;
  readonly fetch?: Claude["http"]["fetch"];
  readonly complete?: Claude["model"]["complete"];
  /** The built module's, in place of the source's. */
  readonly register?: typeof registerSource;
}

type AnyHandler = ($: Claude, event: object, next: () => Promise<unknown>) => unknown;

/** Loads the mod and starts a session. */
export async function standIn(options: StandInOptions) {
  const { home, cwd, transcriptPath = "", settings = {}, register = registerSource } = options;
  const env: Record<string, string> = { HOME: home, ...options.env };
  const unreachable = () => Promise.reject(new Error("nothing answers here"));
  /** What the person sees, and what a test may change. */
  const state = { status: "", notices: [] as string[], session: options.session ?? "session-1", cwd };
  const $: Claude = {
    fs: { ...FILES },
    session: {
      id: async () => state.session,
      cwd: async () => state.cwd,
      root: async () => cwd,
      model: async () => "the-session-model",
      info: async () => ({ transcriptPath }),
    },
    env: { get: async (name) => env[name] },
    settings: { read: async ({ source }) => options.claudeSettings?.[source] ?? {} },
    http: { fetch: options.fetch ?? unreachable },
    model: { complete: options.complete ?? unreachable },
    clock: { after: (ms, work) => setTimeout(work, ms).unref() },
    command: { register: () => {} },
    ui: {
      status: (text) => Object.assign(state, { status: text }),
      log: (text) => state.notices.push(text),
    },
  };

  const handlers = new Map<string, AnyHandler>();
  const on = (name: string, ...rest: unknown[]) => {
    handlers.set(name, rest.at(-1) as AnyHandler);
    return { catch: (handler: AnyHandler) => handlers.set(`${name} failed`, handler) };
  };
  register(on as On, settings);

  /** `below` is what the host and other plugins answer. A handler that throws is skipped unless it has a `catch`. */
  async function emit<Name extends keyof Events>(name: Name, event: Events[Name], below: unknown = {}) {
    const next = async () => below;
    try {
      return await handlers.get(name)?.($, event, next);
    } catch {
      return (handlers.get(`${name} failed`) ?? next)($, event, next);
    }
  }

  let calls = 0;
  await emit("session.start", {});
  return {
    $,
    state,
    emit,
    prompt: (text: string, kind = "composer") => emit("prompt.submit", { text, origin: { kind } }),
    check: (call: ToolCheck, hosts: Permission = { decision: "allow" }) =>
      emit("tool.check", { tool_use_id: `call-${++calls}`, approver: "person", ...call }, hosts) as Promise<Permission>,
    /** Reports that a call ran. */
    ran: (tool_use_id = `call-${calls}`) => emit("classic.PostToolUse", { session_id: state.session, tool_use_id }),
    command: async (args = "", kind = "composer") =>
      ((await emit("command.run", { command: "wicket", args, origin: { kind } })) as { text: string }).text,
    /** Resolves once every record is on disk. */
    end: () => emit("session.end", {}),
  };
}
