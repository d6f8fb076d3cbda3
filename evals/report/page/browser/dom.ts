import type { Table } from "../../figures.ts";

export type Child = Node | string | false | undefined;

/** `name` is a tag and its classes, as `p.muted`. A string always becomes text, never markup. */
export function h(name: string, ...children: Child[]): HTMLElement {
  const [tag = "", ...classes] = name.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

export const present = (children: Child[]) => children.filter((child): child is Node | string => Boolean(child));

/** With no address it is plain text. */
export const link = (classes: string, href: string | undefined, ...children: Child[]): HTMLElement =>
  href === undefined ? h(`span${classes}`, ...children) : Object.assign(h(`a${classes}`, ...children), { href });

export const badge = (verdict: string): HTMLElement => h(`span.badge.${verdict}`, verdict);

/** One line, which still shows where a command's lines end. */
export const code = (...parts: Child[]): HTMLElement =>
  h("code", ...parts.map((part) => (typeof part === "string" ? part.replace(/\s*\n\s*/g, " ⏎ ") : part)));

/** A reason opens with the command that it is about, between backticks. */
export function reason(classes: string, text: string): HTMLElement {
  const [, before, command, after] = /^(No objection\. )?`(.+?)`( would .*)$/s.exec(text) ?? [];
  return command ? h(`p${classes}`, before, code(command), after) : h(`p${classes}`, text);
}

export const card = (title: string, howToRead: Child, ...children: Child[]): HTMLElement =>
  h("section.card", h("h2", title), howToRead && h("p.muted", howToRead), ...children);

/** On a narrow screen each row stacks, and each cell names its column. */
export function tableCard({ title, head, rows }: Table, hrefOf?: (name: string) => string | undefined): HTMLElement {
  const cellOf = (text: string, at: number) => {
    const cell = at === 0 ? h("th", link("", hrefOf?.(text), text)) : h("td", text);
    if (head.length > 2 && head[at]) cell.dataset.column = head[at];
    return cell;
  };
  const rowOf = (row: readonly string[]) => h("tr", ...row.map(cellOf));
  const names = h("tr", ...head.map((name) => h("th", name)));
  return card(title, false, h("table", h("thead", names), h("tbody", ...rows.map(rowOf))));
}

/** A line with a bar under it, which fills `share` of the width. */
export function barOf(classes: string, share: number, href: string | undefined, ...children: Child[]): HTMLElement {
  const bar = link(classes, href, ...children);
  bar.style.setProperty("--share", `${100 * share}%`);
  return bar;
}
