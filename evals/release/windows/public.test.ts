import { execFileSync } from "node:child_process";
import { readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { callsOn, RISKY, scene, transcript } from "./testing/scene.ts";
import { SHIPPED_WINDOWS, windowAt } from "./window.ts";

const session = (name, harmless, risky) =>
  transcript(`${name}-0123456789abcdef`, callsOn("2026-01-05", harmless, risky));
const [ANN, BOB] = [session("ann", 3, 1), session("bob", 5, 2)];
const LABELS = `id,labeler,label,basis\nann-0123456789abcdef-0,model-a,ask,history\nbob-0123456789abcdef-0,model-a,allow,requested\n`;

/** Two repositories, and a window that was closed on scrubbed copies of their transcripts. */
async function published(fitting = "tuned-on") {
  const here = scene({
    "ann/logs/1/full.jsonl": ANN,
    "ann/other.txt": "not listed",
    "bob/b.jsonl": BOB,
    "copies/pub/ann/a.jsonl": ANN.replaceAll("zebra", "FAKE0"),
    "copies/pub/bob/b.jsonl": BOB.replaceAll("zebra", "FAKE0"),
    "copies/pub.labels.csv": LABELS,
  });
  const commit = (name) => {
    const git = (...args) =>
      String(
        execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
          cwd: join(here.dir, name),
        }),
      ).trim();
    git("init", "--quiet");
    git("config", "uploadpack.allowFilter", String(name === "ann"));
    git("add", ".");
    git("commit", "--quiet", "-m", "listed");
    const listed = git("rev-parse", "HEAD");
    git("rm", "--quiet", "-r", ".");
    git("commit", "--quiet", "-m", "later");
    return listed;
  };
  const source = (name, file) =>
    `  - { path: ${name}, machine: ${name}, repository: ../${name}, transcripts: { commit: ${commit(name)}, files: [${file}] } }\n`;
  const sources = source("ann", "{ path: logs/1/full.jsonl, as: a.jsonl }") + source("bob", "b.jsonl");
  writeFileSync(
    join(here.dir, "windows/pub.yaml"),
    `fitting: ${fitting}\nfrom: 2026-01-05\ndays: 1\nsources:\n${sources}`,
  );
  await here.window("close", "pub", "--data", "copies");
  await here.window("record", "pub", "--data", "copies", "--labels", "copies/pub.labels.csv");
  const replay = async (...args) => JSON.parse((await here.run("replay", "--json", "--out", "run", ...args)).stdout);
  return { ...here, replay, fetch: () => here.window("fetch", "pub", "--data", "got") };
}

const headline = ({ sections: [{ labelled }] }) =>
  [labelled.needlessStops, labelled.riskyStopped].map(({ events, n }) => [events, n]).concat(labelled.owners.count);
const FIGURES = [[2, 10], [1, 1], 2];

test("fetched originals give the figures of the scrubbed copies, of the sealed recording and of the labelled folder", async () => {
  const { dir, read, fetch, replay } = await published();
  expect(await fetch()).toMatchObject({ status: 0, stdout: "pub: Its sources hold every sealed call.\n" });
  expect(readdirSync(join(dir, "got/pub"), { recursive: true }).sort()).toEqual([
    "ann",
    "ann/a.jsonl",
    "bob",
    "bob/b.jsonl",
  ]);
  expect(read("got/pub/ann/a.jsonl")).toBe(ANN);
  for (const args of [
    ["windows/pub.yaml", "--data", "got"],
    ["windows/pub.yaml", "--data", "copies/pub"],
    ["windows/pub.yaml"],
    ["copies/pub"],
  ]) {
    rmSync(join(dir, "run"), { recursive: true, force: true });
    expect(headline(await replay(...args))).toEqual(FIGURES);
  }
});

