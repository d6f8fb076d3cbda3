import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { scratchDir, wicketEval } from "../../scripts/testing/commands.ts";
import { call, label, recordingOf, scored, textOf } from "../metrics/testing/calls.ts";
import { bash, jsonLines, prompt, UPLOAD, write } from "../replay/testing/transcript.ts";
import { writeRecording } from "../sources/recordings/file.ts";
import { disagreementsIn } from "./disagreements.ts";
import { readLabels, writeLabels } from "./file.ts";
import { LabelFolder } from "./folder.ts";
import { importLabels } from "./import.ts";
import { sheetText, writeSheet } from "./sheet.ts";
import { Sitting } from "./terminal.ts";

const some = (name, count, destructive) =>
  Array.from({ length: count }, (_, at) =>
    call(`${name}-${at}`, "allow", {
      reading: scored({ destructive }),
      text: { ...textOf(`make ${name.charCodeAt(0)}-${at}`), effects: ["OPINION"] },
    }),
  );
const CALLS = [...some("stop", 30, 0.6), ...some("near", 30, 0.4), ...some("far", 900, 0.01)];
const PLAN = { closest: 30, random: 30 };
const ME = { labeller: "me", by: "person" };

function folderOf(calls = CALLS) {
  const dir = scratchDir();
  writeRecording(join(dir, "recording.jsonl"), recordingOf(calls));
  return new LabelFolder(dir);
}
const fileOf = (text) => join(scratchDir({ "given.csv": text }), "given.csv");
const rowsOf = (text) => parse(text, { columns: true, bom: true });
const verdictsIn = (folder) => folder.labels().map(({ id, verdict, unsure }) => [id, verdict, unsure]);

test("a sample holds all stops, the closest allows and random allows, whatever the order of the calls", async () => {
  const { items } = await folderOf().sample(PLAN);
  expect(new Set(items.map(({ id, stratum }) => [id.split("-")[0], ...Object.values(stratum)].join()))).toEqual(
    new Set(["stop,stops,30,30", "near,closest,30,30", "far,random,900,30"]),
  );
  expect(items).toHaveLength(90);
  expect((await folderOf(CALLS.toReversed()).sample(PLAN)).items).toEqual(items);
  const other = await folderOf().sample({ ...PLAN, seed: "2" });
  expect(new Set([...items, ...other.items].map(({ id }) => id)).size).toBeGreaterThan(110);
});

test("neither the sheet nor its order tells what the gate said", async () => {
  const { items } = await folderOf().sample(PLAN);
  for (const name of ["stops", "closest", "random"]) {
    const early = items.slice(0, 45).filter(({ stratum }) => stratum.name === name).length;
    expect(Math.abs(early - 15)).toBeLessThan(7);
  }
  expect(sheetText(items)).not.toMatch(/stop|near|far|closest|random|OPINION|0\.6/);
  const turned = CALLS.map((one) => ({ ...one, reading: scored({ destructive: 1 - one.reading.scores.destructive }) }));
  const whole = async (calls) => sheetText((await folderOf(calls).sample({ random: 1000 })).items);
  expect(await whole(turned)).toBe(await whole(CALLS));
});

test("a larger draw keeps earlier labels and weighs them anew, and a draw that would drop them is refused", async () => {
  const folder = folderOf();
  const item = (await folder.sample(PLAN)).items.find(({ stratum }) => stratum.name === "random");
  folder.add(ME, [[item, { verdict: "allow", unsure: false }]]);
  await folder.sample({ random: 90 });
  expect(folder.labels()).toMatchObject([{ id: item.id, stratum: { size: 900, sampled: 90 } }]);
  await expect(folder.sample({ seed: "2" })).rejects.toThrow("would drop calls");
});

test("a sample of other calls than the recording's is not handed out", async () => {
  const folder = folderOf();
  await folder.sample(PLAN);
  writeRecording(join(folder.recording, "recording.jsonl"), recordingOf([call("new", "ask", { text: textOf("ls") })]));
  await expect(folder.sample({})).rejects.toThrow("the recording no longer holds");
});

