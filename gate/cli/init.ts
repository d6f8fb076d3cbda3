import { chmodSync } from "node:fs";
import { type Command, Option } from "commander";
import { attempt } from "../core/attempt.ts";
import { fieldLines } from "../core/layout.ts";
import { type Policy, PROVIDERS } from "../core/policy.ts";
import type { Host } from "../hosts/host.ts";
import { installBundle } from "../hosts/install/bundle.ts";
import { clientLines, planClient } from "../hosts/install/client.ts";
import { type PolicyChoice, type PolicyPlan, planKey, planPolicy } from "../hosts/install/first-policy.ts";
import { changesFor, type Installer, installedOn } from "../hosts/install/installer.ts";
import { bundleDir, homeArgs, type Launch, launcherPath, shellLine, timeoutFor } from "../hosts/install/launch.ts";
import { installNode, nodeFor } from "../hosts/install/node-path.ts";
import { applyChange, type Change, checkWritable } from "../hosts/install/user-file.ts";
import { DEFAULT_HOST, installersOf } from "../hosts/registry.ts";
import { routeOf } from "../providers/routes.ts";
import { gateHome } from "../state/home.ts";
import { keysOf } from "../state/keys.ts";
import { hostsOption, orNothingChanged } from "./install-options.ts";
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
    .addOption(hostsOption(`${DEFAULT_HOST.name}, and those that have the gate`))
    .option("--shadow", "log verdicts and stop nothing")
    .option("--no-shadow", "leave shadow mode")
    .option("--auto-allow", "on Claude Code, approve calls that only read or that stay inside the repository")
    .option("--no-auto-allow", "stop approving them")
    .addOption(new Option("--provider <name>", "a model to ask before you are asked").choices(PROVIDERS))
    .option("--import <file>", "a toolgate policy (default: ~/.toolgate/toolgate.yaml, if it is there)")
    .option("--no-import", "start from the default policy")
    .option("--print", "print the settings that would be added, and change nothing")
    .addOption(homeOption())
    .action(init);
}

/** What is installed stays as it is, its home included, unless a flag says otherwise. */
async function init(options: InitOptions): Promise<void> {
  const named = options.home === undefined ? undefined : gateHome(options.home);
  const byHome = new Map<string, Installer[]>();
  for (const installer of await installersOf(options.host)) {
    const installed = attempt(() => installedOn(installer))?.home;
    const home = named ?? installed ?? gateHome();
    if (options.host || installer.name === DEFAULT_HOST.name || (installed === home && !options.print))
      byHome.set(home, [...(byHome.get(home) ?? []), installer]);
  }
  for (const [home, installers] of byHome) install(home, installers, options);
}

function launchFor(installer: Installer, home: string, policy: Policy, options: InitOptions): Launch {
  const kept = attempt(() => installedOn(installer));
  const { shadow = kept?.shadow, autoAllow = kept?.autoAllow } = options;
  return {
    node: nodeFor(home),
    home,
    shadow: shadow || undefined,
    autoAllow,
    policy: kept?.policy,
    blocks: !shadow && policy.mode !== "shadow",
    timeoutS: Math.max(timeoutFor(policy), kept && Number.isFinite(kept.timeoutS) ? kept.timeoutS : 0),
  };
}

function install(home: string, installers: readonly Installer[], options: InitOptions): void {
  const plan = orNothingChanged(() => planPolicy(home, options));
  const hosts = installers.map((installer) => ({
    installer,
    launch: launchFor(installer, home, plan.policy, options),
  }));
  if (options.print) {
    for (const { installer, launch } of hosts) {
      console.error(`For ${installer.file()}:`);
      console.log(installer.withGate(undefined, launch).trimEnd());
    }
    console.error(`Nothing was changed. These need the gate in ${bundleDir(home)}, where init puts it.`);
    return;
  }

  const key = options.provider && orNothingChanged(() => planClient(home, plan.policy) ?? planKey(home, plan.policy));
  // Every file is read and found fit before the first is written.
  orNothingChanged(() =>
    [plan, ...hosts.flatMap(({ installer, launch }) => changesFor(installer, launch))].forEach(checkWritable),
  );
  // The settings come last, so that they never name a gate that is not there yet.
  const copied = installBundle(home);
  installNode(home, nodeFor(home));
  const done: Record<string, string[]> = {
    gate: [`${bundleDir(home)} (${copied ? "copied" : "unchanged"})`, `run by ${nodeFor(home)}`],
    policy: [...applied(plan), ...importLines(plan)],
  };
  if (key) {
    applyChange(key, { backUp: false });
    chmodSync(key.path, 0o600);
    done.env = [`${key.name} saved in ${key.path}`];
  }
  for (const { installer, launch } of hosts) {
    const [settings, ...companions] = changesFor(installer, launch);
    for (const change of companions) applyChange(change, { backUp: false });
    done[installer.title] = [
      ...applied(settings),
      ...companions.map(({ path }) => path),
      ...modeLines(installer, launch),
    ];
  }

  const fault = routeOf(plan.policy, keysOf(home))?.fault;
  const said = fault
    ? [`${plan.policy.backend.provider} cannot answer yet: ${fault.message}`]
    : clientLines(home, plan.policy);
  if (said.length > 0) done.provider = said;

  console.log(`Wicket is installed.\n${fieldLines(done)}\n`);
  for (const installer of installers) console.log(installer.nextStep);
  console.log(`Then check it with: ${shellLine(["wicket", "doctor", ...homeArgs(home)])}\n`);
  console.log("If it ever blocks every call, run wicket init again, or take it out with any Node:");
  console.log(`  ${shellLine(["node", launcherPath(home), "uninstall"])}`);
  console.log("Failing that, delete the entries that name wicket from the files above.");
}

function applied(change: Change): string[] {
  const backup = applyChange(change);
  if (backup) return [`${change.path} (updated)`, `backup: ${backup}`];
  return [`${change.path} (${change.before === undefined ? "written" : "unchanged"})`];
}

const modeLines = ({ name }: Installer, { shadow, blocks, autoAllow }: Launch) => [
  blocks
    ? "mode: enforce"
    : `mode: shadow, which logs every verdict and stops nothing${shadow ? " (--no-shadow ends it)" : ""}`,
  // No other host takes a yes from a hook.
  ...(autoAllow && name === DEFAULT_HOST.name ? ["with --auto-allow (--no-auto-allow ends it)"] : []),
];

const importLines = ({ imported }: PolicyPlan) =>
  imported ? [`imported from ${imported.from}. What differs:`, ...imported.differences.map((line) => `- ${line}`)] : [];
