import { fieldsOf } from "../../../core/fields.ts";
import { settingsIn } from "../targets/hooks-file.ts";
import { gemini } from "../targets/hosts.ts";
import { readUserFile } from "../user-file.ts";
import { type Finding, problem } from "./finding.ts";
import { layers } from "./projects.ts";

export function geminiFindings(cwd: string, hasHook: boolean): Finding[] {
  if (!hasHook) return [];
  return layers(gemini.file(), cwd, ".gemini/settings.json").flatMap((file) => {
    const { enabled, disabled } = fieldsOf(settingsIn(readUserFile(file), file).hooksConfig);
    const isOff = enabled === false || (Array.isArray(disabled) && disabled.includes("wicket"));
    return isOff ? problem(`${file} turns the hook off under hooksConfig.`, "Delete that setting.") : [];
  });
}
