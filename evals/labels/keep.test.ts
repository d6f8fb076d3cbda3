import { execFile, execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { scratchDir, wicketEval } from "../../scripts/testing/commands.ts";
import { writeWhole } from "../base/files/draft.ts";
import { ignoreInGit } from "../base/files/ignore.ts";
import { call, recordingOf, textOf } from "../metrics/testing/calls.ts";
import { writeRecording } from "../sources/recordings/file.ts";
import { disagreementsIn } from "./disagreements.ts";
import { LabelFolder } from "./folder.ts";
import { importLabels } from "./import.ts";
import { guardLabelled, refuseToReplaceLabels } from "./keep.ts";

function folderOf(...ids) {
  const dir = scratchDir();
  writeRecording(join(dir, "recording.jsonl"), recordingOf(ids.map((id) => call(id, "ask", { text: textOf(id) }))));
  return new LabelFolder(dir);
}
const add = (folder, text, signature = {}) =>
  importLabels(folder, join(scratchDir({ "given.csv": text }), "given.csv"), signature);
const rowsIn = (folder) => parse(readFileSync(folder.labelsPath), { columns: true });
const inNode = (code) => ["--import", "tsx", "--input-type=module", "-e", code];
const moduleOf = (path) => JSON.stringify(join(import.meta.dirname, path));

test("labellers who save at the same time lose nothing", async () => {
  const folder = folderOf("a");
  const saving = (labeller) => `import { LabelFolder } from ${moduleOf("folder.ts")};
    for (let id = 0; id < 15; id++) new LabelFolder(${JSON.stringify(folder.recording)})
      .add({ labeller: "${labeller}", by: "person" }, [[{ id: "c" + id }, { verdict: "ask", unsure: false }]]);`;
  await Promise.all([..."wxyz"].map((name) => promisify(execFile)(process.execPath, inNode(saving(name)))));
  expect(folder.labels()).toHaveLength(60);
}, 60_000);

test("people's own columns and unlabelled rows survive an import", async () => {
  const folder = folderOf("a", "b", "c");
  writeFileSync(folder.labelsPath, "id,label,Ticket No.\na,ask,'=T-1\nc,,later\n");
  await add(folder, "id;label;Prüfer\nb;deny;Jo\n");
  expect(rowsIn(folder).map((row) => [row.id, row.label, row["Ticket No."], row.Prüfer])).toEqual([
    ["a", "ask", "'=T-1", ""],
    ["b", "deny", "", "Jo"],
    ["c", "", "later", ""],
  ]);
  expect(await add(folder, "id;label;Prüfer\nb;deny;Jo\n")).toMatchObject({ added: 0 });
});

test("a sheet's own columns are kept, and never taken for the label file's", async () => {
  const folder = folderOf("a");
  const [{ item }] = (await folder.sample({})).items;
  await add(folder, `item,label,Source,note\n${item},ask,chat,odd\n`);
  expect(rowsIn(folder)).toMatchObject([{ id: "a", "sheet Source": "chat", note: "odd" }]);
});

test("a name in another case is the same labeller", async () => {
  const folder = folderOf("a");
  await add(folder, "id,label\na,ask\n", { labeller: "Ana" });
  expect(await add(folder, "id,label\na,ask\n", { labeller: "ANA" })).toMatchObject({ added: 0 });
  await add(folder, "id,label\na,allow\n", { labeller: "ana" });
  expect(await disagreementsIn(folder)).toEqual([]);
});

test("a recording is not replaced by one that lacks a call of its sample", async () => {
  const folder = folderOf("a", "b");
  const { items } = await folder.sample({});
  const guard = await guardLabelled(folder.recording);
  guard.see(items[0]);
  expect(guard.requireAll).toThrow(/lacks 1 call of the sample/);
  guard.see(items[1]);
  expect(guard.requireAll).not.toThrow();
});

test("no output replaces labels or a labelled recording", async () => {
  const folder = folderOf("a");
  await add(folder, "id,label\na,ask\n");
  const recording = join(folder.recording, "recording.jsonl");
  const before = readFileSync(recording, "utf8");
  const { stderr } = await wicketEval(["merge", folderOf("b").recording, "--out", folder.recording]);
  expect(stderr).toMatch(/lacks 1 call that you labelled/);
  expect(readFileSync(recording, "utf8")).toBe(before);
  for (const path of [recording, folder.labelsPath]) expect(() => refuseToReplaceLabels(path)).toThrow(/stays/);
}, 120_000);

test("the draft of a killed run is removed by the next", () => {
  const dir = scratchDir();
  const killed = `import { Draft } from ${moduleOf("../base/files/draft.ts")};
    new Draft(${JSON.stringify(join(dir, "a"))}); process.kill(process.pid, "SIGKILL");`;
  spawnSync(process.execPath, inNode(killed));
  expect(readdirSync(dir)).toHaveLength(1);
  writeWhole(join(dir, "b"), "");
  expect(readdirSync(dir)).toEqual(["b"]);
}, 30_000);

test("git sees no output, and still sees a person's own files", () => {
  const repo = scratchDir({ "mine/notes.md": "", "kept/.gitignore": "*.log" });
  const git = (...words) => execFileSync("git", words, { cwd: repo, encoding: "utf8", stdio: "pipe" });
  git("init");
  for (const dir of ["new", "mine", "kept", "mine"]) {
    ignoreInGit(join(repo, dir), ["report.md"]);
    writeFileSync(join(repo, dir, "report.md"), "");
  }
  writeFileSync(join(repo, "kept/a.log"), "");
  expect(git("ls-files", "--others", "--exclude-standard")).toBe("kept/.gitignore\nmine/notes.md\n");
});
