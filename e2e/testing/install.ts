import { join } from "node:path";
import { built, ROOT } from "../../scripts/testing/commands.ts";
import { claude } from "./claude-code.ts";
import type { Scratch } from "./scratch.ts";

export const MARKETPLACE = join(ROOT, "dist/mod");

export const NOTES_SERVER = join(ROOT, "gate/hosts/mcp/testing/notes-server.mjs");

export const wicket = (scratch: Scratch, ...args: string[]) =>
  scratch.run(process.execPath, [built("wicket"), ...args]);

export const auditRows = async (scratch: Scratch) => JSON.parse(await wicket(scratch, "audit", "--json", "-n", "1000"));

export const installHook = (scratch: Scratch, ...flags: string[]) => wicket(scratch, "init", ...flags);

export async function installMod(scratch: Scratch, ...settings: string[]) {
  await claude(scratch, ["plugin", "marketplace", "add", MARKETPLACE]);
  await claude(scratch, ["plugin", "install", "wicket@wicket", ...settings.flatMap((one) => ["--config", one])]);
}
