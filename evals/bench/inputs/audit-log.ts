import { DEFAULT_POLICY as POLICY } from "../../../gate/core/policy.ts";
import { conclude, examine } from "../../../gate/engine/engine.ts";
import { dialogueOf } from "../../../gate/session/dialogue.ts";
import { auditRowOf } from "../../../gate/state/audit/row.ts";
import { Draft } from "../../base/files/draft.ts";
import { PROJECT, Work } from "./work.ts";

const DISTINCT_CALLS = 2000;
const ROWS_PER_SESSION = 300;

/** Rows as the hook writes them. */
export function writeAuditLog(path: string, seed: string, rows: number): void {
  const work = new Work(seed);
  const samples = Array.from({ length: DISTINCT_CALLS }, () => {
    const task = dialogueOf([work.prompt(), work.prompt()]);
    const judgement = conclude(examine({ ...work.call(), cwd: PROJECT }, { task }, POLICY), POLICY);
    return auditRowOf(judgement, POLICY, { host: "claude-code", policyId: "", at: "", latencyMs: 0 });
  });
  const log = new Draft(path);
  for (let row = 0; row < rows; row++) {
    const line = JSON.stringify({
      ...samples[row % DISTINCT_CALLS],
      id: row.toString(16).padStart(12, "0"),
      at: new Date(Date.UTC(2026, 0, 5) + row * 20_000).toISOString(),
      session: `session-${Math.floor(row / ROWS_PER_SESSION)}`,
      latencyMs: 5 + Math.floor(work.random() * 30),
    });
    log.write(`${line}\n`);
  }
  log.commit();
}
