import { existsSync } from "node:fs";
import type { Policy } from "../../core/policy.ts";
import { staleParts } from "../install/bundle.ts";
import { changesFor, type Installer } from "../install/installer.ts";
import { homeArgs, type Launch, launcherPath, leastTimeoutS, shellLine } from "../install/launch.ts";
import { type Diagnosis, diagnosesOf, note, ok, problem } from "./diagnosis.ts";
import { looseMode } from "./home.ts";
import { hookFault, pluginFault } from "./probe.ts";

export const initCommand = ({ name }: Installer, home: string): string =>
  shellLine(["wicket", "init", "--host", name, ...homeArgs(home)]);

/** Whether the entries in a host's settings are whole, and start a gate that answers. */
export function hookChecks(installer: Installer, installed: Omit<Launch, "blocks">, policy: Policy): Diagnosis[] {
  const launch = { ...installed, blocks: !installed.shadow && policy.mode !== "shadow" };
  const again = `Run: ${initCommand(installer, launch.home)}`;
  const file = installer.file();
  const findings = diagnosesOf(() => {
    const stale = changesFor(installer, launch).find(({ before, after }) => before !== after)?.path;
    if (stale === undefined) return [ok(`Installed in ${file}.`)];
    const text = `The entries in ${stale} are not those that init would write now: one is missing, narrowed or changed.`;
    return [problem(text, again)];
  });
  findings.push(...looseMode(file, 0o002, "o-w", "anyone can write to"), answering(installer, launch, again));
  const least = leastTimeoutS(policy);
  if (launch.timeoutS < least)
    findings.push(
      problem(`The hook gets ${launch.timeoutS} s, but with this backend.timeout_ms it may need ${least} s.`, again),
    );
  if (launch.shadow)
    findings.push(
      note(
        "The hook is in shadow mode, and stops nothing.",
        `To enforce: ${initCommand(installer, launch.home)} --no-shadow`,
      ),
    );
  return findings;
}

function answering(installer: Installer, launch: Launch, again: string): Diagnosis {
  const { node, home } = launch;
  if (/[/\\]/.test(node) && !existsSync(node)) return problem(`The hook's Node is gone: ${node}`, again);
  if (!existsSync(launcherPath(home))) return problem(`The installed gate is gone: ${launcherPath(home)}`, again);
  const fault = installer.plugin ? pluginFault(launch, installer.plugin) : hookFault(launch, installer.name);
  if (fault) return problem(`The installed gate does not work in a bare environment: ${fault}`, again);
  if (staleParts(home).length > 0)
    return note("The installed gate answers, but is another build than this command.", again);
  return ok(
    installer.plugin
      ? "The plugin loads."
      : "In a bare environment it refuses a forbidden call and passes a harmless one.",
  );
}
