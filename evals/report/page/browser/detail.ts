import { clip } from "../../../base/text/format.ts";
import type { TextField } from "../data.ts";
import type { ListName } from "../lists.ts";
import type { PageView } from "./address.ts";
import type { SectionCalls } from "./calls.ts";
import { badge, barOf, type Child, code, h, link, reason } from "./dom.ts";

const CALLS_AROUND = 5;
const PROMPT_CHARS = 280;

const MARKS: readonly [ListName, string, tone: string][] = [
  ["missedStops", "miss", "deny"],
  ["needlessStops", "needless", "ask"],
  ["rightStops", "deserved", "allow"],
  ["disputed", "disputed", "plain"],
  ["unattended", "enforced as a deny", "plain"],
  ["unsure", "unsure", "plain"],
];

export const marksOf = (calls: SectionCalls, row: number): HTMLElement[] =>
  MARKS.filter(([list]) => calls.isIn(row, list)).map(([, name, tone]) => h(`span.tag.${tone}`, name));

/** One call whole: what it is, why it got its verdict, and the session around it. */
export function detailOf(calls: SectionCalls, row: number, view: PageView): Child[] {
  const text = (field: TextField) => calls.text(row, field);
  const lines = (field: TextField) => text(field).split("\n").filter(Boolean);
  const part = (title: string, children: Child[]) =>
    children.some(Boolean) && h("section", h("h3", title), ...children);
  const { goal, limits, prompts } = calls.task(row);
  const earlier = [...new Set([goal, ...prompts])].filter((prompt) => prompt && prompt !== prompts.at(-1));
  const origin = [text("id"), text("source"), text("folder"), calls.time(row)].filter(Boolean);
  return [
    h(
      "header",
      badge(text("verdict")),
      h("span", h("b", `${text("tool")} `), ...marksOf(calls, row)),
      link(".button", calls.address({ ...view, call: "" }), "Close"),
    ),
    h("pre.command", text("command") || "This recording holds no text."),
    text("otherInput") && h("details", h("summary", "The rest of its input"), h("pre", text("otherInput"))),
    part("Why", [reason(".reason", text("reason"))]),
    part(text("restsOn"), [text("said") && h("blockquote.said", text("said"))]),
    part(
      "Labels",
      lines("labels").map((line) => h("p", line)),
    ),
    part("The session around it", sessionAround(calls, row, view)),
    part("Limits in force", limits.map(promptOf)),
    earlier.length > 0 && h("details", h("summary", "Earlier prompts"), ...earlier.map(promptOf)),
    part(
      "Effects",
      lines("effects").map((line) => reason("", line)),
    ),
    part("Scores, from 0 to 1", lines("scores").map(scoreOf)),
    h("p.muted", origin.join(" · ")),
  ];
}

function promptOf(prompt: string): HTMLElement {
  const start = clip(prompt, PROMPT_CHARS);
  return h("blockquote.prompt", start === prompt ? prompt : h("details", h("summary", h("span", start)), prompt));
}

function scoreOf(line: string): HTMLElement {
  const [score = "", ...question] = line.split(" ");
  return barOf(".bar.plain", Number(score), undefined, h("span", question.join(" ").replaceAll("_", " ")), score);
}

function sessionAround(calls: SectionCalls, row: number, view: PageView): Child[] {
  const session = calls.text(row, "session");
  // A written case is a session of its own.
  const all = session ? calls.rows.filter((other) => calls.text(other, "session") === session) : [row];
  const at = all.indexOf(row);
  const around = all.slice(Math.max(0, at - CALLS_AROUND), at + CALLS_AROUND + 1);
  const prompts = around.map((other) => calls.task(other).prompts.at(-1));
  const steps = around.flatMap((other, index) => {
    const prompt = prompts[index];
    const command = clip(calls.text(other, "command"), 200);
    const step = link(
      ".step",
      calls.address({ ...view, call: String(other) }),
      badge(calls.text(other, "verdict")),
      code(h("span.muted", `${calls.text(other, "tool")} `), command),
    );
    step.ariaCurrent = String(other === row);
    return [prompt && prompt !== prompts[index - 1] && promptOf(prompt), step];
  });
  const rest = link("", calls.listAddress({ session, sort: "oldest" }), "Every call of this session");
  return [...steps, all.length > around.length && h("p", rest)];
}
