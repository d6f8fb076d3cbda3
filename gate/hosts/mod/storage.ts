import type { AuditRow } from "../../state/audit/row.ts";
import { ignore, type Storage } from "../../state/storage.ts";
import { AuditParts } from "./audit.ts";
import type { Files } from "./claude.ts";
import { forEachLine, ifMissing, replaceFile } from "./files.ts";
import type { Outbox } from "./outbox.ts";

/** A session's files, which nothing but the mod writes. */
const OWN_FILE = /\.mod\.\w+$/;

/**
 * Storage through Claude Code's file calls, which are slow and cannot append. So the mod's own files are held in memory,
 * with offsets that count characters, and are written behind the verdict.
 */
export class ModStorage implements Storage {
  readonly #own = new Map<string, Promise<{ text?: string }>>();
  readonly #audit: AuditParts;
  #hasExpired = false;

  constructor(
    private readonly fs: Files,
    private readonly outbox: Outbox,
  ) {
    this.#audit = new AuditParts(outbox);
  }

  async stat(path: string) {
    if (!OWN_FILE.test(path)) return this.fs.stat(path).catch(ifMissing);
    const { text } = await this.#held(path);
    return text === undefined ? undefined : { size: text.length, mtimeMs: 0 };
  }

  async read(path: string, range?: { offset: number; length: number }) {
    if (!OWN_FILE.test(path)) return this.fs.read(path, range).catch(ifMissing);
    return (await this.#held(path)).text?.slice(range?.offset, range && range.offset + range.length);
  }

  open(path: string) {
    return this.read(path);
  }

  async forEachLine(path: string, from: number, to: number, visit: (line: string) => boolean) {
    if (!OWN_FILE.test(path)) return forEachLine(this.fs, path, from, to, visit);
    const { text = "" } = await this.#held(path);
    for (const line of text.slice(from, to).split("\n")) if (line !== "") visit(line);
    return to;
  }

  async append(path: string, lines: string) {
    const file = await this.#held(path);
    file.text = `${file.text ?? ""}${lines}\n`;
    this.outbox.put(path, () => file.text ?? "");
  }

  async replace(path: string, text: string) {
    if (!OWN_FILE.test(path)) return replaceFile(this.fs, path, text);
    this.#own.set(path, Promise.resolve({ text }));
    this.outbox.put(path, () => text);
  }

  remove(path: string) {
    return this.fs.remove(path);
  }

  async removeOlder(dir: string, names: RegExp, ageMs: number) {
    for (const { name, kind, mtimeMs } of await this.fs.list(dir)) {
      if (kind === "file" && names.test(name) && Date.now() - mtimeMs > ageMs) await this.fs.remove(`${dir}/${name}`);
    }
  }

  async log(path: string, row: AuditRow, keepDays?: number) {
    // No call is allowed while earlier records are still waiting.
    if (row.verdict === "allow" && this.outbox.isStuck) await this.outbox.flush();
    this.#audit.add(path, row);
    if (keepDays === undefined || this.#hasExpired) return;
    this.#hasExpired = true;
    // The mod cannot rewrite a file that hooks append to, so it removes only the parts that have expired whole.
    const cut = Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\"));
    const stem = path
      .slice(cut + 1)
      .replace(/\.jsonl$/, "")
      .replace(/\W/g, "\\$&");
    const parts = new RegExp(`^${stem}(?:\\.|-mod-)\\d{8}T\\d{9}Z-\\w+\\.jsonl$`);
    void this.removeOlder(path.slice(0, cut), parts, keepDays * 24 * 3600_000).catch(ignore);
  }

  #held(path: string): Promise<{ text?: string }> {
    const file = this.#own.get(path) ?? this.#load(path);
    this.#own.set(path, file);
    return file;
  }

  async #load(path: string): Promise<{ text?: string }> {
    const stats = await this.fs.stat(path).catch(ifMissing);
    if (!stats) return {};
    const lines: string[] = [];
    await forEachLine(this.fs, path, 0, stats.size, (line) => lines.push(`${line}\n`) > 0);
    return { text: lines.join("") };
  }
}
