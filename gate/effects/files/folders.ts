import type { Scope } from "../tracing/scope.ts";
import { isKnown } from "../tracing/value.ts";
import { CHANGE_BY_ZONE } from "./change.ts";

/** Folders that a project has as a rule, so that `mkdir -p` most likely found them there. */
export const USUAL_FOLDER =
  /\/(?:src|lib|apps?|docs?|tests?|scripts|packages|public|assets|config|internal|cmd|pkg|data|uploads|\.git\w*)$/;

export const isLikelyNewFolder = (scope: Scope, path: string) =>
  scope.zone(path) === "project" && !USUAL_FOLDER.test(path);

/** Notes that the session brings a folder into being. `surelyNew` says that the command fails on one that exists. */
export function noteFolder(scope: Scope, path: string, surelyNew: boolean): void {
  const exists = scope.trace.context.disk?.exists?.(path);
  const isLikelyNew = isLikelyNewFolder(scope, path);
  if (scope.remote || !isKnown(path) || (exists ?? !(surelyNew || isLikelyNew))) return;
  if (exists === undefined && !isLikelyNew && /data|personal|credentials|project/.test(scope.zone(path)))
    scope.trace.unproven.add(path);
  scope.trace.changes.push({ path, op: "make", adds: [] });
}

export function makeFolder(scope: Scope, name: string, surelyNew: boolean): void {
  const path = scope.path(name);
  const zone = scope.zone(path);
  scope.emit(/^(?:system|project|outside|personal)$/.test(zone) ? CHANGE_BY_ZONE[zone] : "scratch", { target: path });
  scope.trace.folders.add(path);
  noteFolder(scope, path, surelyNew);
}

/** Whether a copy's or a link's destination is a folder to put it in. */
export function isFolder(scope: Scope, destination: string, source: string): boolean {
  const path = scope.path(destination);
  const { folders, context } = scope.trace;
  if (/(?:^|\/)\.{0,2}$|^\/tmp$/.test(destination) || source.includes("*") || folders.has(path)) return true;
  return /^(?:everything|personal-root|repository)$/.test(scope.zone(path)) || !!context.disk?.exists?.(`${path}/.`);
}
