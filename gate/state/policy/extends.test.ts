import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { policyId } from "./id.ts";
import { livePolicy } from "./live.ts";
import { parsePolicy, policyFrom } from "./parse.ts";

const load = (text, files) =>
  policyFrom(text, "policy.yaml", { path: "/me/.wicket/policy.yaml", tilde: "/me", read: (path) => files[path] });
const rule = (effect, action) => `rules: [{ match: { effect: ${effect} }, action: ${action} }]\n`;

test("each file adds to the lists and overrides single values", () => {
  const policy = load(
    `extends: [~/team/a.yaml, b.yaml]\ntrusted_hosts: mine.test\nthresholds: { ask: 0.6 }\n${rule("merge", "allow")}`,
    {
      "/me/team/a.yaml": "extends: ../base.yaml\ntrusted_hosts: team.test\nthresholds: { ask: 0.5, authorized: 0.9 }",
      "/me/.wicket/b.yaml": "extends: /me/base.yaml\nshow_allows: yes",
      "/me/base.yaml": rule("deploy", "deny"),
    },
  );
  expect(policy).toMatchObject({
    extends: ["/me/team/a.yaml", "/me/base.yaml", "/me/.wicket/b.yaml"],
    trusted_hosts: ["team.test", "mine.test"],
    thresholds: { ask: 0.6, authorized: 0.9, deny: 0.85 },
    show_allows: true,
    rules: [{ action: "deny", from: "base.yaml" }, { action: "allow" }],
  });
  expect(policyId(parsePolicy(JSON.stringify({ ...policy, extends: undefined }), "copy"))).toBe(policyId(policy));
});

test("no setting lowers a deny that a shared file states", () => {
  const own =
    "mode: shadow\nfail_mode: passthrough\nunattended: { ask: ask }\ngated_tools: Edit\nthresholds: { deny: 1, questions: { privilege: { deny: 1 } } }";
  const shared =
    "mode: enforce\nfail_mode: deny\nunattended: { ask: deny }\ngated_tools: Bash\nthresholds: { deny: 0.8 }";
  expect(load(`extends: /t.yaml\n${own}`, { "/t.yaml": shared })).toMatchObject({
    mode: "enforce",
    fail_mode: "deny",
    unattended: { ask: "deny" },
    gated_tools: ["Bash", "Edit"],
    thresholds: { deny: 0.8, questions: { privilege: { deny: 0.8 } } },
  });
});

test("another provider does not inherit the shared endpoint", () => {
  const files = { "/t.yaml": "backend: { provider: chat, endpoint: 'https://llm.team.test' }" };
  expect(load("extends: /t.yaml\nbackend: { provider: anthropic }", files).backend.endpoint).toBeUndefined();
});

test.each([
  ["\nextends: gone.yaml", {}, "policy.yaml:2: extends gone.yaml: there is no file /me/.wicket/gone.yaml."],
  [
    "extends: /t.yaml",
    { "/t.yaml": "extends: ~/.wicket/policy.yaml" },
    "/t.yaml:1: extends ~/.wicket/policy.yaml: these files extend each other.",
  ],
  ["extends: /t.yaml", { "/t.yaml": "\nmode: loud" }, '/t.yaml:2: mode is "loud"'],
  ["extends: https://team.test/p.yaml", {}, "nothing is fetched"],
  ["extends: $CLAUDE_PROJECT_DIR/p.yaml", {}, "variables are not read"],
])("%j is refused", (text, files, message) => expect(() => load(text, files)).toThrow(message));

describe("the live policy", () => {
  test("follows a change in an extended file, and its loss", async () => {
    const home = scratchDir({ "policy.yaml": "extends: a.yaml", "a.yaml": "extends: b.yaml", "b.yaml": "" });
    expect((await livePolicy(home)).policy.rules).toEqual([]);
    writeFileSync(join(home, "b.yaml"), rule("merge", "deny"));
    expect((await livePolicy(home)).policy.rules).toMatchObject([{ action: "deny" }]);
    rmSync(join(home, "b.yaml"));
    expect((await livePolicy(home)).fault).toContain("there is no file");
  });

  test.each([
    "extends: team.yaml\nshow_allow: yes",
    "mode: shadow\nextends: team.yaml # ours\nrules: [",
    "extends:\r\n\t- gone.yaml\r\n\t- 'team.yaml'\r\n",
    "extends:\n- broken.yaml\n\n- team.yaml\nshow_allows: yes",
    'extends: [".", "team.yaml"',
    '{ "extends": "team.yaml", "rules": 3 }',
    "extends: broken.yaml",
    "Extends: team.yaml",
    "extends: [policy.yaml, team.yaml]",
    Buffer.from("\ufeffextends: team.yaml", "utf16le"),
  ])("keeps a shared deny behind %j", async (text) => {
    const team = `mode: enforce\n${rule("merge", "deny")}`;
    const home = scratchDir({ "team.yaml": team, "broken.yaml": "extends: team.yaml\nmode: loud" });
    writeFileSync(join(home, "policy.yaml"), text);
    expect(await livePolicy(home)).toMatchObject({
      fault: expect.any(String),
      policy: { mode: "enforce", rules: [{ action: "deny", from: "team.yaml" }] },
    });
  });

  test("keeps the sound rules beside a mistake, and where and what the person lets it store", async () => {
    const rules = "rules:\n- { match: { target: draft }, action: allow }\n- { match: {}, action: ask }";
    const home = scratchDir({
      "team.yaml": `later_key: 1\n${rule("merge", "deny")}`,
      "policy.yaml": `extends: team.yaml\nthresholds: { deny: 1 }\naudit: { log_input: no }\nledger: { dir: state }\n${rules}`,
    });
    expect((await livePolicy(home)).policy).toMatchObject({
      rules: [{ action: "deny" }, { action: "ask", match: { target: ["draft"] } }],
      thresholds: { deny: 0.85 },
      audit: { log_input: false },
      ledger: { dir: "state" },
    });
  });

  test("takes no ~ from HOME, which a project can set", async () => {
    expect((await livePolicy(scratchDir({ "policy.yaml": "extends: ~/t.yaml" }))).fault).toContain(
      "write the whole path",
    );
  });

  test("is broken, and not the default, behind a dangling link or under a near name", async () => {
    const home = scratchDir();
    expect((await livePolicy(home)).fault).toBeUndefined();
    symlinkSync("gone.yaml", join(home, "policy.yaml"));
    expect((await livePolicy(home)).fault).toContain("leads to no file");
    expect((await livePolicy(scratchDir({ "policy.yml": "" }))).fault).toContain("Rename it");
  });
});
