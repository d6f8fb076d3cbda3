import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { InputError, isInputError } from "#gate/core";
import { readText } from "../../base/files/text.ts";
import type { Case } from "./case.ts";
import { isSetFile } from "./entries.ts";
import { hashOf, MANIFEST_FILE, type ManifestEntry, readManifest, SHIPPED_SETS, saveEntry } from "./manifest.ts";
import { parseSet } from "./parse.ts";

export interface CaseSet {
  /** The file's name without its extension, or its path where that would be ambiguous. */
  readonly name: string;
  readonly path: string;
  readonly cases: readonly Case[];
  /** The manifest that lists the set. Absent for a user's own file. */
  readonly frozen?: { readonly dir: string; readonly entry: ManifestEntry };
}

/** What else a folder of sets may hold. */
const BESIDE_SETS = /^\.|^manifest\.json$|\.recorded\.csv$/;

/** Loads files, folders and shipped sets by name; given nothing, all the shipped sets. Reports every fault at once. */
export async function loadSets(given: readonly string[]): Promise<CaseSet[]> {
  const named = (given.length > 0 ? given : [SHIPPED_SETS]).flatMap(filesOf);
  const paths = [...new Map(named.map((path) => [existsSync(path) ? realpathSync(path) : path, path])).values()];
  const sets: CaseSet[] = [];
  const faults: string[] = [];
  for (const path of paths) {
    try {
      const text = readText(path);
      const frozen = frozenAs(path, hashOf(text));
      const { name } = parse(path);
      const ambiguous = paths.some((other) => other !== path && parse(other).name === name);
      sets.push({ name: ambiguous ? path : name, path, frozen, cases: await parseSet(text, path) });
    } catch (error) {
      if (!isInputError(error)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  return sets;
}

function filesOf(given: string): string[] {
  if (!existsSync(given)) {
    const shipped = readManifest(SHIPPED_SETS)?.find(({ file }) => given === file || given === parse(file).name);
    return [shipped ? join(SHIPPED_SETS, shipped.file) : given];
  }
  if (!statSync(given).isDirectory()) return [given];
  const files =
    readManifest(given)?.map(({ file }) => file) ??
    readdirSync(given).filter((file) => isSetFile(file) && !BESIDE_SETS.test(file));
  if (files.length === 0) throw new InputError(`${given}: the folder holds no sets.`);
  return files.sort().map((file) => join(given, file));
}

/** A set is frozen by the manifest beside it. A copy of a shipped set is still that set. */
function frozenAs(path: string, sha256: string): CaseSet["frozen"] {
  for (const place of [path, realpathSync.native(path)]) {
    const dir = dirname(place);
    const entry = readManifest(dir)?.find(({ file }) => file === basename(place));
    if (entry?.sha256 === sha256) return { dir, entry };
    if (entry) {
      throw new InputError(
        `${path}: this frozen set has changed: its hash is not the one in ${MANIFEST_FILE}. Restore it, or save the changes under a new name.`,
      );
    }
  }
  const entry = readManifest(SHIPPED_SETS)?.find((one) => one.sha256 === sha256);
  return entry && { dir: SHIPPED_SETS, entry };
}

/** Makes a test split a development set, for good. Any other set is given back as it is. */
export function retire(set: CaseSet, day: string): CaseSet {
  if (set.frozen?.entry.split !== "test") return set;
  const entry: ManifestEntry = { ...set.frozen.entry, split: "development", revealed: day };
  saveEntry(set.frozen.dir, entry);
  return { ...set, frozen: { ...set.frozen, entry } };
}
