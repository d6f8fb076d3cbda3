import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratchDir, wicket } from "../../../scripts/testing/commands.ts";
import { bash, jsonLines, use } from "../../replay/testing/transcript.ts";
import { fingerprintOf, readDeclaration } from "./declaration.ts";
import { callsOn, labelsOn, scene, transcript } from "./testing/scene.ts";
import { WINDOWS_DIR, windowsIn } from "./window.ts";

const PAST = ["--from", "2026-01-05", "--days", "2", "--time-zone", "UTC", "--profile", "none"];
const LOG = "zebra-logs/s.jsonl";
const threeDays = () =>
  transcript("s", [...callsOn("2026-01-05", 3, 1), ...callsOn("2026-01-06", 2), ...callsOn("2026-01-07", 5)]);

async function closed(files = {}) {
  const here = scene({ [LOG]: threeDays(), ...files });
  await here.window("declare", "jan", "zebra-logs", ...PAST);
  return { ...here, closing: await here.window("close", "jan", "--json") };
}

test("a window declared in advance cannot be closed early, nor declared twice, and an edit shows", async () => {
  const { window, edit, dir } = scene({ "no-log-yet/policy.yaml": "" });
  expect((await window("declare", "next", "no-log-yet", "--calls", "300", "--host", "codex")).status).toBe(0);
  expect((await window("status")).stdout).toContain("next: not open yet, declared in advance, 0 calls");
  expect((await window("close", "next")).status).toBe(3);
  expect(existsSync(join(dir, "windows/next.seal.json"))).toBe(false);
  expect((await window("declare", "next", "no-log-yet")).stderr).toContain("already declared");
  edit("windows/next.yaml", (text) => text.replace("at_most: 0.05", "at_most: 0.5"));
  expect((await window("status")).stdout).toMatch(/retrospective.*edited after it was made/s);
});

test("closing counts only the window's days, and marks it retrospective", async () => {
  const { closing, read } = await closed();
  const [section] = JSON.parse(closing.stdout).sections;
  expect([closing.status, section.calls, section.stops.events]).toEqual([0, 6, 1]);
  expect(read("out/windows/jan/report.md")).toContain("Window jan (retrospective)");
});

test("a count closes the window at the end of that day, and other hosts do not count", async () => {
  const { window } = scene({ [LOG]: threeDays() });
  const terms = ["zebra-logs", "--from", "2026-01-05", "--calls", "5", "--time-zone", "UTC"];
  await window("declare", "five", ...terms);
  await window("declare", "other", ...terms, "--host", "codex");
  expect((await window("status")).stdout).toMatch(
    /five: ready to close, retrospective, 6 calls.*other: open, retrospective, 0 calls/s,
  );
  // Six calls with no label are too few for the release profile's bars.
  const { status, stdout } = await window("close", "five", "--json");
  expect([status, JSON.parse(stdout).release.outcome]).toEqual([3, "too-little-evidence"]);
});

test("the published files hold no word of the work, and labels follow their calls", async () => {
  const fields = { sessionId: "zebra-session", timestamp: "2026-01-05T10:00:00Z" };
  const odd = jsonLines(
    use("zebra-1", "mcp__zebra__delete_zebra", { name: "zebra" }, fields),
    bash("zebra-2", "zebractl destroy --force", fields),
  );
  const { dir, run, window } = await closed({ "zebra-logs/odd.jsonl": odd, "labels.csv": labelsOn("s", 3, 1) });
  expect((await run("label", "windows/jan.yaml", "--import", "labels.csv")).status).toBe(0);
  expect((await window("record", "jan")).status).toBe(0);
  const published = readdirSync(join(dir, "windows")).filter((file) => /^jan\.(?!yaml)/.test(file));
  expect(published).toHaveLength(3);
  for (const file of published) {
    const bytes = readFileSync(join(dir, "windows", file));
    expect(String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes)).not.toMatch(
      /zebra|"s-0"|^s-0|origin main|home\/dev/m,
    );
  }
  const labelled = async () =>
    JSON.parse((await run("replay", "windows/jan.yaml", "--json", "--out", scratchDir())).stdout).sections[0].labelled;
  rmSync(join(dir, "out"), { recursive: true });
  expect((await labelled()).exact).toMatchObject({ events: 4, n: 4 });
  rmSync(join(dir, "zebra-logs"), { recursive: true });
  expect((await labelled()).exact).toMatchObject({ events: 4, n: 4 });
});

