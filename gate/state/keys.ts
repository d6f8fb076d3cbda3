import { parseEnv } from "node:util";
import { readText } from "./files.ts";
import { keysPath } from "./home.ts";

/** Providers' keys. The person's own file comes first, because a project can set the hook's environment. */
export const keysOf = (home: string): Record<string, string | undefined> => ({
  ...process.env,
  ...parseEnv((readText(keysPath(home)) ?? "").replaceAll("\r", "")),
});
