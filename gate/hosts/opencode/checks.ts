import { join } from "node:path";
import type { Diagnosis } from "../doctor/diagnosis.ts";
import { layerIn, layers, managedDir, switchedOff } from "../doctor/layers.ts";

const NAMES = ["opencode.json", "opencode.jsonc"];

export function checks(file: string, cwd: string, hasHook: boolean): Diagnosis[] {
  if (!hasHook) return [];
  const within = (dir: string) => NAMES.map((name) => join(dir, name));
  const files = [
    ...within(join(file, "../..")),
    ...layers(file, cwd, ...NAMES, ...within(".opencode")).slice(1),
    ...within(managedDir("opencode", "opencode", "C:\\ProgramData\\opencode")),
  ];
  // On 2.x a name after a minus sign removes a plugin, and a later one without brings it back.
  const last = files
    .map(layerIn)
    .flatMap(({ file, settings }) => [settings.plugin, settings.plugins].flat().map((entry) => ({ file, entry })))
    .findLast(({ entry }) => /^-?(?:wicket|\*)$/.test(String(entry)));
  const isPure = /^(?:1|true)$/i.test(process.env.OPENCODE_PURE ?? "");
  return [
    ...(last && String(last.entry).startsWith("-")
      ? [switchedOff(last.file, `"${last.entry}" among its plugins`)]
      : []),
    ...(isPure ? [switchedOff("This shell", "OPENCODE_PURE", "Unset it, and start OpenCode without --pure.")] : []),
  ];
}
