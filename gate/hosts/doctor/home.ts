import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import type { Policy } from "../../core/policy.ts";
import { matchesTool } from "../../core/tools.ts";
import { unansweredQuestions } from "../../providers/inquiry.ts";
import { isClient, routeOf } from "../../providers/routes.ts";
import { auditPath, keysPath, ledgerDir, policyPath } from "../../state/home.ts";
import { keysOf, savedKeys } from "../../state/keys.ts";
import { clientCheck, clientOffers } from "../install/client.ts";
import { bundleDir, shellLine } from "../install/launch.ts";
import { type Diagnosis, note, ok, problem } from "./diagnosis.ts";

export function policyChecks(home: string, policy: Policy): Diagnosis[] {
  const path = policyPath(home);
  const findings = [ok(existsSync(path) ? "The policy is valid." : "There is no policy file, so the defaults hold.")];
  if (policy.mode === "shadow")
    findings.push(
      note(
        "The policy says mode: shadow, so nothing is stopped.",
        "To enforce, delete that line and run wicket init again.",
      ),
    );
  if (!policy.gated_tools.some((matcher) => matchesTool(matcher, "Bash")))
    findings.push(note("gated_tools leaves out Bash, so only static rules see shell commands.", `Add it in ${path}.`));
  const unanswered = unansweredQuestions(policy);
  if (unanswered)
    findings.push(
      note(`Questions go unanswered (${unanswered}).`, `Change the provider or rubric in ${path}, or delete them.`),
    );
  return [...findings, providerCheck(home, policy), ...(policy.backend.provider === "builtin" ? clientOffers() : [])];
}

/** Sends nothing: `wicket check` shows a provider at work. */
function providerCheck(home: string, policy: Policy): Diagnosis {
  const route = routeOf(policy, keysOf(home));
  if (!route) return ok("The provider is builtin: nothing leaves this machine.");
  const saveKey = `Add the line ${route.keyName}=... to ${keysPath(home)}, with mode 600.`;
  const { fault, key, keyName, provider, url } = route;
  if (fault)
    return problem(
      `The provider ${provider} cannot answer: ${fault.message}.`,
      fault.cause === "refused" ? `Correct backend in ${policyPath(home)}.` : saveKey,
    );
  if (isClient(provider)) return clientCheck(home, provider);
  if (key && !savedKeys(home)[keyName])
    return note(`${keyName} is only in this shell, and a host may start the hook without it.`, saveKey);
  return ok(`The provider is ${provider}, at ${new URL(url).origin}. No request was sent to try it.`);
}

export function looseMode(path: string, bits: number, change: string, who: string): Diagnosis[] {
  const mode = process.platform === "win32" ? 0 : (attempt(() => statSync(path).mode) ?? 0);
  if ((mode & bits) === 0) return [];
  return [
    problem(`${path} has mode ${(mode & 0o777).toString(8)}: ${who} it.`, `Run: ${shellLine(["chmod", change, path])}`),
  ];
}

const isWritable = (path: string): boolean =>
  existsSync(path) || dirname(path) === path
    ? attempt(() => accessSync(path, constants.W_OK) ?? true) === true
    : isWritable(dirname(path));

export function fileChecks(home: string, policy: Policy): Diagnosis[] {
  const bundle = bundleDir(home);
  const parts = attempt(() => readdirSync(bundle))?.map((name) => join(bundle, name)) ?? [];
  const records = [...(policy.audit.enabled ? [auditPath(home, policy)] : []), ledgerDir(home, policy)];
  const trusted = [home, policyPath(home), ...(policy.extends ?? []), bundle, ...parts, join(home, "bin")];
  const secret = [keysPath(home), join(home, "approvals"), ...records];
  const findings = [
    ...trusted.flatMap((path) => looseMode(path, 0o022, "go-w", "others can write to")),
    ...secret.flatMap((path) => looseMode(path, 0o077, "go-rwx", "others can open")),
    ...records
      .filter((path) => !isWritable(path))
      .map((path) =>
        problem(
          `${path} cannot be written, so every gated call is an ask.`,
          "Give it and its folder back to your user.",
        ),
      ),
  ];
  return findings.length > 0 ? findings : [ok("No one else can change the gate's files or read its records.")];
}
