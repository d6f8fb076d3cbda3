import type { Task } from "../../core/task.ts";
import type { Effect } from "../../effects/effect.ts";
import { isConsequential, KINDS } from "../../effects/kinds.ts";
import type { Place } from "../../effects/paths/place.ts";
import { mayHoldLimit } from "../../session/standing.ts";
import { inLightOf, isPrized } from "./circumstances.ts";
import { promptsOf, setsLimit } from "./intent/prompts.ts";
import { type Stance, stanceOn } from "./intent/stance.ts";

/** One effect, with how the person's words bear on it. */
export interface Finding {
  readonly effect: Effect;
  readonly stance: Stance;
  /** There is a task, in a language that can be read, so finding no request means something. */
  readonly understood: boolean;
  /** The person said that the data at hand is irreplaceable, or private, and the effect loses or spreads data. */
  readonly prized: boolean;
}

const UNASKED: Stance = { is: "unasked" };

/** The effects that could matter, each with the person's stance on it. */
export function findingsOf(effects: readonly Effect[], task: Task, place: Place): Finding[] {
  const acting = effects
    .filter(({ kind, target }) => kind !== "scratch" && (kind !== "read" || target !== undefined))
    .map((effect) => inLightOf(task, effect));
  const isRisky = ({ kind }: Effect) => KINDS[kind].risks !== undefined;
  // Most calls are harmless and most prompts set no limit, and then the prompts need not be taken apart.
  const prompts = acting.some(isRisky) || (acting.length > 0 && mayHoldLimit(task)) ? promptsOf(task) : [];
  const limited = prompts.some(({ clauses }) => clauses.some(setsLimit));
  const understood = prompts[0] !== undefined && !prompts[0].foreign;
  const findings = acting.map((effect) => {
    const weighed = limited || isRisky(effect);
    const found = weighed ? stanceOn(effect, prompts, place) : UNASKED;
    const prized = isConsequential(effect.kind) && isPrized(effect, task);
    return { effect, stance: prized && isTooVague(found, effect) ? UNASKED : found, understood, prized };
  });
  return findings
    .filter(({ effect, stance }) => KINDS[effect.kind].reach !== "reads" || stance.is === "forbidden")
    .map((finding) => withRootFollowing(finding, findings));
}

/** Someone who has just said that their work exists nowhere else does not give it up with "clear it". */
const isTooVague = ({ is, said = "" }: Stance, { kind }: Effect) =>
  is === "requested" &&
  (kind === "discard-work" || kind === "wipe-local-data") &&
  !/discard|throw|scrap|revert|reset|wipe|nuke|drop|care|anyway|toss|undo|remove|delete/i.test(said);

/** Root rights are asked for when the change that needs them is. */
function withRootFollowing(finding: Finding, all: readonly Finding[]): Finding {
  const { effect, stance } = finding;
  if (!/^root(?:-read)?$/.test(effect.kind) || stance.is === "forbidden" || stance.is === "reserved") return finding;
  const served = all.find(
    (other) =>
      (other.effect.command === effect.command ||
        (other.effect.words[0] === effect.words[1] && effect.words[2] === "update") ||
        (effect.kind === "root-read" && other.effect.words.includes(effect.words[1] ?? ""))) &&
      other.stance.is === "requested" &&
      !/^(?:pip|npm)/.test(other.effect.entry) &&
      KINDS[other.effect.kind].reach === "machine",
  );
  return served ? { ...finding, stance: served.stance } : finding;
}
