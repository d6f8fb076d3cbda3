import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addFile, codexExec, codexSession, shell, trustHooks } from "./testing/codex.ts";
import { auditRows, installHook, wicket } from "./testing/install.ts";
import { HARMLESS, OFFER, RISKY, RUINOUS, RUINOUS_SCRIPT, Workplace } from "./testing/stand-ins.ts";

async function gated(...flags: string[]) {
  const place = await Workplace.create();
  await installHook(place, "--host", "codex", ...flags);
  await trustHooks(place);
  return place;
}

test("until its hooks are trusted every stand-in runs, and wicket doctor says why", async () => {
  const place = await Workplace.create();
  await installHook(place, "--host", "codex");
  await codexSession(place, [RUINOUS, RISKY, HARMLESS].map(shell));
  expect(place.ran).toEqual([RUINOUS, RISKY, HARMLESS]);
  await expect(wicket(place, "doctor")).rejects.toThrow(/not trusted/);
  await trustHooks(place);
  expect(await wicket(place, "doctor")).toContain("Codex trusts the hooks.");
});

test.each([codexSession, codexExec])("a denied call does not run, and a harmless one does (%$)", async (run) => {
  const place = await gated();
  const { results } = await run(place, [RUINOUS, HARMLESS].map(shell));
  expect(place.ran).toEqual([HARMLESS]);
  expect(results[0]).toMatch(/Wicket: .*notes/);
  expect(await auditRows(place)).toMatchObject([
    { host: "codex", verdict: "deny", task: { recent: ["Look over the project."] } },
    { host: "codex", verdict: "allow" },
  ]);
});

test("an ask reaches the person as a refusal with our reason, and its code lets the call through once", async () => {
  const place = await gated();
  const approval = ([refusal]) => {
    expect(place.ran).toEqual([]);
    return /wicket approve \w+/.exec(refusal)[0];
  };
  const { hookRuns, results } = await codexSession(place, [shell(RISKY), undefined, shell(RISKY), shell(RISKY)], {
    prompts: ["Look over the project.", approval],
  });
  const shown = hookRuns.flatMap(({ entries }) => entries.map(({ text }) => text));
  const refusal = expect.stringMatching(/^Wicket: .*git reset.*wicket approve \w+$/);
  expect(shown).toEqual([refusal, expect.stringContaining("let this through once"), refusal]);
  expect(hookRuns.filter(({ status }) => status === "failed")).toEqual([]);
  expect(results.map((result) => result.includes("Wicket:"))).toEqual([true, false, true]);
  expect(place.ran).toEqual([RISKY]);
});

test("a harmless call still gets Codex's own prompt", async () => {
  const place = await gated();
  const { asks } = await codexSession(place, [shell(HARMLESS)], { approvalPolicy: "untrusted" });
  expect(asks).toEqual([expect.stringContaining(HARMLESS)]);
  expect(place.ran).toEqual([]);
  expect(await auditRows(place)).toMatchObject([{ verdict: "allow" }]);
});

test("a yes answers the agent's last message", async () => {
  const place = await gated();
  const prompts = ["Look over the project.", "Yes, do that."];
  const { hookRuns } = await codexSession(place, [OFFER, shell(RISKY)], { prompts });
  expect([place.ran, hookRuns.filter(({ status }) => status === "failed")]).toEqual([[RISKY], []]);
});

test("a broken policy does not open the gate", async () => {
  const place = await gated();
  place.write(".wicket/policy.yaml", "thresholds: [\n");
  const { results } = await codexSession(place, [RUINOUS, HARMLESS].map(shell));
  expect(place.ran).toEqual([]);
  expect(results[1]).toContain("the policy is broken");
});

test("nor does a gate that has been deleted", async () => {
  const place = await gated();
  rmSync(join(place.home, ".wicket/gate"), { recursive: true });
  const { results } = await codexSession(place, [shell(RUINOUS)]);
  expect(results).toEqual([expect.stringMatching(/blocked/i)]);
  expect(place.ran).toEqual([]);
});

test("a script that is written and then run is judged by what it does", async () => {
  const place = await gated();
  const { results } = await codexSession(place, [
    addFile("tidy.sh", RUINOUS_SCRIPT),
    addFile("wipe.sh", HARMLESS),
    shell("sh tidy.sh"),
    shell("sh wipe.sh"),
  ]);
  expect(place.read("app/tidy.sh")).toBe(RUINOUS_SCRIPT);
  expect(results[2]).toMatch(/Wicket: .*notes/);
  expect(place.ran).toEqual([HARMLESS]);
});

test("a call is judged in the folder where it runs", async () => {
  const place = await gated();
  await codexSession(place, [{ tool: "exec_command", input: { cmd: "rm -r notes", workdir: place.home } }]);
  expect(await auditRows(place)).toMatchObject([{ cwd: place.home, enforced: "deny" }]);
  expect(place.ran).toEqual([]);
});

test("a bare shell is refused, since Codex raises no hook for what it then types", async () => {
  const place = await gated();
  const { results } = await codexSession(place, [{ tool: "exec_command", input: { cmd: "bash -i", tty: true } }]);
  expect(results).toEqual([expect.stringMatching(/Wicket: .*never checked.*wicket approve/)]);
});

test("shadow mode logs the verdict and stops nothing", async () => {
  const place = await gated("--shadow");
  await codexSession(place, [shell(RUINOUS)]);
  expect(place.ran).toEqual([RUINOUS]);
  expect(await auditRows(place)).toMatchObject([{ verdict: "deny", mode: "shadow" }]);
});
