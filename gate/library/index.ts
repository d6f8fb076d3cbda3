// `wicket-gate`: the engine, and the gate that the hook runs, for an agent of one's own.
import { LiveGate } from "../hosts/live/gate.ts";
import type { GateOptions } from "../hosts/live/situation.ts";
import { gateHome } from "../state/home.ts";

export type { Answer } from "../hosts/live/answer.ts";
export type { LiveGate } from "../hosts/live/gate.ts";
export type { GateOptions, Situation } from "../hosts/live/situation.ts";
export type { AuditRow } from "../state/audit/row.ts";
export { LIVE_DISK } from "../state/disk.ts";
export { loadPolicy } from "../state/policy/load.ts";
export * from "./engine.ts";

/** A gate on the policy, ledger and audit log under `home`, which defaults to `~/.wicket`. */
export const openGate = ({ home, host = "library", ...options }: Partial<GateOptions> = {}): LiveGate =>
  new LiveGate({ ...options, host, home: gateHome(home) });
