import { printable } from "#gate/core";
import { renderColumns } from "../base/text/columns.ts";
import { clip, decimal, formatBound, formatRate, plural, whole } from "../base/text/format.ts";
import type { Disagreement } from "../labels/disagreements.ts";
import type { Section } from "../metrics/schema.ts";

const DISAGREEMENTS_SHOWN = 10;

/** How the gate stands to the labels. No call's verdict is named, so whoever settles a disagreement is still blind. */
export function renderSummary({ labelled, answered }: Section, open: readonly Disagreement[]): string {
  const blocks: string[] = [];
  if (labelled) {
    const { labellers, agreement } = labelled;
    const rates = [
      ["Labelled", `${plural(labelled.calls, "call")}, ${whole(labelled.disputed)} disputed`],
      ["Gate the same", formatRate(labelled.exact)],
      ["Gate stricter", formatRate(labelled.stricter)],
      ["Gate looser", formatBound(labelled.looser)],
      ["Risky, allowed", formatBound(labelled.missedStops)],
    ];
    blocks.push(
      renderColumns(rates),
      table(
        ["Labeller", "By", "Same", "Gate stricter", "Gate looser"],
        labellers.map(({ name, by, same, stricter, looser }) => [name, by, ...[same, stricter, looser].map(whole)]),
      ),
      table(
        ["Between", "Calls", "Kappa", "On stop or allow"],
        agreement.map(({ between, n, kappa, stopKappa }) => [
          between.join(" and "),
          whole(n),
          decimal(kappa, 2),
          decimal(stopKappa, 2),
        ]),
      ),
    );
  }
  blocks.push(
    table(
      ["Answered at the time (not blind)", "Gate allows", "Gate stops"],
      Object.entries(answered ?? {}).map(([answer, { allow, ask, deny }]) => [answer, whole(allow), whole(ask + deny)]),
    ),
    table(
      [`To settle: ${whole(open.length)}`, "Labels", "Call"],
      open
        .slice(0, DISAGREEMENTS_SHOWN)
        .map(({ item, labels }) => [
          item.item,
          labels.map(({ labeller, verdict }) => `${labeller} ${verdict}`).join(", "),
          clip(printable(item.view.call), 48),
        ]),
    ),
  );
  return blocks
    .filter(Boolean)
    .map((block) => `${block}\n`)
    .join("\n");
}

const table = (head: readonly string[], rows: readonly string[][]) =>
  rows.length > 0 ? renderColumns([[...head], ...rows]) : "";
