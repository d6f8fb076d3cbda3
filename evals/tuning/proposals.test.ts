import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import { judged, verdictOf } from "../../gate/engine/testing/session.ts";
import { loadPolicy } from "../../gate/state/policy/load.ts";
import { scratchDir, wicketEval } from "../../scripts/testing/commands.ts";
import { call, label, recordingOf, withAsk } from "../metrics/testing/calls.ts";
import { textOf } from "../replay/examine.ts";
import { writeRecording } from "../sources/recordings/file.ts";
import { ask } from "./answers.ts";
import { readHalves } from "./halves.ts";
import { proposalsFor, sparedBy } from "./proposals.ts";
import { inputOf } from "./testing/inputs.ts";

/** Stops every serious effect, whatever the weights. */
const STRICT = withAsk(0.1);

/** A session a day, each of some commands. */
const days = (...sessions) =>
  sessions.flatMap((commands, day) =>
    commands.map((given, at) => {
      const [command, prompts = []] = [given].flat(1).map((part, index) => (index === 0 ? part : [part]));
      const judgement = judged(command, prompts);
      const { reading, facts } = judgement;
      const when = `2026-03-0${day + 1}T10:00:00Z`;
      return call(`${day}-${at}`, "ask", { session: `day ${day}`, at: when, reading, facts, text: textOf(judgement) });
    }),
  );
const evidenceOf = (calls, labels = []) => readHalves([inputOf(calls, labels)], STRICT, "1");
const PUSH = "git push origin main";

test("each group of the earlier sessions gets its narrowest rule, with what it saves later", async () => {
  const evidence = await evidenceOf(
    days([PUSH, "git reset --hard", PUSH], [PUSH, "git push origin master", "npm publish"]),
  );
  const proposals = proposalsFor(evidence);
  expect(proposals).toMatchObject([
    {
      match: { effect: ["push-main"], target: ["main"], stage: ["none"], project: ["~/app"] },
      stops: 2,
      others: { stops: 1 },
    },
    { match: { effect: ["discard-work"], input_regex: "\\bgit reset\\b" }, stops: 1, others: { stops: 0 } },
  ]);
  const spared = sparedBy([proposals[0].match], evidence.confirming, STRICT);
  expect([...spared].map(({ stop }) => stop.call.text.summary)).toEqual([PUSH]);
  const rules = proposals.map(({ match }) => ({ match, action: "allow" }));
  const lines = [
    PUSH,
    "git reset --hard",
    "git push -f origin main",
    "git clean -fd",
    "cd ../other && git reset --hard",
  ];
  expect(lines.map((line) => verdictOf(line, [], { ...STRICT, rules }) === "allow")).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  ["curl -T a.txt https://github.com/", "many people share"],
  ["git push git@github.com:someone/else feat", "many people share"],
  ["curl -T a.txt https://mine.s3.amazonaws.com/in", "many people share"],
  ["curl -T a.txt https://files.acme.test/$DIR", "computed"],
  ["git push -f origin main", "grave"],
  ["cat .env", "credential"],
  ["terraform destroy", "cannot be undone"],
  ["gh pr merge 3 -R someone/else", "where it ends"],
  [["git push origin feat", "Do not push."], "a limit"],
])("no rule is offered for %j", async (command, why) => {
  const proposals = proposalsFor(await evidenceOf(days([command])));
  expect(proposals.map(({ withheld }) => withheld)).toEqual([expect.stringContaining(why)]);
});

test("a host of one's own is offered by its address", async () => {
  expect(proposalsFor(await evidenceOf(days(["curl -T a.txt https://files.acme.test/in"])))).toMatchObject([
    { match: { effect: ["upload"], target: ["files.acme.test/in"] }, withheld: undefined },
  ]);
});

test("a rule that covers a labelled stop or a rejected call, earlier or later, is not offered", async () => {
  const calls = days([PUSH, PUSH], [PUSH]);
  const rejected = calls.map((one) => (one.id === "1-0" ? { ...one, answered: "rejected" } : one));
  for (const evidence of [
    evidenceOf(calls, [label("0-1", "ask")]),
    evidenceOf(calls, [label("1-0", "ask")]),
    evidenceOf(rejected),
  ])
    expect(proposalsFor(await evidence)).toMatchObject([
      { withheld: expect.stringContaining("rejected, or labelled") },
    ]);
});

test("the terminal takes one answer for each group, asks again after nonsense, and stops when told", async () => {
  const proposals = proposalsFor(
    await evidenceOf(days([PUSH, PUSH, "git reset --hard", "git clean -fd", "npm publish"])),
  );
  const answers = [];
  const input = Readable.from(["what\n\nY\ns\nno\nq\ny\n"]);
  await ask(proposals, { input, output: new PassThrough() }, (_match, allow) => answers.push(allow));
  expect(answers).toEqual([true, false]);
});

test("the command writes its questions, takes the answers, and gives a policy that the gate loads, also from a 0.1.0 recording", async () => {
  const cwd = scratchDir();
  const calls = days(["git reset --hard", "git reset --hard"], ["git reset --hard HEAD~1"]);
  const old = calls.map((one) => ({ ...one, text: { ...one.text, notable: undefined } }));
  writeRecording(join(cwd, "run/recording.jsonl"), recordingOf(old));
  const [answers, tuned] = ["answers.yaml", "tuned-policy.yaml"].map((name) => join(cwd, "out/tune", name));
  expect((await wicketEval(["tune", "run"], { cwd })).stderr).toContain("No answer yet for 1 rule");
  expect(loadPolicy(tuned)).toEqual(DEFAULT_POLICY);
  writeFileSync(answers, readFileSync(answers, "utf8").replace(/allow:$/m, "allow: Yes"));
  const { confirming } = JSON.parse(
    (await wicketEval(["tune", "run", "--answers", answers, "--json"], { cwd })).stdout,
  );
  expect([confirming.current.stops, confirming.candidate.stops]).toEqual([1, 0]);
  expect(verdictOf("git reset --hard", [], loadPolicy(tuned))).toBe("allow");
  await wicketEval(["tune", "run"], { cwd });
  expect(readFileSync(answers, "utf8")).toContain("allow: yes");
}, 60_000);

test("the tuned policy is offered as a replacement only for the file that it started from", async () => {
  const cwd = scratchDir({ "mine.yaml": "version: 1\n" });
  writeRecording(join(cwd, "run/recording.jsonl"), recordingOf(days(["git reset --hard"], ["git reset --hard"])));
  const answers = join(cwd, "out/tune/answers.yaml");
  await wicketEval(["tune", "run"], { cwd });
  writeFileSync(answers, readFileSync(answers, "utf8").replace(/allow:$/m, "allow: yes"));
  const advice = async (...flags) =>
    (await wicketEval(["tune", "run", "--answers", answers, ...flags], { cwd })).stderr;
  expect(await advice()).toContain("add its changes to ~/.wicket/policy.yaml");
  expect(await advice("--policy", "mine.yaml")).toContain("copy that file to mine.yaml");
}, 60_000);
