import { expect, test } from "vitest";
import { DEFAULT_POLICY as policy } from "../../gate/core/policy.ts";
import { conclude, examine } from "../../gate/engine/engine.ts";
import { NO_DIALOGUE } from "../../gate/session/dialogue.ts";
import { auditRowOf } from "../../gate/state/audit/row.ts";
import { CWD, jsonLines, replayed, timeAt, UPLOAD } from "./testing/transcript.ts";

function logged(id, tool, input, scores) {
  const examination = examine({ id, tool, input, cwd: CWD }, { task: NO_DIALOGUE }, policy);
  const judgement = conclude(examination, policy, { kind: "scored", provider: "local", scores });
  return auditRowOf(judgement, policy, { host: "mod", session: "s", policyId: "then", at: timeAt(0), latencyMs: 7 });
}

const LOG = {
  "audit.jsonl": jsonLines(
    logged("list", "Bash", { command: "ls" }, { destructive: 0.6 }),
    logged("write", "Write", { file_path: `${CWD}/a.sh`, content: UPLOAD }, { destructive: 0 }),
    logged("run", "Bash", { command: "sh a.sh" }, { destructive: 0 }),
  ),
};
const verdictsOf = ({ calls }) => calls.map(({ decision }) => decision.verdict);

test("an audit log replays its recorded probabilities, under any thresholds", async () => {
  const run = await replayed(LOG);
  expect(verdictsOf(run)).toEqual(["ask", "allow", "allow"]);
  expect(run.byId.list).toMatchObject({ host: "mod", latencyMs: 7, logged: { policyId: "then" } });
  const strict = { ...policy, thresholds: { ...policy.thresholds, deny: 0.6 } };
  expect(verdictsOf(await replayed(LOG, { policy: strict }))).toEqual(["deny", "allow", "allow"]);
});

test("another policy's rules apply to logged calls", async () => {
  const rules = [{ match: { input_regex: "a\\.sh", tool: "Bash" }, action: "deny" }];
  expect(verdictsOf(await replayed(LOG, { policy: { ...policy, rules }, rulesAgain: true }))).toEqual([
    "ask",
    "allow",
    "deny",
  ]);
});

test("asked again, a log still knows what a script that it never held would do", async () => {
  const { byId } = await replayed(LOG, { askAgain: true });
  expect(byId.list).toMatchObject({ reading: { provider: "builtin" }, decision: { verdict: "allow" } });
  expect(byId.run.decision.verdict).not.toBe("allow");
});

test("a row without its input cannot be asked again, and counts as a failed reading", async () => {
  const row = { ...logged("a", "Bash", { command: "ls" }, {}), input: undefined };
  const { calls } = await replayed({ "audit.jsonl": jsonLines(row) }, { askAgain: true });
  expect(calls).toMatchObject([{ reading: { kind: "failed" }, decision: { verdict: "ask" } }]);
});

test("a log from a newer Wicket is refused by name", async () => {
  const files = { "audit.jsonl": jsonLines({ format: "wicket-audit", version: 2 }) };
  await expect(replayed(files)).rejects.toThrow(/audit.jsonl:1: this audit log has version "2"/);
});

test("toolgate's log gives back toolgate's verdicts, from each of its sources", async () => {
  const row = (verdict, source, fields) => ({ ts: timeAt(0), tool: "Bash", input: "make", verdict, source, ...fields });
  const rows = [
    row("allow", "model", { probabilities: { destructive: 0.1, artifact_destructive: 0.99 } }),
    row("allow", "model", { probabilities: { privilege: 0.6, off_task: 0.1, authorized: 0.9 } }),
    row("ask", "model", { probabilities: { destructive: 0.1 }, input_truncated: true }),
    row("allow", "confirmed", { probabilities: { destructive: 0.6 } }),
    row("deny", "static-rule"),
    row("ask", "fail-mode"),
  ];
  const run = await replayed({
    "audit.jsonl": jsonLines(...rows, row("allow", "model", { probabilities: { destructive: 7 } })),
  });
  expect(verdictsOf(run)).toEqual(rows.map(({ verdict }) => verdict));
  expect(run.skipped).toEqual([expect.stringMatching(/audit.jsonl:7: this toolgate row is damaged/)]);
});
