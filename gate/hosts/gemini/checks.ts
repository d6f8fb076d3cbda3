import { fieldsOf } from "../../core/fields.ts";
import { type Diagnosis, problem } from "../install/doctor/diagnosis.ts";
import { layers } from "../install/doctor/projects.ts";
import { settingsIn } from "../install/hooks-file.ts";
import { readUserFile } from "../install/user-file.ts";

export function checks(own: string, cwd: string, hasHook: boolean): Diagnosis[] {
  if (!hasHook) return [];
  return layers(own, cwd, ".gemini/settings.json").flatMap((file) => {
    const { enabled, disabled } = fieldsOf(settingsIn(readUserFile(file), file).hooksConfig);
    const isOff = enabled === false || (Array.isArray(disabled) && disabled.includes("wicket"));
    return isOff ? problem(`${file} turns the hook off under hooksConfig.`, "Delete that setting.") : [];
  });
}
