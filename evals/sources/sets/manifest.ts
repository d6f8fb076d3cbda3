import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { InputError } from "#gate/core";
import { writeWhole } from "../../base/files/draft.ts";
import { parseJsonLine } from "../../base/files/json-lines.ts";
import { requireVersion } from "../../base/files/problems.ts";
import { ROOT } from "../../base/files/root.ts";
import { readText } from "../../base/files/text.ts";

export const SHIPPED_SETS = join(ROOT, "datasets");
export const MANIFEST_FILE = "manifest.json";
export const SPLITS = ["development", "test"] as const;
const FORMAT = "wicket-manifest";

const ENTRY = z.looseObject({
  /** In the manifest's own folder. */
  file: z.string(),
  sha256: z.string(),
  cases: z.number(),
  split: z.enum(SPLITS),
  origin: z.string(),
  /** The day on which a test split was shown, and so became a development set. */
  revealed: z.optional(z.string()),
});
export type ManifestEntry = z.infer<typeof ENTRY>;

/** Line endings do not count, because git may change them on checkout. */
export const hashOf = (text: string): string =>
  createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex");

/** The frozen sets of a folder. Undefined if it has no manifest, or only some other program's. */
export function readManifest(dir: string): ManifestEntry[] | undefined {
  const path = join(dir, MANIFEST_FILE);
  const text = existsSync(path) ? readText(path) : "";
  if (!text.includes(FORMAT)) return undefined;
  const manifest = parseJsonLine(text, 1)?.record;
  if (!manifest) throw new InputError(`${path}: the manifest is not valid JSON. Restore it.`);
  requireVersion(manifest.version, 1, path, "manifest");
  const sets = z.array(ENTRY).safeParse(manifest.sets);
  if (sets.success) return sets.data;
  const faults = sets.error.issues.map((issue) => `${path}: sets${z.core.toDotPath(issue.path)} is missing or wrong.`);
  throw new InputError(faults.join("\n"));
}

/** Adds the entry, or replaces the one for its file. */
export function saveEntry(dir: string, entry: ManifestEntry): void {
  const path = join(dir, MANIFEST_FILE);
  const known = readManifest(dir);
  if (!known && existsSync(path)) throw new InputError(`${path} is not Wicket's. Keep frozen sets in another folder.`);
  const sets = [...(known ?? []).filter(({ file }) => file !== entry.file), entry];
  sets.sort((a, b) => (a.file < b.file ? -1 : 1));
  writeWhole(path, `${JSON.stringify({ format: FORMAT, version: 1, sets }, null, 2)}\n`, 0o644);
}