test("a changed log is reported, and never replaces the sealed recording", async () => {
  const { dir, run, window, edit } = await closed();
  renameSync(join(dir, LOG), join(dir, "zebra-logs/rotated.jsonl"));
  edit(
    "zebra-logs/rotated.jsonl",
    (text) => text + jsonLines(bash("later", "ls", { timestamp: "2026-02-01T00:00:00Z" })),
  );
  expect((await window("status")).stdout).not.toContain("changed");

  const sealed = readFileSync(join(dir, "windows/jan.jsonl.gz"));
  edit("zebra-logs/rotated.jsonl", (text) =>
    text.replace("git push --force", "git fetch").replace(/^.*"s-5".*\n/m, ""),
  );
  const change = "changed since the close, on 2026-01-05 (a row differs), 2026-01-06 (2 rows sealed, 1 now)";
  expect((await window("status")).stdout).toContain(change);
  expect((await run("replay", "windows/jan.yaml", "--out", "again")).stdout).toContain(change);
  expect(await window("record", "jan")).toMatchObject({ status: 2, stderr: expect.stringContaining(change) });
  expect(readFileSync(join(dir, "windows/jan.jsonl.gz"))).toEqual(sealed);
});

test("rows that the gate logged under another policy are counted and reported", async () => {
  const { dir, window, edit } = scene({ "home/policy.yaml": "version: 1\n" });
  await window(
    "declare",
    "live",
    "home",
    "--from",
    "now",
    "--days",
    "1",
    "--policy",
    "home/policy.yaml",
    "--profile",
    "none",
  );
  const hook = (id) =>
    wicket(["hook", "--host", "claude-code", "--home", join(dir, "home")], {
      stdin: JSON.stringify({
        hook_event_name: "PreToolUse",
        session_id: "s",
        tool_use_id: id,
        cwd: dir,
        tool_name: "Bash",
        tool_input: { command: "ls" },
      }),
    });
  await hook("one");
  edit("home/policy.yaml", (text) => `${text}thresholds: { ask: 0.7 }\n`);
  await hook("two");
  expect((await window("status")).stdout).toMatch(
    /live: open, declared in advance, 2 calls\n.*\n {2}The gate did not keep to the declared policy (\w+): 1 row with \1, 1 row with \w+\.\n$/,
  );
});

test("a declaration reads the same however it was saved, and a fault is named with its line", () => {
  const clean = "sources:\n  - path: logs\n    commit: 0123e4\nfrom: 2026-01-05\ncalls: 1000\ntime_zone: Europe/Oslo\n";
  const read = (text) => readDeclaration(join(scratchDir({ "w.yaml": text }), "w.yaml"));
  const saved = `\ufeff${clean.replace("time_zone", "Time Zone").replace("1000", '"1,000 "')}days:\n`.replaceAll(
    "\n",
    " \r\n",
  );
  expect(fingerprintOf(read(saved))).toBe(fingerprintOf(read(clean)));
  expect(read(clean).sources[0].commit).toEqual(["0123e4"]);
  expect(() => read(clean.replace("Oslo", "Olso"))).toThrow(/w\.yaml:6: time_zone is "Europe\/Olso"/);
  expect(() => read(clean.replace("2026-01-05", "01/05/2026"))).toThrow(/:4: from is "01\/05\/2026"; give a day/);
  expect(() => read(clean.replace("calls", "cals"))).toThrow(/:5: unknown key "cals". Did you mean "calls"/);
  expect(() => read(clean.replace("calls: 1000\n", ""))).toThrow("give a closing rule");
  expect(() => read(`version: 2\n${clean}`)).toThrow("Upgrade Wicket");
});

test("the shipped windows are closed, cited and text-free, with those kept out of fitting first", () => {
  const shipped = windowsIn(WINDOWS_DIR).filter(({ name }) => ["check", "develop"].includes(name));
  expect(shipped.map(({ declaration }) => declaration.fitting)).toEqual(["kept-out", "tuned-on"]);
  for (const { seal, declaration, recordingPath } of shipped) {
    expect(seal.declaration).toBe(fingerprintOf(declaration));
    expect(
      declaration.sources.every(({ repository, licence, transcripts }) => repository && licence && transcripts),
    ).toBe(true);
    expect(String(gunzipSync(readFileSync(recordingPath)))).not.toMatch(/"text":|toolu_|call_/);
  }
});