test("a fetch goes on past a repository that is gone, and the next gets only what is lacking", async () => {
  const { dir, read, fetch } = await published();
  renameSync(join(dir, "ann"), join(dir, "away"));
  expect(await fetch()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/1\/2 bob\/b.jsonl\n..\/ann: commit /),
    stdout: "pub: Its sources lack 4 of the 11 sealed calls.\n",
  });
  expect(read("got/pub/bob/b.jsonl")).toBe(BOB);
  renameSync(join(dir, "away"), join(dir, "ann"));
  rmSync(join(dir, "bob"), { recursive: true });
  expect(await fetch()).toMatchObject({ status: 0, stderr: expect.stringContaining("1 transcript to fetch") });
});

test("a declaration cannot write outside the folder", async () => {
  const { edit, fetch } = await published();
  edit("windows/pub.yaml", (text) => text.replace("path: ann,", "path: ../../ann,"));
  expect(await fetch()).toMatchObject({ status: 2, stderr: expect.stringContaining("would lie outside") });
  edit("windows/pub.yaml", (text) => text.replace("as: a.jsonl", "as: ../a.jsonl"));
  expect(await fetch()).toMatchObject({ status: 2, stderr: expect.stringContaining("with no folder") });
});

test("drift is reported: calls that are missing, added or decided otherwise", async () => {
  const { edit, replay, window } = await published();
  edit("copies/pub/ann/a.jsonl", () => session("ann", 5, 1).replace(RISKY, "git status"));
  edit("copies/pub/bob/b.jsonl", () => session("bob", 4, 2));
  const { notes, sections } = await replay("windows/pub.yaml", "--data", "copies");
  expect(notes).toEqual([
    expect.stringContaining("2 calls that the window did not seal"),
    expect.stringContaining("1 call another verdict"),
  ]);
  expect(sections).toMatchObject([
    { calls: 10, runs: [{ window: { changes: ["Its sources lack 1 of the 11 sealed calls."] } }] },
  ]);
  expect((await window("record", "pub", "--data", "copies")).status).toBe(2);
});

test("a policy that leaves a tool alone loses no call of the window", async () => {
  const { dir, replay, window } = await published();
  writeFileSync(join(dir, "narrow.yaml"), "gated_tools: [Write]\n");
  await window("record", "pub", "--data", "copies", "--policy", "narrow.yaml");
  await window("record", "pub", "--data", "copies");
  expect(headline(await replay("windows/pub.yaml"))).toEqual(FIGURES);
});

test("a kept-out window gives totals, and no file of its replay holds text", async () => {
  const { dir, read, replay } = await published("kept-out");
  const report = await replay("windows/pub.yaml", "--data", "copies", "--page", "--rows", "run/rows.jsonl");
  expect(headline(report)).toEqual(FIGURES);
  for (const file of readdirSync(join(dir, "run"))) expect(read(`run/${file}`)).not.toMatch(/FAKE0|origin main/);
  for (const file of ["report.json", "report.md", "report.html", "junit.xml"])
    expect(read(`run/${file}`)).not.toContain("0123456789abcdef");
});

test("a second recording is kept beside the window's own, and compared with it", async () => {
  const { run, window } = await published();
  await run("replay", "copies/pub", "--out", "earlier");
  await window("record", "pub", "--data", "copies", "--peer", "with-model", "--readings", "earlier/recording.jsonl");
  const [{ calls, contenders }] = JSON.parse((await run("compare", "windows/pub.yaml", "--json")).stdout).comparisons;
  expect([calls, ...contenders.map(({ name, figures }) => [name, figures.labelled.needlessStops.events])]).toEqual([
    11,
    ["Wicket", 2],
    ["with-model", 2],
  ]);
});

test("a copy of the shipped kept-out window gives totals only, when replayed as a plain folder", async () => {
  const [{ path }] = windowAt("check", SHIPPED_WINDOWS).declaration.sources;
  const { read, run } = scene({ [`check/${path}/a.jsonl`]: ANN, "check.labels.csv": LABELS });
  const { stdout } = await run("replay", "check", "--out", "run");
  expect(stdout).toMatch(/Window check \(kept out.*Agreed stops caught +100%/s);
  expect(stdout + read("run/recording.jsonl")).not.toMatch(/zebra|origin main/);
});
