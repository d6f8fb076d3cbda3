import { DEFAULT_POLICY } from "../../core/policy.ts";
import { conclude, examine, proposalOf } from "../../engine/engine.ts";
import { dialogueOf } from "../../session/dialogue.ts";
import { Ledger } from "../../session/ledger.ts";
import { auditRowOf } from "../../state/audit/row.ts";

const USUAL_CALLS = [
  { tool: "Write", input: { file_path: "/p/a.ts", content: "a" } },
  {
    tool: "Edit",
    input: { file_path: "/p/packages/application/src/components/forms/a.ts", old_string: "a", new_string: "b" },
  },
  { tool: "Read", input: { file_path: "/p/a.ts" } },
  ...[
    'cd src && grep -rn "a b" . | head -5; cat a.ts; git status && npm test 2>&1 > "$HOME/log"',
    "ls -la src/*.ts 2>/dev/null || find . -name '*.ts' | sort; sed -n 1,20p a.ts | tail -n 3; wc -l a.ts",
    'N=$(git log --oneline -3); for f in a b; do echo "$f: $N"; done; mkdir -p out/v2-beta1; go build ./... && make',
    "git add -A && git commit -m \"$(cat <<'EOF'\nMend the key\nEOF\n)\" && git push origin main; gh pr view 12 --json title",
  ].map((command) => ({ tool: "Bash", input: { command, description: "Look around" } })),
];

/** Judges a few everyday calls and drops the verdicts, so that V8's code cache holds the code that they need. */
export function warmUp(): void {
  const ledger = new Ledger();
  for (const usual of USUAL_CALLS) {
    const task = dialogueOf(["Update a.ts and commit. Do not change the tests or deploy. Ask me before you merge."]);
    const judgement = conclude(examine({ ...usual, cwd: "/p" }, { task, ledger }, DEFAULT_POLICY), DEFAULT_POLICY);
    const proposal = proposalOf(judgement, "", DEFAULT_POLICY, true);
    if (proposal) ledger.apply(proposal);
    ledger.apply({ type: "settled", callId: "", outcome: "confirmed" });
    auditRowOf(judgement, DEFAULT_POLICY, { host: "", policyId: "", at: "", latencyMs: 0 });
  }
}
