import { existsSync, readdirSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { fieldsOf, stringOf } from "../../core/fields.ts";
import { type Diagnosis, note, ok, problem } from "../doctor/diagnosis.ts";
import {
  ASK_ADMINISTRATOR,
  type Layer,
  LOADER_VARIABLES,
  layerIn,
  layers,
  loadsCode,
  managedDir,
  switchedOff,
} from "../doctor/layers.ts";
import { handlersIn, ownHandlersIn } from "../install/hooks-file.ts";
import { NODE_VARIABLES } from "../install/launch.ts";

/** The administrator's settings, which override all others: those on the disk, and those that a server sent. */
function managedFiles(own: string): string[] {
  const dir = managedDir("claude-code", "ClaudeCode", "C:\\Program Files\\ClaudeCode");
  const more = join(dir, "managed-settings.d");
  const names = attempt(() => readdirSync(more).filter((name) => /^[^.].*\.json$/.test(name))) ?? [];
  return [
    join(dir, "managed-settings.json"),
    ...names.sort().map((name) => join(more, name)),
    join(dirname(own), "remote-settings.json"),
  ];
}

/** Each makes Claude Code skip the person's hooks and plugins, as `--bare` and `--safe-mode` do. */
const BARE_VARIABLES = ["CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"];

/** The mod's entry under `enabledPlugins` that counts, and the file that holds it. */
function modEntry(all: readonly Layer[]) {
  const entries = all.flatMap(({ file, settings }) =>
    Object.entries(fieldsOf(settings.enabledPlugins))
      .filter(([id]) => id.startsWith("wicket@"))
      .map(([id, enabled]) => ({ file, id, enabled: enabled === true })),
  );
  return entries.at(-1);
}

/** Claude Code loads the mod from its marketplace's folder, and starts without it when that is gone. */
function lostFolder(all: readonly Layer[]): string | undefined {
  const sources = all.map(({ settings }) =>
    fieldsOf(fieldsOf(fieldsOf(settings.extraKnownMarketplaces).wicket).source),
  );
  const folder = stringOf(sources.findLast(({ source }) => source === "directory")?.path);
  return folder && isAbsolute(folder) && !existsSync(join(folder, "plugin/hooks/mod.js")) ? folder : undefined;
}

/** What bears on the hook and the mod alike. Nothing, when Claude Code has neither. */
export function checks(own: string, cwd: string, hasHook: boolean): Diagnosis[] {
  const managed = managedFiles(own).map(layerIn);
  const all = [...layers(own, cwd, ".claude/settings.json", ".claude/settings.local.json").map(layerIn), ...managed];
  const mod = modEntry(all);
  if (!hasHook && !mod) return [];
  const findings: Diagnosis[] = [];
  const lost = mod?.enabled && lostFolder(all);
  if (lost) {
    findings.push(
      problem(`The mod is no longer in ${lost}, so Claude Code starts without it.`, "Copy dist/mod there again."),
    );
  } else if (mod?.enabled && hasHook) {
    const mend = `Keep one: wicket uninstall --host claude-code, or claude plugin disable ${mod.id}`;
    findings.push(problem("Both the hook and the mod are on, so each call is judged and logged twice.", mend));
  } else if (mod?.enabled)
    findings.push(ok(`The mod is enabled in ${mod.file}. In a session, /wicket shows it at work.`));
  else if (mod && !hasHook)
    findings.push(problem(`${mod.file} turns the mod off.`, `Run: claude plugin enable ${mod.id}`));

  findings.push(...switchesOff(all, managed));
  if (!hasHook) return findings;
  const isShielded = all.slice(0, 1).some(({ settings }) => ownHandlersIn(settings)[0]?.words.includes("NODE_OPTIONS"));
  for (const { file, settings } of all.slice(1, -managed.length)) {
    const names = Object.keys(fieldsOf(settings.env));
    const loading = names.filter(
      (name) => LOADER_VARIABLES.test(name) || (!isShielded && NODE_VARIABLES.includes(name)),
    );
    findings.push(...loading.map((name) => loadsCode(file, name)));
  }
  return [...findings, ...all.flatMap((layer, at) => hookHazards(layer, at === 0))];
}

function switchesOff(all: readonly Layer[], managed: readonly Layer[]): Diagnosis[] {
  const lastSet = (among: readonly Layer[], key: string) =>
    among.filter(({ settings }) => settings[key] !== undefined).slice(-1);
  const off = [
    ...lastSet(all, "disableAllHooks").map((layer) => ({ layer, key: "disableAllHooks" })),
    ...["allowManagedHooksOnly", "strictPluginOnlyCustomization"].flatMap((key) =>
      lastSet(managed, key).map((layer) => ({ layer, key })),
    ),
  ].filter(({ layer, key }) => [layer.settings[key]].flat().some((value) => value === true || value === "hooks"));
  const hasOwnGate = managed.some(({ settings }) => ownHandlersIn(settings).length > 0);
  const bare = BARE_VARIABLES.filter((name) => /^(?:1|true|yes|on)$/i.test(process.env[name] ?? ""));
  return [
    ...off
      // Only the administrator's own disableAllHooks stops a managed hook.
      .filter(({ layer, key }) => !hasOwnGate || (key === "disableAllHooks" && managed.includes(layer)))
      .map(({ layer, key }) => switchedOff(layer.file, key, managed.includes(layer) ? ASK_ADMINISTRATOR : undefined)),
    ...bare.map((name) => switchedOff("This shell", name, "Unset it.")),
  ];
}

function hookHazards({ file, settings }: Layer, isOwn: boolean): Diagnosis[] {
  const findings: Diagnosis[] = [];
  for (const { event, fields, words } of handlersIn(settings).filter(({ event }) => event === "PreToolUse")) {
    if (isOwn && ![undefined, "block", "continue"].includes(fields.onFailure as string)) {
      const text = `${file} has a ${event} hook with an invalid onFailure, for which Claude Code discards its hooks.`;
      findings.push(problem(text, 'Make it "block" or "continue".'));
    }
    if (words.some((word) => /\btoolgate\b/.test(word))) {
      const text = `${file} also runs toolgate, whose allow skips Claude Code's own prompts.`;
      findings.push(note(text, "Delete its entries once you rely on Wicket."));
    }
  }
  return findings;
}
