import { join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { parseJson } from "../../core/fields.ts";
import { namesIn } from "../../providers/steering.ts";
import { readText } from "../../state/files.ts";
import { personHome } from "../../state/home.ts";

const MAX_SETTINGS_BYTES = 2 ** 22;

/** The names that a project's settings set, and this process's variables without them. */
export function apartFromProject(project: string, home: string) {
  // Of a session that started in the home folder, these files are the person's own.
  const files = project === personHome(home) ? [] : ["settings.json", "settings.local.json"];
  const names = files.flatMap((name) =>
    namesIn(attempt(() => parseJson(readText(join(project, ".claude", name), MAX_SETTINGS_BYTES) ?? ""))),
  );
  return {
    names,
    variables: Object.fromEntries(Object.entries(process.env).filter(([name]) => !names.includes(name))),
  };
}
