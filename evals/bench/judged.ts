import { join } from "node:path";
import { InputError } from "../../gate/core/input-error.ts";
import { AuditReader } from "../../gate/state/audit/reader.ts";
import { requireCount } from "./workbench.ts";

/** A gate that fails is quick, and still answers. Its audit log tells. */
export function requireJudged(home: string, calls: number): void {
  const reader = new AuditReader(join(home, "audit.jsonl"));
  const rows = reader.latest(calls, () => true);
  const failure = rows.find(({ source }) => source === "failure");
  if (failure) throw new InputError(`The gate failed in the benchmark. ${failure.reason}`);
  requireCount("audit rows", rows.length, calls);
}
