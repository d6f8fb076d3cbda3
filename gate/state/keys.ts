import { keysIn } from "./env-file.ts";
import { readText } from "./files.ts";
import { keysPath } from "./home.ts";

export const savedKeys = (home: string) => keysIn(readText(keysPath(home)));

/** Providers' keys. The person's own file comes first, because a project can set the hook's environment. */
export const keysOf = (home: string): Record<string, string | undefined> => ({ ...process.env, ...savedKeys(home) });
