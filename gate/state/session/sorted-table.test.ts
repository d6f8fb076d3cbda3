import fc from "fast-check";
import { expect, test } from "vitest";
import { SortedTable } from "./sorted-table.ts";

const key = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\t", '"', "\\", "é", "😀"), maxLength: 3 });
const change = fc.tuple(key, fc.option(fc.string(), { nil: undefined }));

test("a table that is saved and opened at any point holds what a map would", () => {
  fc.assert(
    fc.property(fc.array(fc.array(change, { maxLength: 30 })), fc.array(key), (rounds, others) => {
      const map = new Map();
      let table = new SortedTable();
      for (const changes of rounds) {
        for (const [name, value] of changes) {
          map.set(name, value);
          if (value === undefined) table.delete(name);
          else table.set(name, value);
        }
        table = new SortedTable(table.text());
      }
      for (const name of [...map.keys(), ...others]) expect(table.get(name)).toBe(map.get(name));
    }),
  );
});
