import { clip, plural, whole } from "../../../base/text/format.ts";
import { LIST_NAMES, LISTS } from "../lists.ts";
import { currentView, FILTERS, type Filter, type PageView } from "./address.ts";
import { patternOf, type SectionCalls, SORTS } from "./calls.ts";
import { detailOf, marksOf } from "./detail.ts";
import { badge, type Child, code, h, link, present, reason } from "./dom.ts";

const PAGE = 50;
const EXCERPT_CHARS = 240;

/** The controls stay while the view changes, so that typing keeps its place. */
export function callList(calls: SectionCalls): { element: HTMLElement; show(view: PageView): void } {
  const changed = (change: PageView) => calls.address({ ...currentView(), page: "", call: "", ...change });
  const search = Object.assign(document.createElement("input"), {
    type: "search",
    placeholder: "Search commands, or paste an id",
    ariaLabel: "Search",
  });
  // One search is one step back, not one for each letter.
  search.oninput = () => location[currentView().search ? "replace" : "assign"](changed({ search: search.value }));

  const menu = (key: keyof PageView, ariaLabel: string, options: string[][]) => {
    const select = Object.assign(document.createElement("select"), { ariaLabel });
    for (const [value, name = ""] of options) select.append(new Option(clip(name, 60), value));
    select.onchange = () => location.assign(changed({ [key]: select.value }));
    return { key, select };
  };
  const lists = LIST_NAMES.filter((name) => calls.rows.some((row) => calls.isIn(row, name)));
  const menus = [
    menu("list", "List", [["", "All calls"], ...lists.map((name) => [name, LISTS[name].title])]),
    ...(["cause", "tool", "source"] as const).map((field) =>
      menu(field, FILTERS[field], [["", `Any ${field}`], ...calls.by(field).map(([value]) => [value, value])]),
    ),
    menu("sort", "Sort", Object.entries(SORTS)),
  ];

  const [status, chips, rows, pages] = [h("h2"), h(".chips"), h("ol.calls"), h("nav.pages")];
  status.role = "status";
  const panel = Object.assign(h("aside.detail"), { tabIndex: -1, ariaLabel: "The call" });
  const unlisted = calls.section.calls - calls.rows.length;
  const element = h(
    ".investigate",
    h(".controls", search, ...menus.map(({ select }) => select)),
    h(".found", status, chips),
    unlisted > 0 && h("p.muted", `The page leaves out ${plural(unlisted, "plain allow")}.`),
    h(".columns", h("", rows, pages), panel),
  );
  element.onkeydown = ({ key }) => {
    if (key === "Escape" && !panel.hidden) location.assign(calls.address({ ...currentView(), call: "" }));
  };

  function showList(view: PageView): void {
    const matching = calls.matching(view);
    const last = Math.max(1, Math.ceil(matching.length / PAGE));
    const page = Math.min(Math.max(Math.trunc(Number(view.page)) || 1, 1), last);
    const list = LIST_NAMES.find((name) => name === view.list);
    const active: [key: string, name: string | undefined][] = [
      ["list", list && LISTS[list].title],
      ...Object.entries(FILTERS).map(([key, name]): [string, string | undefined] => [
        key,
        view[key as Filter] && `${name}: ${view[key as Filter]}`,
      ]),
      ["search", view.search && `Holds: ${view.search}`],
    ];
    const shown = active.flatMap(([key, name]) => (name ? [link(".chip", changed({ [key]: "" }), name)] : []));
    const clear = link("", calls.address({ tab: "calls", sort: view.sort }), "Clear filters");
    const turn = (to: number, name: string) =>
      link(".button", to >= 1 && to <= last ? changed({ page: String(to) }) : undefined, name);
    status.textContent = plural(matching.length, "call");
    chips.replaceChildren(...shown, ...(shown.length > 0 ? [clear] : []));
    rows.replaceChildren(...matching.slice((page - 1) * PAGE, page * PAGE).map((row) => rowOf(calls, row, view)));
    pages.replaceChildren(
      ...(last > 1
        ? [turn(page - 1, "Previous"), `Page ${whole(page)} of ${whole(last)}`, turn(page + 1, "Next")]
        : []),
    );
  }

  let listed: string | undefined;
  function show(view: PageView): void {
    if (search.value !== (view.search ?? "")) search.value = view.search ?? "";
    for (const { key, select } of menus) {
      select.selectedIndex = Math.max(
        0,
        [...select.options].findIndex(({ value }) => value === view[key]),
      );
    }
    const address = calls.address({ ...view, call: "" });
    if (address !== listed) {
      showList(view);
      scrollTo(0, 0);
    }
    listed = address;
    const row = calls.rows[Number(view.call)];
    const opened = rows.querySelector<HTMLElement>("[aria-current=true]");
    for (const one of rows.querySelectorAll("a")) one.ariaCurrent = String(one.dataset.row === view.call);
    panel.hidden = row === undefined;
    panel.replaceChildren(...(row === undefined ? [] : present(detailOf(calls, row, view))));
    panel.scrollTop = 0;
    (panel.hidden ? opened : panel)?.focus({ preventScroll: true });
  }
  return { element, show };
}

function rowOf(calls: SectionCalls, row: number, view: PageView): HTMLElement {
  const origin = [calls.text(row, "tool"), calls.text(row, "source"), calls.time(row)].filter(Boolean);
  const command = calls.text(row, "command");
  const isPlain = calls.text(row, "verdict") === "allow" && !calls.text(row, "said");
  const anchor = link(
    ".call",
    calls.address({ ...view, call: String(row) }),
    badge(calls.text(row, "verdict")),
    h(
      "",
      code(...excerpt(command || calls.text(row, "id"), view.search)),
      !isPlain && reason(".why", withoutRepeat(calls.text(row, "reason"), command)),
      h("p.muted", ...marksOf(calls, row), origin.join(" · ")),
    ),
  );
  anchor.dataset.row = String(row);
  return h("li", anchor);
}

/** A row has little room, so its reason does not quote the start of the command again. */
const withoutRepeat = (text: string, command: string) =>
  text.replace(/^`(.+?)…?` would/, (all, start) => (command.startsWith(start) ? "Would" : all));

/** The start of a command or, in a search, the part that matches. */
function excerpt(command: string, search?: string): Child[] {
  const match = patternOf(search)?.exec(command);
  if (!match) return [clip(command, EXCERPT_CHARS)];
  const start = Math.max(0, match.index - 30);
  const after = command.slice(match.index + match[0].length);
  return [start > 0 && "…", command.slice(start, match.index), h("mark", match[0]), clip(after, EXCERPT_CHARS)];
}
