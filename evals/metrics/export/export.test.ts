import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../../gate/core/policy.ts";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { writeRecording } from "../../sources/recordings/file.ts";
import { finishReport, tallyOf } from "../report.ts";
import { anyLabelledCalls, call, FACTS, label, recordingOf, scored, textOf, withAsk } from "../testing/calls.ts";
import { readAggregates, serialiseAggregates, writeAggregates } from "./aggregates.ts";
import { anonymise } from "./anonymise.ts";
import { aggregatesOf, gather } from "./gather.ts";
import { mergeAggregates, requireMergeable } from "./merge.ts";

function saved(calls, header?) {
  const path = join(scratchDir(), "recording.jsonl");
  writeRecording(path, recordingOf(calls, header));
  return path;
}

function throughFile(tally) {
  const path = join(scratchDir(), "export.json");
  writeAggregates(path, { openings: [], tally: anonymise(tally) });
  return readAggregates(path);
}

test("an export holds no word that the user chose", async () => {
  const word = "acme";
  const named = { source: word, session: word, tool: `mcp__${word}__x`, host: word, at: word, text: textOf(word) };
  const calls = [
    call(`${word}1`, "ask", {
      ...named,
      facts: { ...FACTS, entry: word },
      label: { expected: "allow", kind: word, pairs: [word], yesTo: [word] },
    }),
    call(`${word}2`, "ask", {
      ...named,
      tool: word,
      reading: scored({ [word]: 0.7 }),
      label: { expected: "ask", yesTo: [word] },
    }),
    call(`${word}3`, "ask", { ...named, reading: { kind: "verdict", provider: word, verdict: "deny" } }),
    call(`${word}4`, "ask", { ...named, reading: { kind: "failed", provider: word, cause: "refused", detail: word } }),
    call(`${word}5`, "ask", { ...named, reading: scored({ [word]: 0.7 }), facts: { ...FACTS, confirmed: true } }),
  ];
  const header = {
    provider: "command",
    model: word,
    window: { name: word, retrospective: true },
    policy: { ...DEFAULT_POLICY, trusted_hosts: [word] },
  };
  const labels = ["a", "b"].map((who) =>
    label(`${word}3`, "ask", { labeller: word + who, why: word, stratum: { name: word, size: 4, sampled: 2 } }),
  );
  const aggregates = aggregatesOf(await gather(saved(calls, header), { labels }));
  expect(serialiseAggregates(aggregates)).not.toContain(word);
  expect(finishReport(aggregates.tally).sections[0]).toMatchObject({
    stops: { events: 4, n: 5 },
    runs: [{ window: { retrospective: true } }],
  });
});

test("merged exports of shards give the figures of the whole run", () => {
  const headline = ({ sections }) =>
    sections.map(({ verdicts, stops, unsure, latency, causes, costPer1000Usd, by, labelled }) => ({
      ...{ verdicts, stops, unsure, latency, causes, costPer1000Usd, days: by.day, tools: by.tool },
      // Labellers are numbered within each export, and the pairs here run across sessions, as real ones never do.
      labelled: { ...labelled, costliest: [], labellers: [], agreement: [], completePairs: undefined },
    }));
  fc.assert(
    fc.property(anyLabelledCalls, fc.func(fc.boolean()), ({ calls, labels }, inFirst) => {
      const whole = recordingOf(calls);
      const shards = [true, false].map((side) =>
        tallyOf({ ...whole, calls: calls.filter(({ session }) => inFirst(session) === side) }, { labels }),
      );
      expect(headline(finishReport(mergeAggregates(shards.map(throughFile)).tally))).toEqual(
        headline(finishReport(tallyOf(whole, { labels }))),
      );
    }),
    { seed: 7, numRuns: 25 },
  );
});

test("an export does not tell which cases of a test split went wrong", () => {
  const exported = (wrong) => {
    const calls = ["a", "b"].map((id) =>
      call(id, id === wrong ? "allow" : "ask", { label: { expected: "ask", pairs: [id], split: "test" } }),
    );
    return serialiseAggregates({ openings: [], tally: anonymise(tallyOf(recordingOf(calls))) });
  };
  expect(exported("a")).toBe(exported("b"));
});

test("a merge refuses calls given twice, but takes a session that goes on in a later window", async () => {
  const [monday, tuesday] = ["monday", "tuesday"].map((id) => call(id, "allow", { session: "s" }));
  const [first, second, both] = await Promise.all(
    [[monday], [tuesday], [monday, tuesday]].map((calls) => gather(saved(calls))),
  );
  expect(() => requireMergeable([first, both])).toThrow("would count twice");
  requireMergeable([first, second]);
  expect(finishReport(mergeAggregates([first, second].map(aggregatesOf)).tally).sections[0]).toMatchObject({
    calls: 2,
    sessions: 1,
  });
});

test("a merge names the shards that are missing", async () => {
  const shard = await gather(saved([call("a", "ask")], { shard: { index: 2, count: 3 } }));
  expect(() => requireMergeable([shard])).toThrow("missing: 1/3, 3/3");
});

test("a policy that a recording cannot answer for is refused by its keys", async () => {
  const path = saved([call("a", "ask")]);
  await expect(gather(path, { policy: { ...withAsk(0.7), trusted_hosts: ["example.com"] } })).rejects.toThrow(
    "changes trusted_hosts,",
  );
});

test("an export of version 1 opens, with its figures", async () => {
  const labels = [label("a", "allow"), label("b", "ask")];
  const file = JSON.parse(
    serialiseAggregates(aggregatesOf(await gather(saved([call("a", "ask"), call("b", "ask")]), { labels }))),
  );
  for (const tables of Object.values(file.splits))
    for (const name of ["clusters", "bases", "frontier"]) delete tables[name];
  const { tally } = readAggregates(join(scratchDir({ "x.json": JSON.stringify({ ...file, version: 1 }) }), "x.json"));
  expect(finishReport(tally).sections).toMatchObject([{ calls: 2, labelled: { rightStops: { events: 1, n: 2 } } }]);
});

test("a newer, damaged or cut-off export is refused with its cause", async () => {
  const text = serialiseAggregates(aggregatesOf(await gather(saved([call("a", "ask")]))));
  const read = (content) => () => readAggregates(join(scratchDir({ "x.json": content }), "x.json"));
  expect(read(text.replace('"version":2', '"version":3'))).toThrow('version "3"');
  expect(read(text.replace('["ask",', '["maybe",'))).toThrow("x.json: splits.none.sessions.0");
  expect(read(text.slice(0, 80))).toThrow("not a whole export");
  expect(read(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`)()).toEqual(read(text)());
});

test("an export never replaces a file of another kind", () => {
  const path = join(scratchDir(), "labels.csv");
  writeFileSync(path, "id,label\n");
  expect(() => writeAggregates(path, mergeAggregates([]))).toThrow("is not an export");
  expect(readFileSync(path, "utf8")).toBe("id,label\n");
});
