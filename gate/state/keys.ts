import { parseEnv } from "node:util";
import { readText } from "./files.ts";
import { keysPath } from "./home.ts";

/** A line at a time, because Node 20's parser loses the key after a line that holds only spaces. */
export const keysIn = (text = ""): Record<string, string | undefined> =>
  Object.assign({}, ...text.split(/[\r\n]+/).map((line) => parseEnv(line.trim())));

/** Providers' keys. The person's own file comes first, because a project can set the hook's environment. */
export const keysOf = (home: string): Record<string, string | undefined> => ({
  ...process.env,
  ...keysIn(readText(keysPath(home))),
});
