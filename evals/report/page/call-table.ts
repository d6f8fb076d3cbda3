import type { CallData, Field } from "./call-data.ts";

/**
 * Runs in the browser. Its source is written into the page, so it may use nothing from outside itself.
 * It draws one page of rows at a time, and sets every text as text, never as markup.
 */
export function mountCallTable(root: HTMLElement, { fields, texts, calls }: CallData): void {
  const PAGE = 50;
  const TOP_SCORES = 2;
  const make = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className: string,
    ...children: (Node | string)[]
  ) => {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
  };
  const cell = (call: readonly number[], field: Field) => texts[call[fields.indexOf(field)] ?? -1] ?? "";

  const search = Object.assign(make("input", ""), {
    type: "search",
    placeholder: "Search commands, effects, prompts, ids",
    ariaLabel: "Search",
  });
  const menus = (["verdict", "standing", "cause", "tool", "source"] as const).map((field) => {
    const column = fields.indexOf(field);
    const name = field === "standing" ? "label" : field;
    const options = [...new Set(calls.map((call) => call[column] ?? -1))]
      .filter((position) => texts[position])
      .map((position) => new Option(texts[position], String(position)))
      .sort((a, b) => a.text.localeCompare(b.text));
    return {
      column,
      menu: Object.assign(make("select", "", new Option(`Any ${name}`, ""), ...options), { ariaLabel: name }),
    };
  });
  const [previous, next] = [make("button", "", "Previous"), make("button", "", "Next")];
  const status = Object.assign(make("span", "muted"), { role: "status" });
  const body = make("tbody", "");

  const rowOf = (call: readonly number[]) => {
    const line = (field: Field, className: string) => make("div", className, cell(call, field));
    const scores = cell(call, "scores").split("\n");
    const origin = (["tool", "source", "at", "id"] as const).map((field) => cell(call, field)).filter(Boolean);
    const more = make("details", "muted", make("summary", "", "all scores"), scores.slice(TOP_SCORES).join("\n"));
    return make(
      "tr",
      "",
      make("td", "", line("verdict", `badge ${cell(call, "verdict")}`), line("cause", "muted")),
      make(
        "td",
        "",
        line("summary", "command"),
        line("effects", "effects"),
        line("prompt", "prompt muted"),
        make("div", "muted", origin.join(" · ")),
      ),
      make("td", "", scores.slice(0, TOP_SCORES).join("\n"), scores.length > TOP_SCORES ? more : ""),
      make("td", "", cell(call, "labels")),
    );
  };

  let matching = calls;
  let start = 0;
  const show = (from: number) => {
    start = from;
    const shown = matching.slice(start, start + PAGE);
    body.replaceChildren(...shown.map(rowOf));
    const [first, last, all] = [start + 1, start + shown.length, matching.length].map((n) => n.toLocaleString("en"));
    status.textContent = shown.length > 0 ? `${first}–${last} of ${all}` : "No call matches";
    previous.disabled = start === 0;
    next.disabled = start + PAGE >= matching.length;
  };

  let lowerCase: readonly string[] | undefined;
  const filter = () => {
    lowerCase ??= texts.map((text) => text.toLowerCase());
    const sought = search.value.trim().toLowerCase();
    const hits = lowerCase.map((text) => text.includes(sought));
    // Every call has a score for every question, so a search there would match them all.
    const scoresColumn = fields.indexOf("scores");
    const chosen = menus
      .filter(({ menu }) => menu.value !== "")
      .map(({ column, menu }) => ({ column, position: Number(menu.value) }));
    matching = calls.filter(
      (call) =>
        chosen.every(({ column, position }) => call[column] === position) &&
        call.some((position, column) => hits[position] && column !== scoresColumn),
    );
    show(0);
  };

  const filters = make("div", "controls", search, ...menus.map(({ menu }) => menu));
  filters.oninput = filter;
  previous.onclick = () => show(start - PAGE);
  next.onclick = () => show(start + PAGE);
  const head = make(
    "tr",
    "",
    ...["Verdict", "Call, effects and latest prompt", "Scores", "Labels"].map((name) => make("th", "", name)),
  );
  root.append(
    filters,
    make("div", "controls", previous, next, status),
    make("div", "scroll", make("table", "calls", make("thead", "", head), body)),
  );
  show(0);
}
