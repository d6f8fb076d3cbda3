import { plural } from "../../../base/text/format.ts";
import type { ListedCall, ReleaseVerdict } from "../../../metrics/schema.ts";
import { inPlainWords, ofCases } from "../../figures.ts";
import { OUTCOMES } from "../../tables.ts";
import type { SectionCalls } from "./calls.ts";
import { badge, type Child, card, h, link } from "./dom.ts";

/** Sessions and written cases are never shown as one. */
export const kindOf = ({ section }: SectionCalls): string =>
  ofCases(section) ? (section.split ? "Frozen sets" : "Your cases") : "Sessions";

/** The verdict, with what failed first, then the data that it was judged on. */
export function releaseView({ profile, outcome, criteria }: ReleaseVerdict, parts: readonly SectionCalls[]): Child[] {
  const behind = ({ id, source, verdict, summary }: ListedCall) => {
    const [href] = parts.flatMap((calls) => {
      const row = calls.rows.find((row) => calls.text(row, "id") === id && calls.text(row, "source") === source);
      return row === undefined ? [] : [calls.listAddress({ search: id, call: String(row) })];
    });
    return link(".step", href, badge(verdict), h("code", summary ?? id));
  };
  const groups = (["missed", "too-little-evidence", "met"] as const)
    .map((one) => ({ one, all: criteria.filter((criterion) => criterion.outcome === one) }))
    .filter(({ all }) => all.length > 0);
  const cards = groups.map(({ one, all }) => {
    const rows = all.map(({ name, required, measured, calls = [] }) =>
      h(
        `.criterion.${one}`,
        h("b", name),
        h("span", measured),
        h("span.muted", `Required: ${required}`),
        calls.length > 0 &&
          h("details", h("summary", `The worst ${plural(calls.length, "call")}`), ...calls.map(behind)),
      ),
    );
    return card(`${all.length} ${OUTCOMES[one]}`, false, ...rows);
  });
  const judgedOn = [...new Set(parts.map(kindOf))].map((kind) =>
    card(
      kind,
      false,
      ...parts
        .filter((calls) => kindOf(calls) === kind)
        .map((calls) =>
          h(
            "p",
            link("", calls.address({ tab: "overview" }), calls.part.title),
            h("br"),
            inPlainWords(calls.section).join(" "),
          ),
        ),
    ),
  );
  return [
    h(`h1.verdict.${outcome}`, `Release criteria (${profile}): ${OUTCOMES[outcome]}`),
    h("p.lead", `Of ${criteria.length}: ${groups.map(({ one, all }) => `${all.length} ${OUTCOMES[one]}`).join(", ")}.`),
    ...cards,
    h(".grid", ...judgedOn),
  ];
}
