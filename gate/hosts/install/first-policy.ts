// The policy that `wicket init` leaves: the one that is there, else toolgate's, else a new one.
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError, isInputError } from "../../core/input-error.ts";
import type { Policy, ProviderName } from "../../core/policy.ts";
import { routeOf } from "../../providers/routes.ts";
import { keysIn } from "../../state/env-file.ts";
import { keysPath, policyPath } from "../../state/home.ts";
import { policyAt } from "../../state/policy/load.ts";
import { withoutMark } from "../../state/storage.ts";
import { policyDocument, textOf } from "./policy-document.ts";
import { importToolgate } from "./toolgate.ts";
import { type Change, readUserFile } from "./user-file.ts";

const STARTER = `# Wicket's policy. Every key is optional, and a change takes effect on the next call.
# Try one with: wicket check 'COMMAND'. All keys are in docs/policy.md.
version: 1

backend:
  provider: builtin # With builtin, nothing leaves this machine.

# Hosts that may receive the project's data:
# trusted_hosts: [artifacts.example.com]

# Rules of your own:
# rules:
#   - match: { tool: Bash, input_regex: '\\bterraform\\s+destroy' }
#     action: deny
#     reason: Destroy stacks from the pipeline only.
`;

export interface PolicyChoice {
  readonly provider?: ProviderName;
  /** A toolgate policy to import; false for none. */
  readonly import?: string | false;
}

export interface PolicyPlan extends Change {
  readonly after: string;
  readonly policy: Policy;
  readonly imported?: { readonly from: string; readonly differences: readonly string[] };
}

const toolgateFile = (name: string) => join(homedir(), ".toolgate", name);

export function planPolicy(home: string, choice: PolicyChoice): PolicyPlan {
  const path = policyPath(home);
  const before = readUserFile(path);
  if (before !== undefined && choice.import)
    throw new InputError(`${path}: there is a policy already. Move it away to import another.`);
  const imported = before === undefined ? toolgatePolicy(choice) : undefined;
  const after = withProvider(before ?? imported?.text ?? STARTER, path, choice.provider);
  return { path, before, after, policy: policyIn(after, path), imported };
}

const policyIn = (text: string, path: string) => policyAt(path, withoutMark(text), dirname(path));

function toolgatePolicy({ import: named, provider }: PolicyChoice) {
  if (named === false) return undefined;
  const from = resolve(named ?? (process.env.TOOLGATE_POLICY || toolgateFile("toolgate.yaml")));
  try {
    const source = readUserFile(from);
    if (source === undefined && named) throw new InputError(`${from}: there is no such file.`);
    return source === undefined ? undefined : { from, ...importToolgate(source, from, provider) };
  } catch (error) {
    throw isInputError(error)
      ? new InputError(`${error.message}\nMend toolgate's policy, or pass --no-import.`)
      : error;
  }
}

function withProvider(text: string, path: string, provider?: ProviderName): string {
  const policy = policyIn(text, path);
  const { backend } = policy;
  if (provider === undefined || provider === backend.provider) return text;
  const document = policyDocument(text, path);
  // The model and the endpoint belong to the provider that is being replaced, unless there was none.
  if (backend.provider !== "builtin") for (const key of ["model", "endpoint"]) document.deleteIn(["backend", key]);
  if (document.get("backend")) document.setIn(["backend", "provider"], provider);
  else document.set("backend", { provider });
  const rewritten = text.includes("\r\n") ? textOf(document).replaceAll("\n", "\r\n") : textOf(document);
  // Where changing the one word comes to the same, the file keeps its layout.
  const retyped = text.replace(/^([^#\n]*\bprovider:\s*["']?)[\w-]+/m, `$1${provider}`);
  return isDeepStrictEqual(policyIn(retyped, path), policyIn(rewritten, path)) ? retyped : rewritten;
}

/** Saves the named provider's key from the shell or from toolgate, since a host may start the hook with neither. */
export function planKey(home: string, policy: Policy): (Change & { readonly name: string }) | undefined {
  const path = keysPath(home);
  const before = readUserFile(path);
  if (routeOf(policy, keysIn(before))?.key) return undefined;
  const route = routeOf(policy, { ...keysIn(readUserFile(toolgateFile("env"))), ...process.env });
  if (!route?.key || route.fault) return undefined;
  const after = `${before?.trim() ? `${before.trimEnd()}\n` : ""}${route.keyName}=${route.key}\n`;
  return { path, before, after, name: route.keyName };
}
