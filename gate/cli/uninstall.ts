import { rmdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import { attempt } from "../core/attempt.ts";
import { isInputError } from "../core/input-error.ts";
import { fieldLines } from "../core/layout.ts";
import { printable } from "../core/redact.ts";
import type { Host } from "../hosts/host.ts";
import { changesFor, installedOn } from "../hosts/install/installer.ts";
import { applyChange, checkWritable } from "../hosts/install/user-file.ts";
import { installersOf } from "../hosts/registry.ts";
import { gateHome } from "../state/home.ts";
import { hostsOption } from "./install-options.ts";
import { homeOption } from "./options.ts";

export function addUninstall(program: Command): void {
  program
    .command("uninstall")
    .description("take the gate out of the hosts' settings; the policy and the audit log stay")
    .addOption(hostsOption("all"))
    .addOption(homeOption())
    .action(uninstall);
}

async function uninstall(options: { host?: readonly Host[]; home?: string }): Promise<void> {
  const only = options.home === undefined ? undefined : gateHome(options.home);
  const done: Record<string, string[]> = {};
  const homes = new Set<string>();
  for (const installer of await installersOf(options.host)) {
    const path = installer.file();
    try {
      const home = installedOn(installer)?.home;
      if (home === undefined) continue;
      if (only !== undefined && home !== only) {
        console.log(printable(`${path} is left alone: its gate is the one in ${home}.`));
        continue;
      }
      const [settings, ...companions] = changesFor(installer);
      checkWritable(settings);
      const backup = applyChange(settings);
      done[installer.title] = [path, ...(backup ? [`backup: ${backup}`] : []), ...companions.map(({ path }) => path)];
      for (const change of companions) {
        applyChange(change, { backUp: false });
        // A folder that holds anything else stays.
        attempt(() => rmdirSync(dirname(change.path)));
      }
      homes.add(home);
    } catch (error) {
      // One host's broken file must not keep the gate in the others.
      if (!isInputError(error)) throw error;
      console.error(printable(`${error.message} It is left alone: delete any entries that name wicket by hand.`));
      process.exitCode = 2;
    }
  }
  if (homes.size > 0) {
    console.log(`Wicket is taken out of:\n${fieldLines(done)}\n`);
    console.log(printable(`Your policy and audit log are still in ${[...homes].join(" and ")}.`));
    console.log("Sessions that are open may use the gate until they end, so delete nothing there before that.");
  } else if (!process.exitCode) console.log("There was nothing to take out.");
}
