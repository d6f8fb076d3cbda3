// Labels take hours to give, and their transcripts may be gone, so no output may replace them or their calls.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt, InputError, isGlobalId } from "#gate/core";
import { readText } from "../base/files/text.ts";
import { plural } from "../base/text/format.ts";
import { RECORDING_FILE } from "../sources/recordings/file.ts";
import { holdsColumns } from "./cells.ts";
import { LabelFolder } from "./folder.ts";
import { type CallRef, keyOfCall } from "./label.ts";

const keyOf = (call: CallRef) => (isGlobalId(call.id) ? call.id : keyOfCall(call));

/** For a recording that is to replace the one in `dir`. It is told each new call, and then asked. */
export async function guardLabelled(dir: string): Promise<{ see(call: CallRef): void; requireAll(): void }> {
  const path = join(dir, RECORDING_FILE);
  const [labelled, sampled] = [new Set<string>(), new Set<string>()];
  if (existsSync(path)) {
    const folder = new LabelFolder(dir);
    const labels = new Set(folder.labels().map(({ id }) => id));
    // A sheet may be anywhere by now, half filled in.
    const items = new Set((await folder.savedSample())?.items.map(keyOf));
    if (labels.size + items.size > 0) {
      await folder.scan((call) => {
        if (labels.has(call.id)) labelled.add(keyOf(call));
        else if (items.has(keyOf(call))) sampled.add(keyOf(call));
      });
    }
  }
  return {
    see: (call) => void (labelled.delete(keyOf(call)) || sampled.delete(keyOf(call))),
    requireAll() {
      if (labelled.size + sampled.size === 0) return;
      const lacks =
        labelled.size > 0
          ? `${plural(labelled.size, "call")} that you labelled there. Name another folder with --out.`
          : `${plural(sampled.size, "call")} of the sample there, so its sheets could not be imported. Name another folder with --out, or remove sample.json to give the sample up.`;
      throw new InputError(`${path}: this run would replace it, and lacks ${lacks}`);
    },
  };
}

/** For an output file that the user names. */
export function refuseToReplaceLabels(path: string): void {
  if (path.startsWith("/dev/") || !statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const folder = new LabelFolder(path);
  const text = attempt(() => readText(path)) ?? "";
  const isLabelled = [folder.labelsPath, folder.pathOf("sample.json")].some(existsSync);
  if (
    isLabelled ||
    /^{\s*"format": ?"wicket-sample"/.test(text) ||
    holdsColumns(text, "id") ||
    holdsColumns(text, "item")
  )
    throw new InputError(`${path}: this holds labels or the calls that they are on, so it stays. Name another file.`);
}
