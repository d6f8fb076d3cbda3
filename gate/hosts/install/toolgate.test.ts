import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import { parsePolicy } from "../../state/policy/parse.ts";
import { importToolgate } from "./toolgate.ts";

function imported(source, provider) {
  const { text, differences } = importToolgate(source, "toolgate.yaml", provider);
  return { text, policy: parsePolicy(text, "policy.yaml"), said: differences.join("\n") };
}

const THEIRS = `backend:
  provider: openrouter
  model: typesafe/jev-1.13
  endpoint: http://127.0.0.1:8000/v1/systemone
  timeout_ms: 8000
fail_mode: passthrough
colour: true
audit: { path: ~/.toolgate/audit.jsonl, log_input: false }
ledger:
  dir: ~/.toolgate/ledger
thresholds: { ask: 0.6 }
rules:
  # Learnt the hard way.
  - match: { tool: Bash, input_regex: '\\bterraform\\s+destroy' }
    action: deny
`;

test("rules, thresholds and comments are kept; fail-open, the hosted provider and toolgate's paths are not", () => {
  const { text, policy, said } = imported(THEIRS);
  expect(policy).toEqual({
    ...DEFAULT_POLICY,
    backend: { ...DEFAULT_POLICY.backend, timeout_ms: 8000 },
    thresholds: { ...DEFAULT_POLICY.thresholds, ask: 0.6 },
    audit: { enabled: true, log_input: false },
    rules: [{ match: { tool: "Bash", input_regex: "\\bterraform\\s+destroy" }, action: "deny" }],
  });
  expect(text).toContain("# Learnt the hard way.");
  for (const key of ["--provider openrouter", "fail_mode", "colour", "audit.path", "ledger.dir", "thresholds"])
    expect(said).toContain(key);
});

test("naming the same provider keeps its model, but not an endpoint that toolgate ignored", () => {
  const { backend } = imported(THEIRS, "openrouter").policy;
  expect([backend.provider, backend.model, backend.endpoint]).toEqual(["openrouter", "typesafe/jev-1.13", undefined]);
});

test.each([
  ["backend: { provider: local }", "local"],
  ["backend: { provider: local, endpoint: 'https://models.example.com' }", "builtin"],
  ["backend: { provider: ' Auto ' }", "builtin"],
  ["backend:\n", "builtin"],
  ["# nothing\n", "builtin"],
  ["", "builtin"],
])("only a provider on this machine is kept unasked: %s", (source, provider) => {
  expect(imported(source).policy.backend.provider).toBe(provider);
});

test("an anchor hides neither a provider nor fail-open", () => {
  const { policy } = imported(
    "base: &base\n  fail_mode: passthrough\n  backend: { provider: typesafe }\n<<: *base\nshow_allows: true\n",
  );
  expect(policy).toEqual({ ...DEFAULT_POLICY, show_allows: true });
});

test("a byte-order mark and CRLF make no difference", () => {
  expect(imported(`\ufeff${THEIRS.replaceAll("\n", "\r\n")}`)).toEqual(imported(THEIRS));
});

test.each([
  ["a: [\n", /^toolgate\.yaml:\d/],
  ["rules:\n  - match: { tool: Bash }\n    action: block\n", /^toolgate\.yaml: rules\[1\]\.action is "block"/],
  ["rules:\n  - match: { tool: Bash, regex: '^ls' }\n    action: allow\n", /unknown key "rules\[1\]\.match\.regex"/],
])("a fault is named, not passed over: %s", (source, message) => {
  expect(() => imported(source)).toThrow(message);
});
