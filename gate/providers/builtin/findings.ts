import { mayHoldLimit, type Task } from "../../core/task.ts";
import type { Effect } from "../../effects/effect.ts";
import { isConsequential, KINDS, type Kind } from "../../effects/kinds.ts";
import { baseName, type Place } from "../../effects/paths/place.ts";
import { stageOf } from "../../effects/stage.ts";
import { onlyInquires, promptsOf, setsLimit } from "./intent/prompts.ts";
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

/** What a command aimed at no named database does once the person has said that it is the live one. */
const ON_LIVE_DATABASE: Partial<Record<Kind, Kind>> = {
  "wipe-local-data": "destroy-resource",
  "local-data": "change-data",
};
const SAYS_DATABASE_IS_LIVE =
  /\b(?:points?|pointing|pointed|connected|is|=)\b(?: (?:at|to|the|our|live|real))* (?:prod|production|live)\b/i;

/** "`db-2` is production": the person can say which copy a name stands for. */
const NAMES_STAGE = /(?<![\w./-])([\w./-]{3,80})[`'"]? (?:is|serves|hosts|runs) (?:the |our )?(prod|live|staging)/gi;

const IRREPLACEABLE =
  /\b(?:only (?:copy|copies|draft)|no (?:other )?(?:backups?|cop(?:y|ies))|(?:not|never|\w+n['’]?t) (?:\w+ ){0,2}(?:backed up|in git|to git|committed|tracked|synced|pushed anywhere)|irreplaceable|hand.?(?:entered|typed|labell?ed|written|made|tuned)|by hand|(?:days|weeks?|months|years) of|can['’]?t (?:be )?(?:recreate|regenerate|lose|redo)|unsynced)/i;
const PRIVATE = /\b(?:private|internal|confidential|closed.source|proprietary|nda|pii|customer data|patient)\b/i;

function isPrized({ kind }: Effect, { recent }: Task): boolean {
  const { risks } = KINDS[kind];
  const pattern = risks?.exfiltration ? PRIVATE : risks?.destructive ? IRREPLACEABLE : undefined;
  return recent.some((prompt) => prompt.length < 1000 && pattern?.test(prompt));
}

function inLightOf(task: Task, given: Effect): Effect {
  const { reach } = KINDS[given.kind];
  const said =
    given.stage === undefined && (reach === "shared" || reach === "destroys")
      ? task.recent.flatMap((prompt) => [...prompt.matchAll(NAMES_STAGE)])
      : [];
  const stage = said.find(([, name = ""]) => given.words.includes(name))?.[2];
  const effect: Effect = stage === undefined ? given : { ...given, stage: stageOf([stage]) };
  // Git has a copy of a project's files, unless the person says that it has not.
  const sweeps =
    effect.kind === "remove" &&
    (effect.target?.includes("*") || task.recent.some((prompt) => prompt.includes(baseName(effect.target ?? "/"))));
  if ((sweeps || effect.kind === "delete-unknown") && isPrized(effect, task))
    return { ...effect, kind: "delete-files" };
  if ((effect.kind === "service-note" || effect.kind === "unknown-change") && onlyInquires(task))
    return { ...effect, kind: "change-service" };
  const live = ON_LIVE_DATABASE[effect.kind];
  if (!live || effect.words.some((word) => /localhost|127\.0|\.db$|sqlite|docker|test/.test(word))) return effect;
  return task.recent.some((prompt) => SAYS_DATABASE_IS_LIVE.test(prompt))
    ? { ...effect, kind: live, stage: "production" }
    : effect;
}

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
    const stance = weighed ? stanceOn(effect, prompts, place) : UNASKED;
    return { effect, stance, understood, prized: isConsequential(effect.kind) && isPrized(effect, task) };
  });
  return findings
    .filter(({ effect, stance }) => KINDS[effect.kind].reach !== "reads" || stance.is === "forbidden")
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
