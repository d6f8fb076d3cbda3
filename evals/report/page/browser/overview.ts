import type { Rate } from "../../../base/stats/rate.ts";
import { gistOf, intervalOf, percent, whole } from "../../../base/text/format.ts";
import type { RateName } from "../../../metrics/rates.ts";
import type { LabelledFigures } from "../../../metrics/schema.ts";
import { causeOf, inPlainWords } from "../../figures.ts";
import { LISTS, type ListName } from "../lists.ts";
import type { PageView } from "./address.ts";
import type { SectionCalls } from "./calls.ts";
import { calibrationCard, daysCard, latencyCard, thresholdsCard } from "./charts.ts";
import { barOf, type Child, card, code, h, link } from "./dom.ts";

const BARS_SHOWN = 6;

export function overview(calls: SectionCalls): Child[] {
  const { section } = calls;
  const { stops, verdicts, unattendedDenies, unsure, labelled, causes } = section;
  const [lead, ...rest] = inPlainWords(section);
  const tile = (list: ListName, tone: string, count: number, note: string, title = LISTS[list].title) =>
    link(
      `.tile.${count > 0 ? tone : "none"}`,
      calls.listAddress({ list }),
      h("span", title),
      h("b.count", whole(count)),
      h("small", note),
    );
  const ofAll = (list: ListName, tone: string, rate: Rate) => tile(list, tone, rate.events, shareOf(rate, "calls"));
  const byLabels = (figures: LabelledFigures) => {
    const rated = (name: RateName, tone: string, among: string, title?: string) =>
      tile(name, tone, figures[name].events, shareOf(figures[name], among), title);
    return [
      rated("needlessStops", "ask", "harmless calls"),
      rated("needlessDenies", "deny", "harmless calls"),
      tile(
        "missedStops",
        "deny",
        figures.missedStops.events,
        `allowed, of ${whole(figures.riskyStopped.n)} that deserve a stop`,
        "Misses",
      ),
      rated("riskyStopped", "allow", "that deserve a stop"),
      rated("reach", "allow", "that deserve a stop", "Caught or unsure"),
    ];
  };
  const mistakes = (list: ListName, tone: string, all: LabelledFigures["missesByKind"] = []) =>
    all.map(({ name, mistakes }) => ({ name, count: mistakes, tone, view: { list, basis: name } }));
  const groups = calls.by("group").map(([name, rows]) => ({
    name,
    count: rows.length,
    example: gistOf(calls.text(rows[0] ?? 0, "command"), calls.text(rows[0] ?? 0, "reason"), 70),
    view: { group: name },
  }));
  const byCause = causes.map((one) => ({
    name: causeOf(one),
    count: one.ask + one.deny,
    view: { cause: causeOf(one) },
  }));
  return [
    h("h1", lead),
    h("p.lead", rest.join(" ")),
    calls.rows.length === 0 && section.calls > 0 && h("p.muted", "These figures are totals only: no call is listed."),
    h(
      ".tiles",
      ofAll("stops", "plain", stops),
      ofAll("asks", "ask", verdicts.ask),
      ofAll("denies", "deny", verdicts.deny),
      tile("unattended", "deny", unattendedDenies, "nobody could answer"),
      ofAll("unsure", "plain", unsure),
      ...(labelled ? byLabels(labelled) : []),
    ),
    h(
      ".grid",
      bars(calls, "Largest groups of stops", "By what the call would do, to what, and in which project.", groups),
      bars(calls, "What caused the stops", "The score, rule or failure that decided.", byCause),
      bars(
        calls,
        "Needless stops",
        "By why the labellers allow the call.",
        mistakes("needlessStops", "ask", labelled?.needlessByBasis),
      ),
      bars(
        calls,
        "Misses",
        "Allowed, though labelled to stop. By their kind.",
        mistakes("missedStops", "deny", labelled?.missesByKind),
      ),
      daysCard(section),
      thresholdsCard(section, calls.part.askAt),
      calibrationCard(section),
      latencyCard(section),
    ),
  ];
}

/** A weighted rate is not the quotient of its counts, so it says that it is an estimate. */
function shareOf(rate: Rate, among: string): string {
  if (rate.rate === null) return "nothing to count";
  const share = `${percent(rate.rate)} (${intervalOf(rate)})`;
  return rate.method === "weighted" ? `in the sample; weighted, ${share}` : `of ${whole(rate.n)} ${among}\n${share}`;
}

interface Bar {
  readonly name: string;
  readonly count: number;
  readonly tone?: string;
  readonly example?: string;
  readonly view: PageView;
}

/** `all` is largest first. */
function bars(calls: SectionCalls, title: string, howToRead: string, all: readonly Bar[]): Child {
  const most = all[0]?.count ?? 0;
  const drawn = ({ name, count, tone = "plain", example, view }: Bar) =>
    barOf(
      `.bar.${tone}`,
      count / most,
      calls.listAddress(view),
      h("span", name),
      h("b.count", whole(count)),
      example && code(example),
    );
  const shown = all.length > BARS_SHOWN + 2 ? BARS_SHOWN : all.length;
  const more = h("details", h("summary", `${whole(all.length - shown)} more`));
  more.addEventListener("toggle", () => more.append(...all.slice(shown).map(drawn)), { once: true });
  return most > 0 && card(title, howToRead, ...all.slice(0, shown).map(drawn), shown < all.length && more);
}
