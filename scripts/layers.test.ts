// The linter keeps the layout. Each of its rules is shown to fire, on a small tree with one import in each file.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchDir } from "./testing/commands.ts";

const LAYERS = {
  gate: ["core", "effects", "session", "providers", "engine", "state", "hosts", "cli", "library"],
  evals: ["base", "sources", "replay", "labels", "metrics", "tuning", "release", "report", "bench", "cli"],
};
const importing = (path) => `import { a } from "${path}";\nexport const b = a;\n`;

/** The files in which the rule finds fault. */
function faulted(rule, files) {
  const config = { ...JSON.parse(readFileSync(join(ROOT, "biome.json"), "utf8")), vcs: undefined };
  const cwd = scratchDir({ ...files, "biome.json": JSON.stringify(config) });
  const biome = join(ROOT, "node_modules/.bin/biome");
  const { stdout } = spawnSync(biome, ["lint", "--reporter=github", "--max-diagnostics=none"], { cwd });
  return [...String(stdout).matchAll(new RegExp(`/${rule},file=([^,]+)`, "g"))]
    .map(([, file]) => relative(cwd, file))
    .sort();
}

test.each(Object.entries(LAYERS))("each folder of %s imports those below it, and none above", (root, layers) => {
  const folders = readdirSync(join(ROOT, root), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(layers.toSorted());
  const pairs = layers.flatMap((from) => layers.filter((to) => to !== from).map((to) => [from, to]));
  const fileOf = ([from, to]) => `${root}/${from}/deep/to-${to}.ts`;
  const files = Object.fromEntries(pairs.map((pair) => [fileOf(pair), importing(`../../${pair[1]}/a.ts`)]));
  const upward = pairs.filter(([from, to]) => layers.indexOf(to) > layers.indexOf(from));
  expect(faulted("noRestrictedImports", files)).toEqual(upward.map(fileOf).sort());
});

test("the harness reaches the gate only through its surface, and the gate never reaches the harness", () => {
  const refused = {
    "evals/base/direct.ts": importing("../../gate/core/a.ts"),
    "evals/base/gate/upward.ts": importing("../../cli/a.ts"),
    "evals/cli/late.ts": 'await import("../../gate/core/a.ts");\n',
    "evals/report/type.ts": 'export type { A } from "../../gate/core/a.ts";\n',
    "gate/cli/harness.ts": importing("../../evals/base/a.ts"),
    "gate/core/surface.ts": importing("#gate/core"),
  };
  const allowed = {
    "evals/base/gate/core.ts": importing("../../../gate/core/a.ts"),
    "evals/report/surface.ts": importing("#gate/core"),
  };
  expect(faulted("noRestrictedImports", { ...refused, ...allowed })).toEqual(Object.keys(refused));
});

test.each(["gate/effects", "evals/metrics"])("a cycle in %s is refused", (folder) => {
  const files = { [`${folder}/a.ts`]: importing("./b.ts"), [`${folder}/b.ts`]: importing("./a.ts") };
  expect(faulted("noImportCycles", { ...files, [`${folder}/c.ts`]: importing("./a.ts") })).toEqual(Object.keys(files));
});

test("the engine imports nothing from Node", () => {
  const files = { "gate/engine/a.ts": importing("node:fs"), "gate/state/a.ts": importing("node:fs") };
  expect(faulted("noNodejsModules", files)).toEqual(["gate/engine/a.ts"]);
});
