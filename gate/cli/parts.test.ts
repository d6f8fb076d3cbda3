import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { PARTS } from "../../scripts/gate-parts.ts";
import { built } from "../../scripts/testing/commands.ts";
import { Parts } from "./parts.ts";

const folder = dirname(built("wicket"));
const files = readdirSync(folder).filter((name) => name.endsWith(".cjs") && name !== "wicket.cjs");

test("every part that the build names holds something", () => {
  expect(files).toEqual(expect.arrayContaining(PARTS.map(({ name }) => `${name}.cjs`)));
});

test.each(files)("%s can be the first part to be loaded", (name) => {
  expect(Object.keys(new Parts(folder).load(`./${name}`))).not.toEqual([]);
});