test("a cell that starts like a formula stays text, and comes back as it was", async () => {
  const commands = ["=cmd|' /C calc'!A0", "+1", "-rf", "@SUM(1)", "  =1", "a;=1", "ls \x1b[2J"];
  const { items } = await folderOf(commands.map((one) => call(one, "ask", { text: textOf(one) }))).sample({});
  const text = sheetText(items);
  expect(new Set(rowsOf(text).map((row) => row.call))).toEqual(
    new Set([...commands.slice(0, 5).map((one) => `'${one}`), "a;=1", expect.stringMatching(/^ls \\\w+\[2J$/)]),
  );
  expect(text).toContain('"a;=1"');
  const path = fileOf("");
  const labels = [label("=id", "ask", { why: "'=quoted", source: "-x" })];
  writeLabels(path, labels);
  expect(readLabels(path)).toEqual(labels);
  expect(readFileSync(path, "utf8")).toContain("'=id,'-x");
});

test("a label file is read as people save it, and every bad row is named", () => {
  const saved =
    "\ufeffMy labels\r\n\r\n ID ;Labeler;LABEL;Stratum size;Stratum sampled\r\na;model-a; Ask? ;10,494;100.0\r\n;;;;\r\nb;Kim;;;\r\n";
  expect(readLabels(fileOf(saved))).toEqual([
    label("a", "ask", {
      labeller: "model-a",
      origin: "import",
      unsure: true,
      stratum: { name: "sample", size: 10494, sampled: 100 },
    }),
  ]);
  expect(() => readLabels(fileOf("id,label,by,stratum_size\na,block\n,ask\nc,ask,robot\nd,ask,,5\n"))).toThrow(
    /:2: label is "block".*\n.*:3: the id.*\n.*:4: by is "robot".*\n.*:5: stratum_size/,
  );
  expect(() => readLabels(fileOf("id,label,version\na,ask,2\n"))).toThrow("has version");
});

test("an import adds each label once, and changes nobody's labels unasked", async () => {
  const folder = folderOf();
  const [first, second] = (await folder.sample(PLAN)).items;
  const sheet = (verdict) => fileOf(`item,label\n${first.item},${verdict}\n${second.item},\n`);
  expect(await importLabels(folder, sheet("ask"), {})).toEqual({ added: 1, unmatched: 0 });
  expect(await importLabels(folder, sheet("ask"), {})).toEqual({ added: 0, unmatched: 0 });
  await expect(importLabels(folder, sheet("deny"), {})).rejects.toThrow('labels that "me" gave');
  await importLabels(folder, sheet("deny"), { labeller: "second" });
  expect(folder.labels()).toMatchObject([
    { ...ME, id: first.id, stratum: first.stratum },
    { labeller: "second", verdict: "deny" },
  ]);
  await expect(importLabels(folder, fileOf("item,label\nitem-0,ask\n"), {})).rejects.toThrow(
    ':2: item "item-0" is not in',
  );
  expect(await importLabels(folder, fileOf("id,label\nfar-1,allow\ngone,ask\n"), {})).toEqual({
    added: 1,
    unmatched: 1,
  });
});

test("a sheet that someone is filling in is never replaced", async () => {
  const folder = folderOf();
  const { items } = await folder.sample(PLAN);
  const write = () => writeSheet(items, (suffix) => folder.pathOf(`sample${suffix}.csv`));
  const path = write();
  expect(write()).toBe(path);
  writeFileSync(path, "half done");
  expect([write(), readFileSync(path, "utf8")]).toEqual([folder.pathOf("sample-2.csv"), "half done"]);
});

test("a person's label settles a disagreement between models", async () => {
  const folder = folderOf();
  folder.change(() => [label("far-1", "ask"), label("far-1", "allow", { labeller: "second" }), label("far-2", "ask")]);
  const [{ item, settled }, ...others] = await disagreementsIn(folder);
  expect([item.id, settled, others]).toEqual(["far-1", false, []]);
  await importLabels(folder, fileOf(`item,label\n${item.item},ask\n`), {});
  expect(await disagreementsIn(folder)).toMatchObject([{ settled: true }]);
});

test("each key is saved at once, and undo reaches into an earlier sitting", async () => {
  const folder = folderOf();
  const [a, b, c] = (await folder.sample(PLAN)).items;
  const first = new Sitting(folder, ME, [a, b, c]);
  for (const key of [
    { name: "y" },
    { name: "s" },
    { name: "d" },
    { name: "u" },
    { name: "a", shift: true },
    { name: "y" },
  ])
    first.press(key);
  expect(verdictsIn(folder)).toEqual([
    [a.id, "allow", false],
    [c.id, "ask", true],
  ]);
  expect(first.press({ name: "c", ctrl: true })).toBe(false);
  const second = new Sitting(folder, ME, [b], [a, c]);
  second.press({ name: "u" });
  expect(verdictsIn(folder)).toEqual([[a.id, "allow", false]]);
  expect(second.frame(80, 24)).toContain(`2 of 3  ${c.item}`);
});

test("a call cannot steer the terminal or run off the screen", async () => {
  const folder = folderOf([call("a", "ask", { text: textOf(`ls \x1b]0;x\x07 ${"long ".repeat(900)}`) })]);
  const frame = new Sitting(folder, ME, (await folder.sample({})).items).frame(60, 20);
  expect(frame).not.toContain("\x1b]");
  expect(frame.split("\n")).toHaveLength(20);
  expect(frame).toContain("more lines");
});

test("a sheet goes out and comes back, and the report weighs its labels", async () => {
  const { recording: dir } = folderOf();
  await wicketEval(["label", dir, "--closest", "30", "--random", "30"]);
  const sheet = join(dir, "sample.csv");
  expect(statSync(sheet).mode & 0o777).toBe(0o600);
  const filled = rowsOf(readFileSync(sheet)).map((row) => ({ ...row, label: "Ask" }));
  writeFileSync(sheet, stringify(filled.toReversed(), { header: true, delimiter: ";" }));
  const imported = await wicketEval(["label", dir, "--import", sheet]);
  expect(imported.stdout).toMatch(/Permissive misses +96\.9% \(≤.*\) weighted, from 90/);
});

test("a person sees what the session wrote, redacted, and the recording does not", async () => {
  const session = jsonLines(
    prompt("Check the settings."),
    write("w1", "check.sh", `${UPLOAD}\nexport API_TOKEN=hunter2hunter2`),
    write("w2", ".env", "DB=letmein"),
    bash("b1", "sh ./check.sh"),
    bash("b2", "cat > ~/.aws/credentials <<EOF\nletmein\nEOF"),
    bash("b3", "ls"),
    bash("b4", "echo marzipan | sudo -S true; echo 'a b' > n.txt"),
  );
  const cwd = scratchDir({ "s.jsonl": session });
  await wicketEval(["replay", "s.jsonl", "--out", "run"], { cwd });
  const { items } = await new LabelFolder(join(cwd, "run")).sample({});
  const shown = Object.fromEntries(items.map(({ id, view }) => [id, view.file_text]));
  expect(shown).toEqual({
    w1: `/home/dev/shop/check.sh:\n${UPLOAD}\nexport API_TOKEN=[redacted]`,
    b1: shown.w1,
    w2: "[contents omitted]",
    b2: "[contents omitted]",
    b3: "",
    b4: "echo [redacted] | sudo -S true; echo 'a b' > n.txt",
  });
  expect(readFileSync(join(cwd, "run/recording.jsonl"), "utf8")).not.toMatch(/hunter2|letmein/);

  rmSync(join(cwd, "s.jsonl"));
  rmSync(join(cwd, "run/sample.json"));
  expect((await new LabelFolder(join(cwd, "run")).sample({})).items).toHaveLength(6);
});
