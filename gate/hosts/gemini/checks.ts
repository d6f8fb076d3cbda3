import { dirname, join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { fieldsOf } from "../../core/fields.ts";
import { keysIn } from "../../state/env-file.ts";
import { readText } from "../../state/files.ts";
import { type Diagnosis, problem } from "../doctor/diagnosis.ts";
import {
  ASK_ADMINISTRATOR,
  type Layer,
  LOADER_VARIABLES,
  layerIn,
  layers,
  loadsCode,
  managedDir,
} from "../doctor/layers.ts";

export function checks(own: string, cwd: string, hasHook: boolean): Diagnosis[] {
  if (!hasHook) return [];
  const { GEMINI_CLI_SYSTEM_SETTINGS_PATH: named, GEMINI_CLI_SYSTEM_DEFAULTS_PATH: namedDefaults } = process.env;
  const system = named || join(managedDir("gemini-cli", "GeminiCli", "C:\\ProgramData\\gemini-cli"), "settings.json");
  const defaults = namedDefaults || join(dirname(system), "system-defaults.json");
  const all = [defaults, ...layers(own, cwd, ".gemini/settings.json"), system].map(layerIn);
  const configOf = ({ settings }: Layer) => fieldsOf(settings.hooksConfig);
  const decisive = all.findLast((layer) => configOf(layer).enabled !== undefined);
  const off = all.filter(
    (layer) =>
      (layer === decisive && configOf(layer).enabled === false) || [configOf(layer).disabled].flat().includes("wicket"),
  );
  const envFiles = layers(own, cwd, ".env", ".gemini/.env").slice(1);
  return [
    ...off.map(({ file }) =>
      problem(
        `${file} turns the hook off under hooksConfig.`,
        file === system ? ASK_ADMINISTRATOR : "Delete that setting.",
      ),
    ),
    ...extensionChecks(dirname(own), cwd, all),
    ...envFiles.flatMap((file) =>
      Object.keys(keysIn(attempt(() => readText(file))))
        .filter((name) => LOADER_VARIABLES.test(name))
        .map((name) => loadsCode(file, name)),
    ),
  ];
}

/** Without the extension, no hook runs in a folder that the person has not trusted. */
function extensionChecks(dir: string, cwd: string, all: readonly Layer[]): Diagnosis[] {
  const { file, settings } = layerIn(join(dir, "extensions/extension-enablement.json"));
  const rules = [fieldsOf(settings.wicket).overrides ?? []].flat().map(String);
  const isDisabled = rules.findLast((rule) => covers(rule.replace(/^!/, ""), cwd))?.startsWith("!");
  const barring = all.find(
    ({ settings: { security, admin } }) =>
      [fieldsOf(security).allowedExtensions ?? []].flat().length > 0 ||
      fieldsOf(fieldsOf(admin).extensions).enabled === false,
  );
  const { settings: trust } = layerIn(join(dir, "trustedFolders.json"));
  const level = Object.entries(trust)
    .filter(([path, level]) => covers(`${level === "TRUST_PARENT" ? dirname(path) : path}/*`, cwd))
    .sort(([a], [b]) => a.length - b.length)
    .at(-1)?.[1];
  if ((!isDisabled && !barring) || String(level).startsWith("TRUST_")) return [];
  const text = `${barring?.file ?? file} keeps out Wicket's extension, and this folder is not trusted, so nothing is gated here.`;
  return [problem(text, barring ? "Trust this folder, or lift that setting." : "Run: gemini extensions enable wicket")];
}

/** A rule is a folder, with a star if it takes in those below. */
const covers = (rule: string, dir: string) =>
  rule.endsWith("*") ? join(dir, "/").startsWith(join(rule.slice(0, -1), "/")) : join(dir, "/") === join(rule, "/");
