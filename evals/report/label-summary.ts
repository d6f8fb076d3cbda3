import { printable } from "#gate/core";
import { clip, whole } from "../base/text/format.ts";
import type { Disagreement } from "../labels/disagreements.ts";
import type { Section } from "../metrics/schema.ts";
import { leaningTable } from "./figures.ts";
import { hasRows, labellerTables } from "./tables.ts";
import { renderTable } from "./terminal.ts";

const DISAGREEMENTS_SHOWN = 10;

/** How the gate stands to the labels. No call's verdict is named, so whoever settles a disagreement is still blind. */
export function renderSummary(section: Section, open: readonly Disagreement[]): string {
  const toSettle = {
    title: `To settle: ${whole(open.length)}`,
    head: ["Item", "Labels", "Call"],
    rows: open
      .slice(0, DISAGREEMENTS_SHOWN)
      .map(({ item, labels }) => [
        item.item,
        labels.map(({ labeller, verdict }) => `${labeller} ${verdict}`).join(", "),
        clip(printable(item.view.call), 48),
      ]),
  };
  const tables = [
    { ...leaningTable([section]), title: "The gate against the labels" },
    ...labellerTables(section),
    toSettle,
  ].filter(hasRows);
  return tables.map((table) => `${renderTable(table)}\n`).join("\n");
}
