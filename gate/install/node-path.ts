// `process.execPath` often names one version's folder, which the next upgrade removes.
import { spawnSync } from "node:child_process";
import { constants, copyFileSync, linkSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { attempt } from "../state/files.ts";

/** Where system package managers keep a name that their upgrades keep too. */
const LASTING_DIRS = [
  "/usr/bin",
  "/usr/local/bin",
  "/opt/homebrew/bin",
  "/opt/local/bin",
  "/home/linuxbrew/.linuxbrew/bin",
  "/run/current-system/sw/bin",
  join(homedir(), ".nix-profile/bin"),
  "C:\\Program Files\\nodejs",
];
const VERSION_MANAGER = /[/\\]\.?(?:nvm|fnm|asdf|mise|volta|nodenv|nvs|pnpm|node_modules)[/\\]/i;

/** A lasting name for the Node at `execPath`, if it has one. */
export function lastingName(execPath: string, dirs = LASTING_DIRS): string | undefined {
  const real = realpathSync(execPath);
  if (VERSION_MANAGER.test(real)) return undefined;
  const homebrew = real.replace(/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/");
  const snap = real.replace(/^\/snap\/node\/\d+\//, "/snap/node/current/");
  const names = [...dirs.map((dir) => join(dir, basename(real))), ...[homebrew, snap].filter((name) => name !== real)];
  return names.find((name) => attempt(() => realpathSync(name)) === real);
}

export const keptNodePath = (home: string): string =>
  join(home, "bin", process.platform === "win32" ? "node.exe" : "node");

/** Gives the running Node a name under the home: a hard link, which takes no space, or a copy on another disk. */
export function keepNode(home: string): string {
  const kept = keptNodePath(home);
  const source = realpathSync(process.execPath);
  if (attempt(() => readFileSync(kept).equals(readFileSync(source)))) return kept;
  const draft = `${kept}.${process.pid}.tmp`;
  mkdirSync(dirname(kept), { recursive: true, mode: 0o700 });
  try {
    try {
      linkSync(source, draft);
    } catch {
      copyFileSync(source, draft, constants.COPYFILE_FICLONE);
    }
    // A Node that finds its libraries beside itself cannot be moved.
    if (spawnSync(draft, ["--version"], { env: {} }).status !== 0) return source;
    renameSync(draft, kept);
    return kept;
  } finally {
    rmSync(draft, { force: true });
  }
}
