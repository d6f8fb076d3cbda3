import { chmodSync } from "node:fs";
import { type Command, Option } from "commander";
import { PROVIDERS } from "../core/policy.ts";
import { installBundle } from "../hosts/install/bundle.ts";
import { clientLines, planClient } from "../hosts/install/client.ts";
import { type PolicyChoice, type PolicyPlan, planKey, planPolicy } from "../hosts/install/first-policy.ts";
import type { Installer } from "../hosts/install/installer.ts";
import { bundleDir, homeArgs, type Launch, launcherPath, shellLine, timeoutFor } from "../hosts/install/launch.ts";
import { installNode, nodeFor } from "../hosts/install/node-path.ts";
import { applyChange, type Change, checkWritable, readUserFile } from "../hosts/install/user-file.ts";
import { DEFAULT_HOST, type Host, installersOf } from "../hosts/registry.ts";
import { routeOf } from "../providers/routes.ts";
import { gateHome } from "../state/home.ts";
import { keysOf } from "../state/keys.ts";
import { hostsOption, orNothingChanged } from "./install-options.ts";
import { fieldLines } from "./layout.ts";
import { homeOption } from "./options.ts";

interface InitOptions extends PolicyChoice {
  readonly host?: readonly Host[];
  readonly home?: string;
  readonly print?: boolean;
  readonly shadow?: boolean;
  readonly autoAllow?: boolean;
}

export function addInit(program: Command): void {
  program
    .command("init")
    .alias("install")
    .description("write the policy and add the gate to a host's settings")
    .addOption(hostsOption(DEFAULT_HOST.name))
    .option("--shadow", "log verdicts and stop nothing")
    .option("--auto-allow", "on Claude Code, approve calls that only read or that stay inside the repository")
    .addOption(new Option("--provider <name>", "a model to ask before you are asked").choices(PROVIDERS))
    .option("--import <file>", "a toolgate policy (default: ~/.toolgate/toolgate.yaml, if it is there)")
    .option("--no-import", "start from the default policy")
    .option("--print", "print the settings that would be added, and change nothing")
    .addOption(homeOption())
    .action(init);
}

async function init(options: InitOptions): Promise<void> {
  const { shadow, autoAllow } = options;
  const installers = await installersOf(options.host ?? [DEFAULT_HOST]);
  const home = gateHome(options.home);
  const plan = orNothingChanged(() => planPolicy(home, options));
  const isShadow = shadow || plan.policy.mode === "shadow";
  const launch: Launch = {
    node: nodeFor(home),
    home,
    shadow,
    autoAllow,
    blocks: !isShadow,
    timeoutS: timeoutFor(plan.policy),
  };
  if (options.print) {
    for (const installer of installers) {
      console.error(`For ${installer.file()}:`);
      console.log(installer.withGate(undefined, launch).trimEnd());
    }
    console.error(`Nothing was changed. These need the gate in ${bundleDir(home)}, where init puts it.`);
    return;
  }

  const key = options.provider && orNothingChanged(() => planClient(home, plan.policy) ?? planKey(home, plan.policy));
  // Every file is read and found fit before the first is written.
  orNothingChanged(() =>
    [plan, ...installers.map((installer) => settingsChange(installer, launch))].forEach(checkWritable),
  );
  // The settings come last, so that they never name a gate that is not there yet.
  const copied = installBundle(home);
  installNode(home, launch.node);
  const done: Record<string, string[]> = {
    gate: [`${bundleDir(home)} (${copied ? "copied" : "unchanged"})`, `run by ${launch.node}`],
    policy: [...applied(plan), ...importLines(plan)],
  };
  if (key) {
    applyChange(key, { backUp: false });
    chmodSync(key.path, 0o600);
    done.env = [`${key.name} saved in ${key.path}`];
  }
  for (const installer of installers) done[installer.title] = applied(settingsChange(installer, launch));

  const fault = routeOf(plan.policy, keysOf(home))?.fault;
  const said = fault
    ? [`${plan.policy.backend.provider} cannot answer yet: ${fault.message}`]
    : clientLines(home, plan.policy);
  if (said.length > 0) done.provider = said;
  done.mode = [isShadow ? "shadow: it logs every verdict and stops nothing" : "enforce"];

  console.log(`Wicket is installed.\n${fieldLines(done)}\n`);
  for (const installer of installers) console.log(installer.nextStep);
  console.log(`Then check it with: ${shellLine(["wicket", "doctor", ...homeArgs(home)])}\n`);
  console.log("If it ever blocks every call, run wicket init again, or take it out with any Node:");
  console.log(`  ${shellLine(["node", launcherPath(home), "uninstall"])}`);
  console.log("Failing that, delete the entries that name wicket from the settings above.");
}

function settingsChange(installer: Installer, launch: Launch): Change {
  const path = installer.file();
  const before = readUserFile(path);
  return { path, before, after: installer.withGate(before, launch) };
}

function applied(change: Change): string[] {
  const backup = applyChange(change);
  if (backup) return [`${change.path} (updated)`, `backup: ${backup}`];
  return [`${change.path} (${change.before === undefined ? "written" : "unchanged"})`];
}

const importLines = ({ imported }: PolicyPlan) =>
  imported ? [`imported from ${imported.from}. What differs:`, ...imported.differences.map((line) => `- ${line}`)] : [];
