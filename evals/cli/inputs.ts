import { labelsFor } from "../labels/folder.ts";
import { scanRecording } from "../sources/recordings/file.ts";
import type { TuningInput } from "../tuning/halves.ts";
import { namedWindow } from "./named-window.ts";

/** Each recording or window with its own labels, or with those in `labelFiles`. Given none, every closed window. */
export async function inputsOf(paths: readonly string[], labelFiles?: readonly string[]): Promise<TuningInput[]> {
  const windows = () => import("./window-inputs.ts");
  if (paths.length === 0) return (await windows()).closedWindows(labelFiles);
  const inputOf = async (name: string): Promise<TuningInput> => {
    const window = await namedWindow(name);
    if (window) return (await windows()).windowInput(window, labelFiles);
    return {
      name,
      scan: (visit, wantsText) => scanRecording(name, visit, wantsText),
      labels: labelsFor([name], labelFiles),
    };
  };
  return Promise.all(paths.map(inputOf));
}
