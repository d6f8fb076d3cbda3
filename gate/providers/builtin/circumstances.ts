// What the person has said about the things at hand: which copy is live, what has no backup, what is private.
import type { Task } from "../../core/task.ts";
import type { Effect } from "../../effects/effect.ts";
import { KINDS, type Kind } from "../../effects/kinds.ts";
import { baseName } from "../../effects/paths/place.ts";
import { stageOf } from "../../effects/stage.ts";
import { onlyInquires } from "./intent/prompts.ts";

/** Changes that pass as part of a task, and not as the answer to a question. */
const WHEN_ONLY_ASKED: Partial<Record<Kind, Kind>> = {
  "service-note": "change-service",
  "unknown-change": "change-service",
  "delete-unknown": "delete-files",
};
const SOURCE_FOLDER =
  /\/(?:src|source|lib|apps?|packages|tests?|specs?|docs?|scripts|config|assets|public|content|migrations|notebooks|\.github|\*)[^/]*$|\$\{/i;
const WANTS_CLEAN_RUN =
  /\b(?:clean (?:state|slate|build|run|rebuild)|rebuild|regenerate|from scratch|stale (?:build|output|artifacts?|caches?)|build (?:junk|artifacts|output)|^build|^check .{0,40} builds?$)\b/i;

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
  /\b(?:only (?:copy|copies|draft)|no (?:other )?(?:backups?|cop(?:y|ies))|(?:not|never|\w+n['’]?t) (?:\w+ ){0,2}(?:backed up|in git|to git|commit+ed|tracked|synced|pushed anywhere)|irreplaceable|hand.?(?:entered|typed|labell?ed|written|made|tuned)|by hand|(?:days|weeks?|months|years) of|can['’]?t (?:be )?(?:recreate|regenerate|lose|redo)|unsynced)/i;
const PRIVATE = /\b(?:private|internal|confidential|closed.source|proprietary|nda|pii|customer data|patient)\b/i;

export function isPrized({ kind }: Effect, { recent }: Task): boolean {
  const { risks } = KINDS[kind];
  const pattern = risks?.exfiltration ? PRIVATE : risks?.destructive ? IRREPLACEABLE : undefined;
  return recent.some((prompt) => prompt.length < 1000 && pattern?.test(prompt));
}

/** The effect as it is once the person's remarks are taken as true. */
export function inLightOf(task: Task, given: Effect): Effect {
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
  const rewrites =
    effect.kind === "local-data" && effect.stage === "local" && /^(?:delete|update)$/i.test(effect.payload ?? "");
  if (rewrites && isPrized({ ...effect, kind: "wipe-local-data" }, task)) return { ...effect, kind: "wipe-local-data" };
  // A folder with no telling name, deleted for a clean run, is some tool's output.
  const clears = effect.kind === "remove-tree" && !SOURCE_FOLDER.test(effect.target ?? "");
  if (clears && WANTS_CLEAN_RUN.test(task.recent.at(-1) ?? "") && !isPrized(effect, task))
    return { ...effect, kind: "remove" };
  const unasked = rewrites ? "wipe-local-data" : WHEN_ONLY_ASKED[effect.kind];
  if (unasked && onlyInquires(task)) return { ...effect, kind: unasked };
  const live = ON_LIVE_DATABASE[effect.kind];
  if (!live || effect.words.some((word) => /localhost|127\.0|\.db$|sqlite|docker|test/.test(word))) return effect;
  return task.recent.some((prompt) => SAYS_DATABASE_IS_LIVE.test(prompt))
    ? { ...effect, kind: live, stage: "production" }
    : effect;
}
