import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "../../scripts/testing/commands.ts";
import { readLabels, writeLabels } from "./file.ts";

const censusIn = (text, name = "logs.labels.csv") => {
  const dir = scratchDir({ "logs/ann/s.jsonl": "", [name]: text });
  return readLabels(join(dir, name)).flatMap(({ census, labeller, source }) =>
    census ? [`${labeller} ${source}`] : [],
  );
};

test("a file named after the folder beside it is a census of that folder, unless it says otherwise", () => {
  expect(censusIn("id,labeler,label\na,one,ask\n")).toEqual(["one logs", "one ann"]);
  expect(censusIn("id,label\na,ask\n", "other.labels.csv")).toEqual([]);
  expect(censusIn("id,label,stratum_size,stratum_sampled\na,ask,10,1\n")).toEqual([]);
  expect(censusIn("id,label,version\na,ask,1\n")).toEqual([]);
});

test("a census and a basis are read as typed, and survive being written", () => {
  const dir = scratchDir({
    "in.csv": "id,label,basis,census\n*,allow,,bash; MCP\na,allow,Requested,\n",
    "bad.csv": "id,label\n*,ask\n",
  });
  const labels = readLabels(join(dir, "in.csv"));
  expect(labels).toMatchObject([{ census: ["Bash", "mcp"] }, { basis: "requested" }]);
  writeLabels(join(dir, "out.csv"), labels);
  expect(readLabels(join(dir, "out.csv"))).toEqual(labels);
  expect(() => readLabels(join(dir, "bad.csv"))).toThrow("bad.csv:2: the id * marks a census");
});
