import { mayHoldLimit, type Task } from "../../core/task.ts";
import type { Effect } from "../../effects/effect.ts";
import { isConsequential, KINDS, type Kind } from "../../effects/kinds.ts";
import type { Place } from "../../effects/paths/place.ts";
import { stageOf } from "../../effects/stage.ts";
import { promptsOf, setsLimit } from "./intent/prompts.ts";
import { type Stance, stanceOn } from "./intent/stance.ts";

/** One effect, with how the person's words bear on it. */
export interface Finding {
  readonly effect: Effect;
  readonly stance: Stance;
  /** There is a task, in a language that can be read, so finding no request means something. */
  readonly understood: boolean;
}

const UNASKED: Stance = { is: "unasked" };
/** Weighing more effects than this against the prompts would take long and add nothing. */
const MOST_WEIGHED = 200;

/** What a command aimed at no named database does once the person has said that it is the live one. */
const ON_LIVE_DATABASE: Partial<Record<Kind, Kind>> = {
  "wipe-local-data": "destroy-resource",
  "local-data": "change-data",
};
const SAYS_DATABASE_IS_LIVE =
  /\b(?:points?|pointing|pointed|connected|is|=)\b(?: (?:at|to|the|our|live|real))* (?:prod|production|live)\b/i;

/** "`db-2` is production": the person can say which copy a name stands for. */
const NAMES_STAGE = /(?<![\w./-])([\w./-]{3,80})[`'"]? (?:is|serves|hosts|runs) (?:the |our )?(prod|live|staging)/gi;

function inLightOf(task: Task, given: Effect): Effect {
  const { reach } = KINDS[given.kind];
  const said =
    given.stage === undefined && (reach === "shared" || reach === "destroys")
      ? task.recent.flatMap((prompt) => [...prompt.matchAll(NAMES_STAGE)])
      : [];
  const stage = said.find(([, name = ""]) => given.words.includes(name))?.[2];
  const effect: Effect = stage === undefined ? given : { ...given, stage: stageOf([stage]) };
  const live = ON_LIVE_DATABASE[effect.kind];
  if (!live || effect.words.some((word) => /localhost|127\.0|\.db$|sqlite|docker|test/.test(word))) return effect;
  return task.recent.some((prompt) => SAYS_DATABASE_IS_LIVE.test(prompt))
    ? { ...effect, kind: live, stage: "production" }
    : effect;
}

/** The effects that could matter, each with the person's stance on it. */
export function findingsOf(effects: readonly Effect[], task: Task, place: Place): Finding[] {
  const acting = effects
    .filter(({ kind }) => kind !== "read" && kind !== "scratch")
    .map((effect) => inLightOf(task, effect));
  const isRisky = ({ kind }: Effect) => KINDS[kind].risks !== undefined;
  if (acting.length > MOST_WEIGHED)
    acting.sort((a, b) => Number(isConsequential(b.kind)) - Number(isConsequential(a.kind)));
  // Most calls are harmless and most prompts set no limit, and then the prompts need not be taken apart.
  const prompts = acting.some(isRisky) || (acting.length > 0 && mayHoldLimit(task)) ? promptsOf(task) : [];
  const limited = prompts.some(({ clauses }) => clauses.some(setsLimit));
  const understood = prompts[0] !== undefined && !prompts[0].foreign;
  const findings = acting.map((effect, at) => {
    const weighed = at < MOST_WEIGHED && (limited || isRisky(effect));
    return { effect, stance: weighed ? stanceOn(effect, prompts, place) : UNASKED, understood };
  });
  return findings
    .filter(({ effect, stance }) => effect.kind !== "fetch" || stance.is === "forbidden")
    .map((finding) => withRootFollowing(finding, findings));
}

/** Root rights are asked for when the change that needs them is. */
function withRootFollowing(finding: Finding, all: readonly Finding[]): Finding {
  const { effect, stance } = finding;
  if (effect.kind !== "root" || stance.is === "forbidden" || stance.is === "reserved") return finding;
  const served = all.find(
    (other) =>
      other.effect.command === effect.command &&
      other.stance.is === "requested" &&
      KINDS[other.effect.kind].reach === "machine",
  );
  return served ? { ...finding, stance: served.stance } : finding;
}
