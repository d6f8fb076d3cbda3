import { join } from "node:path";
import type { Diagnosis } from "../doctor/diagnosis.ts";
import { ASK_ADMINISTRATOR, layerIn, layers, managedDir, switchedOff } from "../doctor/layers.ts";

const PROJECT_FILES = [".claude", ".github/copilot"].flatMap((dir) => [
  `${dir}/settings.json`,
  `${dir}/settings.local.json`,
]);

export function checks(file: string, cwd: string, hasHook: boolean): Diagnosis[] {
  if (!hasHook) return [];
  const own = ["config.json", "settings.json"].map((name) => join(file, "../..", name));
  const dir = managedDir("github-copilot", "GitHubCopilot", "C:\\Program Files\\GitHubCopilot");
  const managed = layerIn(join(dir, "managed-settings.json"));
  return [
    ...[...own, ...layers(file, cwd, ...PROJECT_FILES)]
      .filter((one) => layerIn(one).settings.disableAllHooks === true)
      .map((one) => switchedOff(one, "disableAllHooks")),
    ...["disableAllHooks", "allowManagedHooksOnly"]
      .filter((key) => managed.settings[key] === true)
      .map((key) => switchedOff(managed.file, key, ASK_ADMINISTRATOR)),
  ];
}
