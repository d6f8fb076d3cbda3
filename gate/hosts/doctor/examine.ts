import { attempt } from "../../core/attempt.ts";
import { DEFAULT_POLICY, type Policy } from "../../core/policy.ts";
import { gateHome } from "../../state/home.ts";
import type { Host } from "../host.ts";
import { planPolicy } from "../install/first-policy.ts";
import { type Installer, installedOn } from "../install/installer.ts";
import { DEFAULT_HOST, installersOf } from "../registry.ts";
import { type Diagnosis, diagnosesOf, problem } from "./diagnosis.ts";
import { fileChecks, policyChecks } from "./home.ts";
import { hookChecks, initCommand } from "./hook.ts";

export interface Section {
  /** A host's title, or the path of a gate's home. */
  readonly subject: string;
  readonly findings: readonly Diagnosis[];
}

const policyUnder = (home: string): Policy => planPolicy(home, { import: false }).policy;

/** Without `hosts`, those that have the gate. Without `home`, whichever each one's settings name. */
export async function examineInstall(cwd: string, hosts?: readonly Host[], home?: string): Promise<Section[]> {
  const homes = new Set<string>();
  const ofHost = (installer: Installer): Diagnosis[] => {
    const installed = installedOn(installer);
    const around = diagnosesOf(() => installer.checks?.(installer.file(), cwd, installed !== undefined) ?? []);
    if (!installed) return around;
    homes.add(installed.home);
    const elsewhere =
      home !== undefined && home !== installed.home
        ? [problem(`Its gate is the one in ${installed.home}.`, `Run: ${initCommand(installer, home)}`)]
        : [];
    const policy = attempt(() => policyUnder(installed.home)) ?? DEFAULT_POLICY;
    return [...elsewhere, ...hookChecks(installer, installed, policy), ...around];
  };
  const found = (await installersOf(hosts)).map((installer) => ({
    installer,
    findings: diagnosesOf(() => ofHost(installer)),
  }));
  const wanted = hosts ?? (found.every(({ findings }) => findings.length === 0) ? [DEFAULT_HOST] : []);
  for (const { installer, findings } of found) {
    if (findings.length > 0 || !wanted.some(({ name }) => name === installer.name)) continue;
    findings.push(problem(`The gate is not in ${installer.file()}.`, `Run: ${initCommand(installer, gateHome(home))}`));
  }
  if (homes.size === 0) homes.add(gateHome(home));
  return [
    ...found
      .filter(({ findings }) => findings.length > 0)
      .map(({ installer, findings }) => ({ subject: installer.title, findings })),
    ...[...homes].map((subject) => ({
      subject,
      findings: [
        ...diagnosesOf(() => policyChecks(subject, policyUnder(subject))),
        ...fileChecks(subject, attempt(() => policyUnder(subject)) ?? DEFAULT_POLICY),
      ],
    })),
  ];
}
