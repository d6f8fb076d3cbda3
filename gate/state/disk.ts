import { lstatSync, readlinkSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { attempt } from "../core/attempt.ts";
import type { Disk } from "../core/call.ts";
import { MAX_SCRIPT_CHARS } from "../core/limits.ts";
import { branchAround } from "../effects/files/repository.ts";
import { readText, withFile } from "./files.ts";

/** Opening a device can have effects of its own, so anything but a regular file stays shut. */
const readSmall = (path: string, maxBytes = MAX_SCRIPT_CHARS) =>
  attempt(() => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readText(path, maxBytes) : undefined));

function obstacle(path: string): ReturnType<NonNullable<Disk["obstacle"]>> {
  // These name the hook's own streams here, not the call's.
  const stats = /^\/(?:dev|proc)\//.test(path) ? undefined : attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (stats?.isFIFO() || stats?.isSocket() || (stats?.isCharacterDevice() && realpathSync(path) !== "/dev/null"))
    return "pipe";
  if (!stats?.isFile() || stats.size <= MAX_SCRIPT_CHARS) return undefined;
  const head = Buffer.alloc(512);
  attempt(() => withFile(path, (fd) => readSync(fd, head)));
  return head.includes(0) && head.toString("latin1", 0, 2) !== "#!" ? "huge binary" : "huge text";
}

function realPath(path: string): string {
  if (path === dirname(path)) return path;
  if (!attempt(() => lstatSync(path, { throwIfNoEntry: false }))) return join(realPath(dirname(path)), basename(path));
  // A link to nothing is still written through.
  return attempt(() => realpathSync.native(path)) ?? attempt(() => resolve(dirname(path), readlinkSync(path))) ?? path;
}

export const LIVE_DISK: Disk = {
  readText: readSmall,
  exists: (path) => attempt(() => lstatSync(path)) !== undefined,
  obstacle,
  realPath,
  branch: (dir) => branchAround(dir, readSmall),
};
