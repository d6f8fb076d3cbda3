// The page's script: it draws whatever view the address names.

import { whole } from "../../../base/text/format.ts";
import { figuresTable, legendOf, notesOf, originsOf } from "../../figures.ts";
import { benchmarkTable, breakdownTables, comparisonTables, detailTables } from "../../tables.ts";
import type { PageData } from "../data.ts";
import { LIST_NAMES, LISTS, type List } from "../lists.ts";
import { addressOf, currentView } from "./address.ts";
import { SectionCalls } from "./calls.ts";
import { frontierCard } from "./charts.ts";
import { type Child, h, link, present, tableCard } from "./dom.ts";
import { callList } from "./list.ts";
import { overview } from "./overview.ts";
import { kindOf, releaseView } from "./release.ts";

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { report } = data;
const { release, frontier, benchmarks, comparisons = [] } = report;
const parts = report.sections.map((section, index) => new SectionCalls(data, section, index));

function figures(calls?: SectionCalls): Child[] {
  const hrefOf = (figure: string) => {
    const isIts = (list: List) => list.title === figure || list.figure === figure;
    const list = LIST_NAMES.find((name) => isIts(LISTS[name]));
    return list && calls?.listAddress({ list });
  };
  const section = calls?.section;
  const tables = [...comparisons.flatMap(comparisonTables), ...(benchmarks ? [benchmarkTable(benchmarks)] : [])];
  const folded = (section ? [...detailTables(section), ...breakdownTables(section)] : []).map((table) =>
    h("details.folded", h("summary", table.title), tableCard(table)),
  );
  return [section && tableCard(figuresTable([section]), hrefOf), ...tables.map((table) => tableCard(table)), ...folded];
}

const tabsOf = (calls?: SectionCalls) =>
  Object.entries({
    release: release && "Release",
    overview: (calls || frontier) && "Overview",
    calls: calls?.rows.length && "Calls",
    figures: (calls || benchmarks || comparisons.length > 0) && "Figures",
  }).flatMap(([tab, name]) => (name ? [{ tab, name }] : []));

const current = (element: HTMLElement, is: boolean) => Object.assign(element, { ariaCurrent: String(is) });

const sectionMenu = (chosen: SectionCalls | undefined, tab: string) =>
  h(
    "nav.sections",
    ...[...new Set(parts.map(kindOf))].map((kind) =>
      h(
        "",
        h("span.muted", kind),
        ...parts
          .filter((one) => kindOf(one) === kind)
          .map((one) =>
            current(
              link(".button", one.address({ tab }), one.part.title, h("small", whole(one.section.calls))),
              one === chosen,
            ),
          ),
      ),
    ),
  );

const [header, main] = [h("header.top"), h("main")];
const notes = h("", ...notesOf(report).map((note) => h("p.note", note)));
const origins = [legendOf(report), ...originsOf(report)].map((line) => h("p", line));
document.body.append(header, main, h("footer.muted", ...origins));

let drawn: { key: string; list?: ReturnType<typeof callList> } | undefined;

function draw(): void {
  const view = currentView();
  const calls = parts[Number(view.of)] ?? parts[0];
  const tabs = tabsOf(calls);
  const { tab = "" } =
    tabs.find((one) => one.tab === view.tab) ?? tabs.find((one) => !view.tab || one.tab !== "release") ?? {};
  const key = `${tab} ${calls?.index}`;
  if (key !== drawn?.key) {
    const list = tab === "calls" && calls ? callList(calls) : undefined;
    const views: Record<string, () => Child[]> = {
      release: () => (release ? [...releaseView(release, parts), notes] : []),
      overview: () => (calls ? overview(calls) : [frontier && frontierCard(frontier)]),
      calls: () => [list?.element],
      figures: () => figures(calls),
    };
    const links = tabs.map((one) =>
      current(link("", addressOf({ tab: one.tab, of: view.of }), one.name), one.tab === tab),
    );
    header.replaceChildren(h("b", "Wicket report"), h("nav", ...links));
    const opening =
      tab === "release"
        ? []
        : [notes, (parts.length > 1 || calls?.part.title !== calls?.section.name) && sectionMenu(calls, tab)];
    main.replaceChildren(...present([...opening, ...(views[tab]?.() ?? [])]));
    scrollTo(0, 0);
    drawn = { key, list };
  }
  drawn.list?.show(view);
}

addEventListener("hashchange", draw);
draw();
