import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, TomlError } from "smol-toml";
import { type Fields, fieldsOf } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { withoutMark } from "../../state/storage.ts";
import { type Diagnosis, ok, problem } from "../doctor/diagnosis.ts";
import { ASK_ADMINISTRATOR, layers, switchedOff } from "../doctor/layers.ts";
import { type HookEntry, ownHandlersIn, settingsIn } from "../install/hooks-file.ts";
import { readUserFile } from "../install/user-file.ts";

const SYSTEM_DIR = process.platform === "win32" ? "C:\\ProgramData\\OpenAI\\Codex" : "/etc/codex";
const FEATURE_NAMES = ["codex_hooks", "hooks"];

function configIn(file: string): Fields {
  try {
    return parse(withoutMark(readUserFile(file) ?? ""));
  } catch (error) {
    throw error instanceof TomlError ? new InputError(`${file}:${error.line}: this is not valid TOML.`) : error;
  }
}

const snakeCase = (event: string) => event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();

/** What Codex stores when the person trusts a hook: a hash of it as JSON with sorted keys. Any change voids it. */
export function trustHash({ event, fields: { command, timeout } }: Pick<HookEntry, "event" | "fields">): string {
  const identity = { event_name: snakeCase(event), hooks: [{ async: false, command, timeout, type: "command" }] };
  return `sha256:${createHash("sha256").update(JSON.stringify(identity)).digest("hex")}`;
}

export function checks(file: string, cwd: string, hasHook: boolean): Diagnosis[] {
  if (!hasHook) return [];
  const own = join(dirname(file), "config.toml");
  const states = fieldsOf(fieldsOf(configIn(own).hooks).state);
  const names = [file, join(realpathSync(dirname(file)), "hooks.json")];
  const skipped = ownHandlersIn(settingsIn(readUserFile(file), file)).filter((handler) => {
    const [, , group, , at] = handler.path;
    return !names
      .map((name) => fieldsOf(states[`${name}:${snakeCase(handler.event)}:${group}:${at}`]))
      .some((state) => state.trusted_hash === trustHash(handler) && state.enabled !== false);
  });
  const trust =
    skipped.length === 0
      ? ok("Codex trusts the hooks.")
      : problem(
          `Codex skips ${skipped.map(({ event }) => event).join(", ")} without a word: not trusted, changed since, or turned off.`,
          "Start Codex, and trust and enable Wicket's hooks in /hooks.",
        );
  const managed = ["managed_config.toml", "requirements.toml"].map((name) => join(SYSTEM_DIR, name));
  const feature = [join(SYSTEM_DIR, "config.toml"), ...layers(own, cwd, ".codex/config.toml"), ...managed]
    .flatMap((layer) => FEATURE_NAMES.map((name) => ({ layer, name, on: fieldsOf(configIn(layer).features)[name] })))
    .findLast(({ on }) => on !== undefined);
  const mend = feature && managed.includes(feature.layer) ? ASK_ADMINISTRATOR : undefined;
  return [
    trust,
    ...(feature?.on === false ? [switchedOff(feature.layer, `features.${feature.name} to false`, mend)] : []),
    ...managed
      .filter((layer) => configIn(layer).allow_managed_hooks_only === true)
      .map((layer) => switchedOff(layer, "allow_managed_hooks_only", ASK_ADMINISTRATOR)),
  ];
}
