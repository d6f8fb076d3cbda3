import { basename, dirname, join, resolve } from "node:path";
import type { Policy } from "../core/policy.ts";

/** Loaded only when needed, since few hook events do. */
const homedir = () => process.getBuiltinModule("node:os").homedir();

/** The gate's own folder, from `--home`. No variable of the gate's can move it. */
export const gateHome = (flag?: string): string => resolve(flag ?? join(homedir(), ".wicket"));

/** The person's home. A project can set `HOME` for the hook, so the gate's own place is the better witness. */
export const personHome = (home: string): string => (basename(home) === ".wicket" ? dirname(home) : homedir());

/** A relative path in a policy is under the gate's home, never under the project. */
const placed = (home: string, path: string) =>
  /^~(?:[/\\]|$)/.test(path) ? join(personHome(home), path.slice(1)) : resolve(home, path);

export const policyPath = (home: string): string => join(home, "policy.yaml");
export const cachePath = (home: string, name: string): string => join(home, "cache", name);
export const keysPath = (home: string): string => join(home, "env");
export const taskPath = (home: string): string => join(home, "task");
export const auditPath = (home: string, policy: Policy): string => placed(home, policy.audit.path ?? "audit.jsonl");
export const ledgerDir = (home: string, policy: Policy): string => placed(home, policy.ledger.dir ?? "ledger");
