type Part = string | number | boolean;
type Level = Map<Part, Level | number>;

/**
 * Whole-number counts by key. Whole numbers add up the same in any order, and nested maps cross to a worker
 * thread as they are. Put the part with the most values last in the key: it then costs one map entry each.
 */
export interface Counter<Key extends readonly Part[]> {
  readonly root: Level;
  /** Never set: it only carries the key's type. */
  readonly key?: Key;
}

export type Row<Key> = readonly [key: Key, count: number];

export const newCounter = <Key extends readonly Part[]>(): Counter<Key> => ({ root: new Map() });

export function bump<Key extends readonly Part[]>({ root }: Counter<Key>, key: NoInfer<Key>, by = 1): void {
  let level = root;
  let remaining = key.length;
  for (const part of key) {
    const found = level.get(part);
    if (--remaining === 0) level.set(part, (typeof found === "number" ? found : 0) + by);
    else if (typeof found === "object") level = found;
    else {
      const next: Level = new Map();
      level.set(part, next);
      level = next;
    }
  }
}

/** By code unit, so that a report does not depend on the machine's locale. */
export const ascending = (a: Part, b: Part): number => (a < b ? -1 : a > b ? 1 : 0);

/** Sorted by key, so that sums of fractions made from them do not depend on the order of the calls. */
export function rowsOf<Key extends readonly Part[]>({ root }: Counter<Key>): Row<Key>[] {
  const rows: Row<readonly Part[]>[] = [];
  const walk = (level: Level, prefix: readonly Part[]) => {
    for (const part of [...level.keys()].sort(ascending)) {
      const below = level.get(part) ?? 0;
      if (typeof below === "number") rows.push([[...prefix, part], below]);
      else walk(below, [...prefix, part]);
    }
  };
  walk(root, []);
  return rows as Row<Key>[];
}

/** The sum of the rows whose key passes the test. */
export function total<Key>(rows: readonly Row<Key>[], test: (key: Key) => boolean = () => true): number {
  return rows.reduce((sum, [key, count]) => (test(key) ? sum + count : sum), 0);
}

export function groupRows<Key, Name>(rows: readonly Row<Key>[], nameOf: (key: Key) => Name): [Name, Row<Key>[]][] {
  const groups = new Map<Name, Row<Key>[]>();
  for (const row of rows) {
    const name = nameOf(row[0]);
    const group = groups.get(name);
    if (group) group.push(row);
    else groups.set(name, [row]);
  }
  return [...groups];
}
