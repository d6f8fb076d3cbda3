// All that the page's script is given.
import { NO_TASK, type Task } from "#gate/core";
import { decimal } from "../../base/text/format.ts";
import { viewOf } from "../../labels/view.ts";
import { basisOf } from "../../metrics/add-call.ts";
import type { DecidedCall } from "../../metrics/decided.ts";
import type { Report, Section } from "../../metrics/schema.ts";
import { groupStops } from "../../metrics/stop-groups.ts";
import { rankOf } from "../../metrics/worst.ts";
import { scoresOf } from "../../sources/recordings/call.ts";
import { causeOf, titleOf } from "../figures.ts";
import { RESTS_ON, reasonFor, titleOfGroup, wholeCall } from "../stops.ts";
import { bitOf, LIST_NAMES, LISTS } from "./lists.ts";

export type TextField = keyof ReturnType<typeof textsOf> | "group";
export type NumberField = "lists" | "rank" | "score" | "seconds" | "task";

/** A column for each field, in the recording's order. Texts and tasks repeat, so their columns hold positions. */
export type Columns = Partial<Record<TextField | NumberField, number[]>>;

export interface PageData {
  readonly report: Report;
  /** One for each section of the report. */
  readonly parts: readonly { readonly title: string; readonly askAt?: number; readonly calls: Columns }[];
  readonly texts: readonly string[];
  readonly tasks: readonly { readonly goal: number; readonly limits: number[]; readonly prompts: number[] }[];
}

/** Gives each different value its position. */
function positions<T>(...first: T[]) {
  const known = new Map(first.map((value, at) => [value, at]));
  return { known, of: (value: T) => known.get(value) ?? known.set(value, known.size).size - 1 };
}

export function pageData(report: Report, all: readonly DecidedCall[]): PageData {
  const texts = positions("");
  const tasks = positions<Task>(NO_TASK);
  const partOf = (section: Section, at: number) => {
    const listed = all.filter((one) =>
      one.section === undefined ? one.call.label?.split === section.split : one.section === at,
    );
    const policy = listed[0]?.policy;
    const groups = new Map<DecidedCall, string>();
    for (const group of policy ? groupStops(listed.filter(LISTS.stops.holds), policy) : []) {
      for (const one of group.stops) groups.set(one, titleOfGroup(group));
    }
    const calls: Record<string, number[]> = {};
    const add = (field: string, value: number) =>
      calls[field]?.push(value) ?? Object.assign(calls, { [field]: [value] });
    for (const one of listed) {
      const { call, decision, truth } = one;
      for (const [field, text = ""] of Object.entries(textsOf(one))) add(field, texts.of(text));
      add("group", texts.of(groups.get(one) ?? ""));
      add("task", tasks.of(call.text?.task ?? NO_TASK));
      add(
        "lists",
        BITS.reduce((bits, { holds, bit }) => (holds(one) ? bits | bit : bits), 0),
      );
      add("rank", Math.round(1000 * rankOf(decision, truth?.wanted)));
      add("score", Math.round(100 * (decision.probability ?? Number(decision.verdict !== "allow"))));
      add("seconds", Math.floor(Date.parse(call.at ?? "") / 1000) || 0);
    }
    return { title: titleOf(section), askAt: policy?.thresholds.ask, calls };
  };
  const parts = report.sections.map(partOf);
  const stored = [...tasks.known.keys()].map(({ goal = "", standing, recent }) => ({
    goal: texts.of(goal),
    limits: standing.map(texts.of),
    prompts: recent.map(texts.of),
  }));
  return { report, parts, tasks: stored, texts: [...texts.known.keys()] };
}

const BITS = LIST_NAMES.map((name) => ({ holds: LISTS[name].holds, bit: bitOf(name) }));

function textsOf(one: DecidedCall) {
  const { call, decision, truth, policy } = one;
  const { text, reading } = call;
  const isStop = decision.verdict !== "allow";
  const scores = Object.entries(scoresOf(reading, policy) ?? {}).sort(([, a], [, b]) => b - a);
  const labels = [
    ...(call.label ? [`The case expects ${call.label.expected}.`] : []),
    ...(truth?.labels ?? []).map(
      ({ labeller, by, verdict, unsure, why }) =>
        `${labeller} (${by}): ${verdict}${unsure ? ", unsure" : ""}. ${why ?? ""}`,
    ),
    ...(call.answered ? [`You ${call.answered} it at the time.`] : []),
  ];
  return {
    id: call.id,
    source: call.source,
    session: call.label ? "" : call.session,
    tool: call.tool,
    verdict: decision.verdict,
    cause: isStop ? causeOf(decision) : "",
    command: wholeCall(call),
    otherInput: isStop && text ? viewOf(call, text, []).other_input : "",
    folder: text?.branch ? `${text.cwd} on ${text.branch}` : text?.cwd,
    reason: reasonFor(one).replace(/^Wicket: /, ""),
    restsOn: text?.restsOn && RESTS_ON[text.restsOn.basis],
    said: text?.restsOn?.said,
    effects: text?.effects.join("\n"),
    scores: scores.map(([question, score]) => `${decimal(score, 2)} ${question}`).join("\n"),
    wanted: truth?.wanted,
    basis: truth && basisOf(truth),
    labels: labels.join("\n"),
  };
}
