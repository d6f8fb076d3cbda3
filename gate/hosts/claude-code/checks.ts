import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { type Fields, fieldsOf, stringOf } from "../../core/fields.ts";
import { attempt, readText } from "../../state/files.ts";
import { type Diagnosis, note, ok, problem } from "../install/doctor/diagnosis.ts";
import { layers } from "../install/doctor/projects.ts";
import { handlersIn } from "../install/hooks-file.ts";

interface Layer {
  readonly file: string;
  readonly settings: Fields;
}

/** Claude Code passes over a file that it cannot read. */
const layersAt = (own: string, cwd: string): Layer[] =>
  layers(own, cwd, ".claude/settings.json", ".claude/settings.local.json").map((file) => ({
    file,
    settings: fieldsOf(attempt(() => JSON.parse(readText(file) ?? ""))),
  }));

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
  const all = layersAt(own, cwd);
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

  const last = all.findLast(({ settings }) => settings.disableAllHooks !== undefined);
  if (last?.settings.disableAllHooks === true)
    findings.push(problem(`${last.file} sets disableAllHooks, so nothing is gated here.`, "Delete that key."));
  return hasHook ? [...findings, ...all.flatMap((layer, at) => hookHazards(layer, at === 0))] : findings;
}

function hookHazards({ file, settings }: Layer, isOwn: boolean): Diagnosis[] {
  const findings: Diagnosis[] = [];
  const nodeOptions = String(fieldsOf(settings.env).NODE_OPTIONS ?? "");
  if (/(?:^|\s)(?:-r|--(?:require|import|(?:experimental-)?loader))\b/.test(nodeOptions))
    findings.push(
      problem(`${file} sets NODE_OPTIONS to load code, which then runs inside the hook.`, "Delete it from env."),
    );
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
