import { LabelFolder, labelsFor } from "../labels/folder.ts";
import type { Input } from "./evidence.ts";

/** Each recording with the labels beside it, or with those in `labelFiles`. */
export async function inputsOf(paths: readonly string[], labelFiles?: readonly string[]): Promise<Input[]> {
  return paths.map((name) => ({ name, scan: new LabelFolder(name).scan, labels: labelsFor([name], labelFiles) }));
}
