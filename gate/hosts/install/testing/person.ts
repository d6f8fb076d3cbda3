import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir, wicket } from "../../../../scripts/testing/commands.ts";

/** A home folder that holds the given files, and the built command run in it. */
export function person(files: Record<string, string | Uint8Array> = {}) {
  const home = scratchDir(files);
  const path = (name: string) => join(home, name);
  const read = (name: string) => readFileSync(path(name), "utf8");
  return {
    home,
    path,
    read,
    write: (name: string, text: string) => writeFileSync(path(name), text),
    json: (name: string) => JSON.parse(read(name)),
    mode: (name: string) => statSync(path(name)).mode & 0o777,
    run: (args: string[], env = {}, cwd = home) => wicket(args, { cwd, env: { HOME: home, ...env } }),
    /** Every file with the time of its last change. */
    snapshot: () =>
      readdirSync(home, { recursive: true, encoding: "utf8" }).map((name) => [name, statSync(path(name)).mtimeMs]),
  };
}

export const CLAUDE = ".claude/settings.json";
export const CODEX = ".codex/hooks.json";
export const POLICY = ".wicket/policy.yaml";
