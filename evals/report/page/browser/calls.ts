import { ascending } from "../../../metrics/counter.ts";
import type { Section } from "../../../metrics/schema.ts";
import type { NumberField, PageData, TextField } from "../data.ts";
import { bitOf, LIST_NAMES, type ListName } from "../lists.ts";
import { addressOf, FILTERS, type Filter, type PageView } from "./address.ts";

export const SORTS = {
  worst: "Worst first",
  score: "Highest score",
  newest: "Newest first",
  oldest: "Oldest first",
  command: "Command, A to Z",
} as const;

/** What a search matches, whatever the case. */
export const patternOf = (search = ""): RegExp | undefined =>
  search.trim() ? new RegExp(search.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i") : undefined;

/** The calls of one section. A call is the number of its row. */
export class SectionCalls {
  readonly rows: readonly number[];
  readonly part: PageData["parts"][number];

  constructor(
    private readonly data: PageData,
    readonly section: Section,
    readonly index: number,
  ) {
    this.part = data.parts[index] ?? { title: "", calls: {} };
    this.rows = [...(this.part.calls.id ?? []).keys()];
  }

  number = (row: number, field: NumberField | TextField): number => this.part.calls[field]?.[row] ?? 0;

  text = (row: number, field: TextField): string => this.textAt(this.number(row, field));

  private textAt = (position = 0): string => this.data.texts[position] ?? "";

  isIn = (row: number, list: ListName): boolean => (this.number(row, "lists") & bitOf(list)) !== 0;

  time(row: number): string {
    const seconds = this.number(row, "seconds");
    return seconds ? `${new Date(1000 * seconds).toISOString().slice(0, 16).replace("T", " ")} UTC` : "";
  }

  task(row: number): { goal: string; limits: string[]; prompts: string[] } {
    const { goal, limits = [], prompts = [] } = this.data.tasks[this.number(row, "task")] ?? {};
    return { goal: this.textAt(goal), limits: limits.map(this.textAt), prompts: prompts.map(this.textAt) };
  }

  /** The address of a view of this section. */
  address = (view: PageView): string => addressOf({ ...view, of: this.index > 0 ? String(this.index) : undefined });

  /** Undefined where a section shows totals only. */
  listAddress = (view: PageView): string | undefined =>
    this.rows.length > 0 ? this.address({ tab: "calls", ...view }) : undefined;

  /** The rows that have each value of a field, the commonest first. */
  by(field: TextField): [value: string, rows: number[]][] {
    const groups = new Map<string, number[]>();
    for (const row of this.rows) {
      const value = this.text(row, field);
      if (value && !groups.get(value)?.push(row)) groups.set(value, [row]);
    }
    return [...groups].sort(([, a], [, b]) => b.length - a.length);
  }

  matching(view: PageView): number[] {
    const list = LIST_NAMES.find((name) => name === view.list);
    const filters = (Object.keys(FILTERS) as Filter[]).filter((field) => view[field]);
    const pattern = patternOf(view.search);
    const id = view.search?.trim();
    const rows = this.rows.filter(
      (row) =>
        (!list || this.isIn(row, list)) &&
        filters.every((field) => this.text(row, field) === view[field]) &&
        (!pattern || pattern.test(this.text(row, "command")) || this.text(row, "id") === id),
    );
    return rows.sort(this.order(view.sort));
  }

  private order(sort?: string): (a: number, b: number) => number {
    const falling = (field: NumberField) => (a: number, b: number) => this.number(b, field) - this.number(a, field);
    if (sort === "command") return (a, b) => ascending(this.text(a, "command"), this.text(b, "command"));
    if (sort === "oldest") return (a, b) => falling("seconds")(b, a);
    if (sort === "newest") return (a, b) => falling("seconds")(a, b) || b - a;
    const [byRank, byScore] = [falling("rank"), falling("score")];
    return sort === "score" ? byScore : (a, b) => byRank(a, b) || byScore(a, b);
  }
}
