import { conclude, examine, proposalOf } from "../../core/engine.ts";
import { Ledger } from "../../core/ledger.ts";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import { taskOf } from "../../core/task.ts";
import { keepPrompts } from "../../providers/builtin/intent/saved.ts";
import { auditRowOf } from "../../state/audit-row.ts";

const USUAL_CALLS = [
  {
    tool: "Bash",
    input: { command: 'cd src && grep -rn "a b" . | head -5; git status && npm test 2>&1 > "$HOME/log"' },
  },
  { tool: "Bash", input: { command: "git add -A && git commit -m 'Mend it' && git push origin main; rm -rf lib" } },
  { tool: "Edit", input: { file_path: "/p/a.ts", old_string: "a", new_string: "b" } },
  { tool: "Write", input: { file_path: "/p/a.ts", content: "a" } },
];

/** Judges a few everyday calls and drops the verdicts, so that V8's code cache holds the code that they need. */
export function warmUp(): void {
  let saved: string | undefined;
  for (const usual of USUAL_CALLS) {
    const task = taskOf(["Mend the tests. Do not deploy."]);
    keepPrompts(task, { load: () => saved, save: (text) => (saved = text) });
    const examination = examine({ ...usual, cwd: "/p" }, { task, ledger: new Ledger() }, DEFAULT_POLICY);
    const judgement = conclude(examination, DEFAULT_POLICY);
    proposalOf(judgement, "", DEFAULT_POLICY, true);
    auditRowOf(judgement, DEFAULT_POLICY, { host: "", policyId: "", at: "", latencyMs: 0 });
  }
}
