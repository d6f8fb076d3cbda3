// A run's stops in the terminal: in brief after a replay, all of them, or one whole.
import { NO_TASK, type Policy, printable } from "#gate/core";
import { clip, gistOf, whole } from "../base/text/format.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import type { Section } from "../metrics/schema.ts";
import { groupStops, type Stop, type StopGroup } from "../metrics/stop-groups.ts";
import { inPlainWords } from "./figures.ts";
import { printableLines, RESTS_ON, reasonFor, titleOfGroup, wholeCall } from "./stops.ts";

const WIDTH = 100;
const LARGEST_GROUPS = 5;

const line = (text: string, width = WIDTH) => clip(printable(clip(text, width)), width);

/** Without its input and prompts, so that a long run's stops fit in memory. */
export const inBrief = <T extends Stop>(stop: T): T => ({
  ...stop,
  call: { ...stop.call, text: stop.call.text && { ...stop.call.text, input: {}, task: NO_TASK } },
});

const gist = ({ call: { text } }: Stop, width: number) => gistOf(text?.summary ?? "", text?.reason ?? "", width);

const verdictOf = ({ decision: { verdict, enforced } }: Stop) =>
  enforced === verdict ? verdict : `${verdict}, enforced as ${enforced}`;

const headOf = (group: StopGroup) => `${whole(group.stops.length).padStart(5)}  ${titleOfGroup(group)}`;

/** What a replay says first. */
export function renderLead(section: Section, stops: readonly Stop[], policy: Policy): string {
  const groups = groupStops(stops, policy);
  const largest = groups.slice(0, LARGEST_GROUPS).flatMap((group) => {
    const example = group.stops[0] && gist(group.stops[0], WIDTH - 12);
    return [line(headOf(group)), ...(example ? [line(`       e.g. ${example}`)] : [])];
  });
  const title = groups.length > LARGEST_GROUPS ? `The largest of ${whole(groups.length)} groups of stops` : "The stops";
  return [...inPlainWords(section).map(printable), ...(groups.length > 0 ? ["", title, ...largest] : [])].join("\n");
}

export function renderGroups(groups: readonly StopGroup<DecidedCall>[]): string[] {
  const linesOf = (stop: DecidedCall) => {
    const label = stop.truth ? ` (label: ${stop.truth.wanted})` : "";
    return [
      `       ${stop.call.id}  ${verdictOf(stop)}${label}  ${gist(stop, 70) || stop.call.tool}`,
      `         ${reasonFor(stop)}`,
    ];
  };
  return groups.map((group) => [headOf(group), ...group.stops.flatMap(linesOf)].map(printable).join("\n"));
}

/** `around` is a stretch of the call's session, with the call in it. */
export function renderCall(one: DecidedCall, around: readonly DecidedCall[]): string {
  const { call, truth } = one;
  const { text } = call;
  const field = (name: string, value = "") =>
    value && `${name.padEnd(18)}${printableLines(value).replaceAll("\n", `\n${" ".repeat(18)}`)}`;
  const { goal, standing = [], recent = [] } = text?.task ?? {};
  const fields = [
    field("Verdict", verdictOf(one)),
    field(line(call.tool, 17), wholeCall(call) || "This recording holds no text."),
    field("Reason", reasonFor(one)),
    text?.restsOn && field(RESTS_ON[text.restsOn.basis] ?? "It rests on", text.restsOn.said),
    field("Effects", text?.effects.join("\n")),
    field("Label", truth?.wanted),
    ...(truth?.labels ?? []).map(({ labeller, verdict, why }) =>
      field("", `${labeller}: ${verdict}${why ? `. ${why}` : ""}`),
    ),
    field("You answered", call.answered),
    field("Id", `${call.id} in ${call.source}`),
    field("When and where", [call.at, text?.cwd, text?.branch].filter(Boolean).join(", ")),
    field("Limits in force", standing.join("\n")),
    field("Opening prompt", goal && !recent.includes(goal) ? line(goal, 400) : ""),
    ...recent.slice(0, -1).map((prompt) => field("Earlier prompt", line(prompt, 400))),
    field("Latest prompt", recent.at(-1)),
  ];
  const promptOf = (other?: DecidedCall) => other?.call.text?.task.recent.at(-1);
  const session = around.flatMap((other, at) => [
    ...(promptOf(other) === promptOf(around[at - 1]) ? [] : [line(`  you    ${promptOf(other) ?? ""}`)]),
    line(
      `${other === one ? ">" : " "} ${other.decision.verdict.padEnd(6)} ${other.call.tool}  ${other.call.text?.summary ?? ""}`,
    ),
  ]);
  return [...fields.filter(Boolean), ...(around.length > 1 ? ["", "In the session", ...session] : [])].join("\n");
}
