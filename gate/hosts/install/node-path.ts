// `process.execPath` often names one version's folder, which the next upgrade removes.
import { constants, copyFileSync, linkSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { makeFolder } from "../../state/files.ts";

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

const keptPath = (home: string) => join(home, "bin", process.platform === "win32" ? "node.exe" : "node");

/** Such a build finds its libraries from where it stands, so it cannot be moved. */
const SHARES_LIBRARIES = Object.entries(process.config.variables).some(
  ([name, on]) => name.startsWith("node_shared") && on === true,
);

/** The name under which the hook will start the running Node. */
export const nodeFor = (home: string): string =>
  lastingName(process.execPath) ?? (SHARES_LIBRARIES ? process.execPath : keptPath(home));

/** Puts the running Node at `node`, if that is under the home: as a hard link, or as a copy on another disk. */
export function installNode(home: string, node: string): void {
  const source = realpathSync(process.execPath);
  if (node !== keptPath(home) || attempt(() => readFileSync(node).equals(readFileSync(source)))) return;
  const draft = `${node}.${process.pid}.tmp`;
  makeFolder(dirname(node), 0o700);
  try {
    try {
      linkSync(source, draft);
    } catch {
      copyFileSync(source, draft, constants.COPYFILE_FICLONE);
    }
    renameSync(draft, node);
  } finally {
    rmSync(draft, { force: true });
  }
}
