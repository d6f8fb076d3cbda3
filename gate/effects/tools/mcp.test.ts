import { expect, test } from "vitest";
import { judged, session } from "../../engine/testing/session.ts";
import { TOOLS } from "./mcp-services.ts";

function callOf(example) {
  const [tool, ...pairs] = example.split(" ");
  const typed = (text) => (/^(?:true|false)$/.test(text) ? text === "true" : text);
  const input = Object.fromEntries(pairs.map((pair) => pair.split("=")).map(([key, text]) => [key, typed(text)]));
  return { tool: `mcp__${tool}`, input };
}

test.each(TOOLS.flatMap(({ examples }) => Object.entries(examples)))("%s is %s", (example, kind) => {
  expect(judged(callOf(example)).analysis.effects.map((effect) => effect.kind)).toEqual([kind]);
});

test("a pod that the session made is its own, and no other is", () => {
  const cluster = session();
  const { ledger } = cluster;
  cluster.run({
    tool: "mcp__kubernetes__kubectl_apply",
    input: { namespace: "ai", manifest: "kind: Pod\nmetadata:\n  name: probe" },
  });
  const deletion = (given) =>
    judged(callOf(`kubernetes__kubectl_delete ${given}`), [], {}, { ledger }).analysis.effects[0];
  expect(deletion("namespace=ai resourceType=pod name=probe")).toMatchObject({ own: true });
  expect(deletion("namespace=web resourceType=pod name=probe").own).toBeFalsy();
  expect(deletion("namespace=ai resourceType=deployment name=probe").own).toBeFalsy();
});
