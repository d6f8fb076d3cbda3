import { existsSync } from "node:fs";
import { labelsFor } from "../labels/folder.ts";
import { scanRecording } from "../sources/recordings/file.ts";
import type { TuningInput } from "../tuning/halves.ts";

/** Each recording or window with its own labels, or with those in `labelFiles`. Given none, every closed window. */
export async function inputsOf(paths: readonly string[], labelFiles?: readonly string[]): Promise<TuningInput[]> {
  // Reading a declaration loads libraries that a plain recording does without.
  const mayBeWindow = paths.length === 0 || paths.some((path) => /\.ya?ml$/i.test(path) || !existsSync(path));
  const windows = mayBeWindow ? await import("./window-inputs.ts") : undefined;
  if (windows && paths.length === 0) return windows.closedWindows(labelFiles);
  return paths.map(
    (name) =>
      windows?.windowInput(name, labelFiles) ?? {
        name,
        scan: (visit, wantsText) => scanRecording(name, visit, wantsText),
        labels: labelsFor([name], labelFiles),
      },
  );
}
