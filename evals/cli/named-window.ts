import { existsSync } from "node:fs";
import type { Window } from "../release/windows/window.ts";

/** The window that an argument stands for. Reading a declaration loads libraries that other inputs do without. */
export async function namedWindow(given: string): Promise<Window | undefined> {
  if (existsSync(given) && !/\.ya?ml$/i.test(given)) return undefined;
  return (await import("../release/windows/window.ts")).windowAt(given);
}
