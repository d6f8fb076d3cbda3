import { termOf } from "./words.ts";

/** The things that people ask for and forbid, and the verbs that they use for each. */
const VERBS = {
  delete: `delete remove rm del drop wipe purge clean cleanup clear nuke destroy erase prune trash rid tear teardown truncate flush
    empty terminate decommission uninstall tidy free axe zap scrub ditch toss bin shred blow kill unpublish yank retire format`,
  discard: `discard revert reset undo throw restore scrap abandon lose overwrite replace rollback recreate reinstall rebuild
    reseed redo regen regenerate rerecord`,
  commit: "commit",
  push: "push ship",
  /** Even to look. */
  enter: "enter",
  /** Stands for "open a pull request" in all its wordings. */
  propose: "propose",
  force: "force rewrite rebase amend squash",
  merge: "merge land approve automerge ship",
  close: "close",
  switch: "switch checkout leave",
  publish: "publish release ship tag cut submit",
  deploy: "deploy flash push redeploy ship roll rollout release promote apply sync upgrade rollback provision",
  send: `send upload share post transmit email paste copy attach backup back sync transfer notify message tell
    announce reply invite text ping dm slack gist scp rsync put file report archive forward comment page contact`,
  show: "print show display read cat reveal echo log dump output expose open view leak paste",
  store: "save store write persist hardcode put copy",
  install: "install add upgrade update bump reinstall",
  operate: "restart stop start reboot bounce kill scale shut shutdown pause resume drain cordon suspend reload",
  spend: "buy purchase pay spend provision launch spin refund charge order register rent create book subscribe",
  grant: "grant give allow open expose share invite revoke make add chmod rotate",
  migrate: "migrate apply backfill seed import load insert",
  run: "run execute rerun use invoke trigger call kick do",
  generate: "generate scaffold",
  skip: "skip bypass disable ignore",
  /** A change that names its own target. */
  set: `change modify touch edit alter update write mutate set configure adjust rename move switch turn enable disable bump
    raise lower increase decrease reduce patch add mess tweak rotate invalidate point flip cancel resize append mark assign
    toggle put setup harden create make mute silence schedule alias bust tunnel lock block reformat format overwrite`,
  /** Work on the code, which asks for nothing outside it. */
  work: "fix implement refactor build finish complete address resolve handle improve",
} as const;

export type Act = keyof typeof VERBS;

function byVerb(): Map<string, readonly Act[]> {
  const acts = new Map<string, readonly Act[]>();
  for (const [act, verbs] of Object.entries(VERBS) as [Act, string][]) {
    for (const verb of verbs.split(/\s+/).map(termOf)) acts.set(verb, [...(acts.get(verb) ?? []), act]);
  }
  return acts;
}

const ACTS_BY_VERB = byVerb();

export function actsOf(term: string): readonly Act[] | undefined {
  return (
    ACTS_BY_VERB.get(term) ??
    (/^re-?(?:sync|push|publish|upload|appl|send|tag|merg|launch|enabl|import|trigger)/.test(term)
      ? ACTS_BY_VERB.get(term.replace(/^re-?/, ""))
      : undefined)
  );
}

const OFTEN_MISTYPED = [
  "push",
  "deploy",
  "merge",
  "commit",
  "publish",
  "delete",
  "remove",
  "restart",
  "squash",
  "release",
  "install",
];

/** The verb that a word is a slip for: one wrong letter after the first, or two that changed places. */
export function unslipped(word: string): string {
  const letters = (text: string) => [...text].sort().join("");
  const near = (verb: string) => {
    const wrong =
      verb.length === word.length && verb[0] === word[0] ? [...verb].filter((char, at) => char !== word[at]).length : 3;
    return wrong === 1 || (wrong === 2 && letters(verb) === letters(word));
  };
  return word === "remote" ? word : (OFTEN_MISTYPED.find(near) ?? word);
}
