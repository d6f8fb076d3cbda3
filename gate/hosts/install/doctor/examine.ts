import { DEFAULT_POLICY, type Policy } from "../../../core/policy.ts";
import { attempt } from "../../../state/files.ts";
import { gateHome } from "../../../state/home.ts";
import { planPolicy } from "../first-policy.ts";
import { claudeCode, TARGETS } from "../targets/hosts.ts";
import type { Target } from "../targets/target.ts";
import { readUserFile } from "../user-file.ts";
import { claudeCodeFindings } from "./claude-code.ts";
import { codexFindings } from "./codex.ts";
import { type Finding, findingsOf, problem } from "./finding.ts";
import { geminiFindings } from "./gemini.ts";
import { fileFindings, policyFindings } from "./home.ts";
import { hookFindings, initCommand } from "./hook.ts";

/** The ways in which each host's other settings can switch a gate off. */
const SURROUNDINGS: Readonly<Record<string, (cwd: string, hasHook: boolean) => Finding[]>> = {
  "claude-code": claudeCodeFindings,
  codex: codexFindings,
  gemini: geminiFindings,
};

export interface Section {
  /** A host's title, or the path of a gate's home. */
  readonly subject: string;
  readonly findings: readonly Finding[];
}

const policyUnder = (home: string): Policy => planPolicy(home, { import: false }).policy;

/** Without `hosts`, those that have the gate. Without `home`, whichever each one's settings name. */
export function examineInstall(cwd: string, hosts?: readonly Target[], home?: string): Section[] {
  const homes = new Set<string>();
  const ofHost = (target: Target): Finding[] => {
    const text = readUserFile(target.file());
    const installed = hosts || text?.includes("wicket") ? target.installedIn(text) : undefined;
    const around = findingsOf(() => SURROUNDINGS[target.name]?.(cwd, installed !== undefined) ?? []);
    if (!installed) return around;
    homes.add(installed.home);
    const elsewhere =
      home !== undefined && home !== installed.home
        ? [problem(`Its gate is the one in ${installed.home}.`, `Run: ${initCommand(target, { ...installed, home })}`)]
        : [];
    const policy = attempt(() => policyUnder(installed.home)) ?? DEFAULT_POLICY;
    return [...elsewhere, ...hookFindings(target, installed, policy), ...around];
  };
  const found = (hosts ?? TARGETS).map((target) => ({ target, findings: findingsOf(() => ofHost(target)) }));
  const wanted = hosts ?? (found.every(({ findings }) => findings.length === 0) ? [claudeCode] : []);
  for (const { target, findings } of found) {
    if (findings.length > 0 || !wanted.includes(target)) continue;
    findings.push(
      problem(`The gate is not in ${target.file()}.`, `Run: ${initCommand(target, { home: gateHome(home) })}`),
    );
  }
  if (homes.size === 0) homes.add(gateHome(home));
  return [
    ...found
      .filter(({ findings }) => findings.length > 0)
      .map(({ target, findings }) => ({ subject: target.title, findings })),
    ...[...homes].map((subject) => ({
      subject,
      findings: [
        ...findingsOf(() => policyFindings(subject, policyUnder(subject))),
        ...fileFindings(subject, attempt(() => policyUnder(subject)) ?? DEFAULT_POLICY),
      ],
    })),
  ];
}
