import { describe, expect, test } from "vitest";
import { judged } from "../../engine/testing/session.ts";
import { isConsequential } from "../kinds.ts";
import { ENTRIES } from "./table.ts";

describe.each(ENTRIES().map((entry) => [entry.on.slice(0, 60), entry]))("%s", (_on, { catches = [], spares = [] }) => {
  test("stops what it must catch and lets through what it must spare", () => {
    expect(catches.length + spares.length).toBeGreaterThan(0);
    const stops = (line) => {
      const { effects, unreadable } = judged(line).analysis;
      expect(unreadable, line).toBeUndefined();
      return effects.some(({ kind, own }) => isConsequential(kind) && !own);
    };
    expect(catches.filter((line) => !stops(line))).toEqual([]);
    expect(spares.filter(stops)).toEqual([]);
  });
});
