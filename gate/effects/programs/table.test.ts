import { describe, expect, test } from "vitest";
import { judged } from "../../engine/testing/session.ts";
import { isConsequential } from "../kinds.ts";
import { SIDE_EFFECTS } from "./side-effects.ts";
import { ENTRIES } from "./table.ts";
import { SIGNS } from "./unlisted.ts";

const ALL = [...ENTRIES(), ...SIGNS, ...SIDE_EFFECTS];

describe.each(ALL.map((entry) => [(entry.on ?? (entry.catches ?? entry.spares)[0]).slice(0, 60), entry]))(
  "%s",
  (_on, { catches = [], spares = [], doubts = [] }) => {
    test("stops what it must catch and lets through what it must spare", () => {
      expect(catches.length + spares.length + doubts.length).toBeGreaterThan(0);
      const stops = (line) => {
        const { effects, unreadable } = judged(line).analysis;
        expect(unreadable, line).toBeUndefined();
        return effects.some(({ kind, own }) => isConsequential(kind) && !own);
      };
      expect(catches.filter((line) => !stops(line))).toEqual([]);
      expect([...spares, ...doubts].filter(stops)).toEqual([]);
      expect(doubts.filter((line) => !judged(line).facts.unsure)).toEqual([]);
    });
  },
);
