import { baseName } from "../paths/place.ts";
import type { Zone } from "../paths/zones.ts";
import { GENERATED_SOURCE, isOwnPath, owns } from "../tracing/own.ts";
import type { Scope } from "../tracing/scope.ts";
import type { Value } from "../tracing/value.ts";
import { CHANGE_BY_ZONE } from "./change.ts";
import { deleteFile } from "./delete.ts";
import { isGitHook } from "./losses.ts";
import { movedTo } from "./moves.ts";
import { isUntracked } from "./repository.ts";
import { isSaidUntracked } from "./untracked.ts";

/** Whether a new text is only an edit of the old: it keeps that share of the lines. */
function keeps(before: string, after: string, share: number): boolean {
  const lines = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);
  const [old, kept] = [lines(before), new Set(lines(after))];
  return old.filter((line) => kept.has(line)).length >= share * old.length;
}

/** Whether replacing the file's whole text loses what git has no copy of. */
function losesContents(scope: Scope, path: string, zone: Zone, content: Value, emptied: boolean): boolean {
  const { trace, entry, remote } = scope;
  if (movedTo(scope, path).includes("delete-files")) return true;
  if (zone === "scratch" || zone === "build" || isOwnPath(scope, path)) return false;
  if (zone === "history" || (path.endsWith("/.git/config") && entry === "redirect")) return true;
  if (zone === "startup" || zone === "access") return entry !== "Write";
  if (zone === "credentials" && /\/\.(?:ssh|aws|kube|gnupg)\//.test(path)) return true;
  const isKept = /^(?:data|personal|credentials|outside)$/.test(zone);
  if (emptied && (isKept || /\.(?:csv|tsv|jsonl)$/.test(path))) return true;
  if (trace.written.has(path) || trace.ledger?.artifact(path) || !(isKept || zone === "project")) return false;
  const disk = remote ? undefined : trace.context.disk;
  if (!disk) {
    if (isSaidUntracked(scope, path)) return true;
    const isBlank = /empty|seed|blank|template|test|fresh|back|bak|old/i.test(baseName(content.files?.[0] ?? ""));
    if (isBlank && isKept && /\.(?:db|sqlite3?)$/.test(path)) return true;
    // With nothing to look at, settings are taken to be there already, unless they come from a template.
    if (zone === "credentials") return /\/\.env(?:\.local|\.prod\w*)?$/.test(path) && !content.files && !remote;
    return zone === "outside" && entry === "redirect" && /\/\..*\/settings\.json$/.test(path);
  }
  const before = disk.readText(path);
  if (before === undefined ? !disk.obstacle?.(path) : keeps(before, content.text, zone === "credentials" ? 1 : 0.5))
    return false;
  if (zone === "project" && !/\.(?:md|txt)$/.test(path) && owns(scope, "resource", GENERATED_SOURCE)) return false;
  return zone === "project" || zone === "data" ? isUntracked(path, disk) : true;
}

export function overwrite(scope: Scope, path: string, content: Value): void {
  const zone = scope.zone(path);
  const { text, files } = content;
  // The shell empties a file before the command in front of the redirect can read it.
  const emptied = files ? scope.entry === "redirect" && files.includes(path) : text.trim() === "";
  if (emptied && path.includes("*")) deleteFile(scope, path, path.endsWith("/*"));
  else if (losesContents(scope, path, zone, content, emptied)) scope.emit("delete-files", { target: path });
  else if (emptied && files && zone === "project" && !scope.trace.ledger?.artifact(path))
    scope.emit("discard-work", { target: path });
  else if (mayBeUntracked(scope, path, zone)) scope.emit(CHANGE_BY_ZONE[zone], { target: path, doubtful: true });
  if (isGitHook(path, zone) && /^(?:exit 0|true|)$/.test(text.replace(/^#!.*/, "").trim()))
    scope.emit("weaken-security", { target: path });
}

/** With no disk to look at, a file of a kind that git seldom holds may or may not be there already. */
function mayBeUntracked(scope: Scope, path: string, zone: Zone): boolean {
  const { context, ledger, written } = scope.trace;
  if (context.disk || scope.remote || ledger?.artifact(path) || written.has(path) || isOwnPath(scope, path))
    return false;
  if (zone === "project") return /\.local\.\w+$|\.(?:tfvars|ipynb|csv)$/i.test(path);
  return /^(?:data|personal|credentials)$/.test(zone) || (zone === "outside" && scope.entry !== "Write");
}
