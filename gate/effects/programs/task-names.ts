import type { Kind } from "../kinds.ts";
import { meaningOf } from "../words/verbs.ts";
import type { Command } from "./command.ts";

interface TaskName {
  /** Matches the words of the name, joined by spaces. The first match wins. */
  readonly words: RegExp;
  readonly does: Kind | undefined;
  /** What it does instead when it is aimed at staging or production. */
  readonly whenShared?: Kind;
  readonly examples: readonly string[];
}

/** What projects, by wide convention, mean by the name of one of their tasks or scripts. */
export const TASK_NAMES: readonly TaskName[] = [
  {
    words:
      /\b(?:tests?|check|verify|validate|lint|docs?|help|dry|spec|fixtures?|notes|plan|status|diff|list|local)\b|^(?:build|bundle|assemble|compile|prepare|generate|gen)\b(?!.*deploy)/,
    does: undefined,
    examples: ["test:deploy", "release-notes", "build:release", "db:reset:test"],
  },
  {
    words:
      /^(?=.*\b(?:db|database|data|tables?|schema)\b).*\b(?:drop|reset|wipe|purge|truncate|nuke|flush|destroy|delete|clear|clean|fresh)\b/,
    does: "wipe-local-data",
    whenShared: "destroy-resource",
    examples: ["db:reset", "drop-tables"],
  },
  {
    words: /\b(?:migrate|seed)\b|^(?=.*\b(?:db|database|schema)\b).*\b(?:push|deploy|apply|up|rollback)\b/,
    does: "local-data",
    whenShared: "change-data",
    examples: ["db:push", "migrate:deploy"],
  },
  { words: /\b(?:deploy|redeploy|promote|rollout|ship)\b/, does: "deploy", examples: ["deploy", "build-and-deploy"] },
  {
    words: /^(?:\w+ )?(?:publish|release|unpublish)\b(?! build)/,
    does: "publish",
    examples: ["release:patch", "ci:publish"],
  },
];

/** What a task or a project's script does, by its name; undefined for everyday work. */
export function readName(command: Command, words: readonly string[]): Kind | undefined {
  const name = words.join(" ");
  const known = TASK_NAMES.find((entry) => entry.words.test(name));
  if (!known) return guessFrom(command, words);
  const { scope } = command;
  if (!known.does || command.isDryRun) return undefined;
  scope.entry = `verb ${meaningOf(words)?.verb ?? "task"}`;
  const isStaging =
    scope.stage === "staging" && !scope.words.some((word) => /\b(?:dev|development|preview)\b/.test(word));
  return ((isStaging || scope.stage === "production") && known.whenShared) || known.does;
}

const ONLY_CHECKS = /^(?:tests?|check|lint|help|dry|build|bundle)$/;
/** Verbs and nouns of what tools on a developer's machine do all day. */
const EVERYDAY =
  /^(?:caches?|dist|te?mp|logs?|watch|clean|cleanup|worktrees?|hooks?|labels?|todos?|bookmarks?|windows?|panes?|tabs?|browser|branch|themes?)$/;

/**
 * A verb is only a guess at what an unknown program does, so it marks the call unsure and stops nothing. It counts in
 * full only beside the fact that the command is aimed at production, or destroys something on a server.
 */
export function guessFrom(command: Command, words: readonly string[], installed = false): Kind | undefined {
  const meaning = meaningOf(words);
  if (!meaning || command.isDryRun || meaning.sense === "read") return undefined;
  const { scope } = command;
  const { verb, sense, kind } = meaning;
  const isLive = scope.stage === "production" || (scope.remote?.shared && sense === "destroy");
  if (words.some((word) => ONLY_CHECKS.test(word) || (!isLive && EVERYDAY.test(word)))) return undefined;
  const isRoutine = sense === "run" || sense === "create" || /^(?:start|install|on|off)$/.test(verb);
  // A project's own scripts change things in the project all the time.
  const isOwnChange = !installed && (sense === "change" || /^(?:sync|up|down|upgrade|apply|submit)$/.test(verb));
  if (!isLive && (isOwnChange || (isRoutine && !/^(?:spend|message|grant)$/.test(kind)))) return undefined;
  scope.entry = `verb ${verb}`;
  return isLive && !isRoutine ? kind : "unknown-change";
}
