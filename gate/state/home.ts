// Paths are made with `resolve` alone, which Node has already compiled by the time that a hook starts.
import { dirname, isAbsolute, resolve } from "node:path";
import type { Policy } from "../core/policy.ts";

/** `os` is slow to load. An empty or relative variable is passed over: it would put the gate's home in the project. */
function homedir(): string {
  const named = process.env[process.platform === "win32" ? "USERPROFILE" : "HOME"] ?? "";
  return isAbsolute(named) ? named : process.getBuiltinModule("node:os").userInfo().homedir;
}

/** The gate's own folder, from `--home`. No variable of the gate's can move it. */
export const gateHome = (flag?: string): string => (flag === undefined ? resolve(homedir(), ".wicket") : resolve(flag));

/** The person's home. A project can set `HOME` for the hook, so the gate's own place is the better witness. */
export const personHome = (home: string): string =>
  home === resolve(dirname(home), ".wicket") ? dirname(home) : homedir();

/** A relative path in a policy is under the gate's home, never under the project. */
const placed = (home: string, path: string) =>
  path[0] === "~" && /^~(?:[/\\]|$)/.test(path) ? resolve(personHome(home), `.${path.slice(1)}`) : resolve(home, path);

export const policyPath = (home: string): string => resolve(home, "policy.yaml");
export const cachePath = (home: string, name: string): string => resolve(home, "cache", name);
export const keysPath = (home: string): string => resolve(home, "env");
export const taskPath = (home: string): string => resolve(home, "task");
export const auditPath = (home: string, policy: Policy): string => placed(home, policy.audit.path ?? "audit.jsonl");
export const ledgerDir = (home: string, policy: Policy): string => placed(home, policy.ledger.dir ?? "ledger");
