import { BUILD, InputError } from "#gate/core";
import { warn } from "../base/text/warn.ts";
import { labelsFor } from "../labels/folder.ts";
import { labelsOf } from "../release/windows/labels.ts";
import { textFreeLabel } from "../release/windows/text-free.ts";
import { WINDOWS_DIR, type Window, windowsIn } from "../release/windows/window.ts";
import { scanRecording } from "../sources/recordings/file.ts";
import type { TuningInput } from "../tuning/halves.ts";

export function closedWindows(labelFiles?: readonly string[]): TuningInput[] {
  const closed = windowsIn(WINDOWS_DIR).filter(({ seal }) => seal);
  if (closed.length === 0)
    throw new InputError(`${WINDOWS_DIR}: there is no closed window. Name a recording to tune on.`);
  return closed.map((window) => windowInput(window, labelFiles));
}

export function windowInput(window: Window, labelFiles?: readonly string[]): TuningInput {
  const { name, declaration } = window;
  window.requireSeal();
  const labels = labelFiles
    ? labelsFor([], labelFiles).map((label) => textFreeLabel(label, declaration))
    : labelsOf(window);
  const scan: TuningInput["scan"] = async (visit) => {
    const header = await scanRecording(window.recordingPath, visit);
    if (header.build.engine !== BUILD.engine)
      warn(`${name} was recorded by another engine. To record it again, see docs/windows.md.`);
    return header;
  };
  return { name, scan, labels, confirmsOnly: declaration.fitting === "kept-out" };
}
