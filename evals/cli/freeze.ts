import { basename, dirname } from "node:path";
import { type Command, Option } from "commander";
import { InputError, printable } from "#gate/core";
import { readText } from "../base/files/text.ts";
import { hashOf, type ManifestEntry, readManifest, SPLITS, saveEntry } from "../sources/sets/manifest.ts";
import { parseSet } from "../sources/sets/parse.ts";

export function define(command: Command): void {
  command
    .argument("<files...>", "sets to list in the manifest.json of their folder")
    .addOption(
      new Option("--split <split>", "a test split shows aggregates only").choices(SPLITS).makeOptionMandatory(),
    )
    .requiredOption("--origin <text>", "who wrote and labelled the cases")
    .action(freeze);
}

async function freeze(paths: string[], { split, origin }: Pick<ManifestEntry, "split" | "origin">): Promise<void> {
  for (const path of paths) {
    const text = readText(path);
    const entry = {
      file: basename(path),
      sha256: hashOf(text),
      cases: (await parseSet(text, path)).length,
      split,
      origin,
    };
    // Otherwise a set that has been seen could pass for a fresh test split.
    const twin = readManifest(dirname(path))?.find(
      ({ file, sha256 }) => file === entry.file || sha256 === entry.sha256,
    );
    if (twin) throw new InputError(`${path}: already frozen as ${twin.file}. Freeze new cases under a new name.`);
    saveEntry(dirname(path), entry);
    console.log(printable(`Froze ${path} as a ${split} set of ${entry.cases} cases.`));
  }
}
