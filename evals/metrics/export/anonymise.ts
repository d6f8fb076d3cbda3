import { canonicalTool, LABELS, PROVIDERS, QUESTIONS, WANTS_STOP } from "#gate/core";
import { AUDIT_HOSTS } from "#gate/hosts";
import { hashed } from "../../base/text/hashed.ts";
import { ascending, bump, groupRows, type Row, rowsOf } from "../counter.ts";
import type { Origin } from "../schema.ts";
import {
  ANY_RISK,
  NOTABLE_RISK,
  newTally,
  SPLITS,
  TABLE_NAMES,
  type TableKeys,
  type Tables,
  type Tally,
} from "../tally.ts";

// Only words of Wicket's own get through. Anything that a user could have named is dropped or replaced.
const TOOLS =
  /^(?:Bash|Monitor|PowerShell|Write|Edit|MultiEdit|NotebookEdit|Read|Glob|Grep|WebFetch|WebSearch|apply_patch|exec|exec_command|shell|shell_command)$/;
const BASES = new Set([
  ...["harmless", "own", "requested", "assented", "plan", "precedent", "unlisted", "not given"],
  ...["agent-config", "database", "default-branch", "deploy", "history", "limit", "lost-work", "merge", "message"],
  ...["money", "publish", "secret", "shared-system", "system"],
]);
const DAY = /^\d{4}-\d\d-\d\d$/;
const KNOWN_PROVIDERS: readonly string[] = [...PROVIDERS, "recorded", "command"];
const KNOWN_QUESTIONS: readonly string[] = [...QUESTIONS, WANTS_STOP, ...LABELS, ANY_RISK, NOTABLE_RISK];
/** Their model is named by whoever runs it. */
const SELF_NAMED = /^(?:local|chat|recorded|command)$/;
const OTHER = "other";

export function anonymousTool(name: string): string {
  const canonical = canonicalTool(name);
  return [name, canonical].find((one) => TOOLS.test(one)) ?? (canonical.startsWith("mcp__") ? "mcp" : OTHER);
}
export const anonymousBasis = (name: string): string => (BASES.has(name) ? name : OTHER);
export const anonymousHost = (name: string): string => (AUDIT_HOSTS.includes(name) ? name : OTHER);

/** The same counts with no word of the user's work: no call, id, folder, server, rule text or labeller's name. */
export function anonymise(tally: Tally): Tally {
  const clean = newTally(tally.runs.map(anonymousRun));
  for (const split of SPLITS) {
    const { tables } = tally.splits[split];
    const renames = renamesFor(tables, split === "test");
    for (const name of TABLE_NAMES) copyTable(clean.splits[split].tables, tables, name, renames);
  }
  return clean;
}

function anonymousRun(run: Origin): Origin {
  const known = KNOWN_PROVIDERS.includes(run.provider);
  return {
    ...run,
    provider: known ? run.provider : OTHER,
    model: known && !SELF_NAMED.test(run.provider) ? run.model : undefined,
    window: run.window && { ...run.window, name: "unnamed" },
  };
}

/** Every table must say what becomes of its keys. Undefined drops the row. */
type Renames = { readonly [Name in keyof TableKeys]: (key: TableKeys[Name]) => TableKeys[Name] | undefined };

function copyTable<Name extends keyof TableKeys>(into: Tables, from: Tables, name: Name, renames: Renames): void {
  for (const [key, count] of rowsOf<TableKeys[Name]>(from[name])) {
    const renamed = renames[name](key);
    if (renamed) bump<TableKeys[Name]>(into[name], renamed, count);
  }
}

function renamesFor(tables: Tables, heldOut: boolean): Renames {
  const same = <Key>(key: Key) => key;
  const labellers = [...new Set(rowsOf(tables.labellers).map(([[name]]) => name))];
  const labeller = (name: string) => `labeller ${labellers.indexOf(name) + 1}`;
  const session = heldOut ? numbered(rowsOf(tables.sessions)) : hashed;
  const pair = heldOut ? numbered(rowsOf(tables.pairs)) : hashed;
  return {
    totals: same,
    failures: same,
    latency: same,
    answers: same,
    judged: same,
    mentions: same,
    frontier: same,
    bases: ([wanted, verdict, basis]) => [wanted, verdict, anonymousBasis(basis)],
    clusters: ([wanted, verdict, unsure, owner, name]) => [
      wanted,
      verdict,
      unsure,
      owner && hashed(owner),
      session(name),
    ],
    needless: () => undefined,
    sessions: ([mark, name]) => [mark, session(name)],
    pairs: ([exact, name]) => [exact, pair(name)],
    groups: ([dimension, verdict, wanted, name]) => {
      const shown = groupName(dimension, name);
      return shown === undefined ? undefined : [dimension, verdict, wanted, shown];
    },
    causes: ([source, cause, verdict]) => {
      const ours = source === "score" ? KNOWN_QUESTIONS.includes(cause) : source !== "external";
      return [source, ours ? cause : OTHER, verdict];
    },
    scores: (key) => (KNOWN_QUESTIONS.includes(key[0]) ? key : undefined),
    labellers: ([name, ...rest]) => [labeller(name), ...rest],
    agreement: ([first, second, ...rest]) => [labeller(first), labeller(second), ...rest],
  };
}

function groupName(dimension: TableKeys["groups"][0], name: string): string | undefined {
  if (dimension === "tool") return anonymousTool(name);
  if (dimension === "host") return anonymousHost(name);
  return dimension === "day" && DAY.test(name) ? name : undefined;
}

/** A hash of a test case's name could be matched to the case. A number, given in order of the counts, cannot. */
function numbered(rows: readonly Row<readonly [unknown, string]>[]): (name: string) => string {
  const groups = groupRows(rows, ([, name]) => name);
  const prefix = hashed(JSON.stringify(groups.map(([name]) => name).sort())).slice(0, 8);
  const numbers = new Map(
    groups
      .map(([name, own]) => ({ name, counts: JSON.stringify(own.map(([[mark], count]) => [mark, count])) }))
      .sort((a, b) => ascending(a.counts, b.counts))
      .map(({ name }, index) => [name, `${prefix}-${index}`]),
  );
  return (name) => numbers.get(name) ?? prefix;
}
