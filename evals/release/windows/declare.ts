import { existsSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { DateTime } from "luxon";
import { BUILD, DEFAULT_POLICY, InputError, policyId } from "#gate/core";
import { loadPolicy } from "#gate/policy-file";
import { writeWhole } from "../../base/files/draft.ts";
import { quoted } from "../../base/files/problems.ts";
import { readText } from "../../base/files/text.ts";
import { hashed } from "../../base/text/hashed.ts";
import type { Bar } from "../bar.ts";
import { declarationText } from "./declaration.ts";
import { dayOf, isZone, nextMidnight, periodOf, timeIn } from "./period.ts";
import { WINDOW_NAME, Window } from "./window.ts";

export interface Terms {
  readonly windows: string;
  readonly from?: string;
  readonly to?: string;
  readonly days?: number;
  readonly calls?: number;
  readonly timeZone?: string;
  readonly host?: readonly string[];
  readonly policy?: string;
  readonly machine?: string;
  readonly data?: string;
}

const DEFAULT_DAYS = 7;

/** Writes a new declaration, and a copy of its policy so that no later edit can reach it. */
export function declare(name: string, sources: readonly string[], terms: Terms, criteria: readonly Bar[]): Window {
  if (!WINDOW_NAME.test(name))
    throw new InputError(`${quoted(name)} cannot name a window. Use up to 64 letters, digits, - and _.`);
  const path = join(terms.windows, `${name}.yaml`);
  if ([path, join(terms.windows, `${name}.seal.json`)].some((file) => existsSync(file))) {
    throw new InputError(`${path}: this window is already declared. Choose another name.`);
  }
  const zone = terms.timeZone ?? DateTime.local().zoneName;
  if (!isZone(zone)) throw new InputError(`--time-zone is ${quoted(zone)}. Give a zone such as Europe/Oslo or UTC.`);
  const now = new Date();
  const timeOf = (flag: string, typed: string) => {
    if (typed.toLowerCase() === "now") return now.toISOString();
    if (timeIn(typed, zone).isValid) return typed;
    throw new InputError(
      `${flag} is ${quoted(typed)}. Give now, a day such as 2026-03-01, or a time such as 2026-03-01T09:00.`,
    );
  };
  const rules = {
    time_zone: zone,
    from:
      terms.from === undefined ? dayOf(nextMidnight(now.getTime(), zone), zone) : timeOf("--from", terms.from.trim()),
    to: terms.to === undefined ? undefined : timeOf("--to", terms.to.trim()),
    days: terms.days ?? ((terms.to ?? terms.calls) === undefined ? DEFAULT_DAYS : undefined),
    calls: terms.calls,
  };
  const { fromMs, toMs } = periodOf(rules);
  if (toMs <= fromMs)
    throw new InputError(`The window would close before it opens on ${rules.from}. Give an earlier --from.`);

  const policy = terms.policy === undefined ? DEFAULT_POLICY : loadPolicy(terms.policy);
  const policyFile = terms.policy === undefined ? undefined : `${name}.policy.yaml`;
  const machine = terms.machine?.trim() || hashed(hostname()).slice(0, 8);
  const text = declarationText({
    declared_at: now.toISOString(),
    sources: sources.map((source) => ({ path: declaredPath(source, terms.data), machine })),
    hosts: terms.host?.map((host) => host.trim().toLowerCase()),
    ...rules,
    build: BUILD,
    policy: policyFile,
    policy_id: policyId(policy),
    criteria: criteria.length > 0 ? [...criteria] : undefined,
  });
  if (terms.policy !== undefined && policyFile) {
    // The window's copy must stand alone, whatever becomes of the files that it extends.
    const copy = policy.extends ? JSON.stringify({ ...policy, extends: undefined }, null, 2) : readText(terms.policy);
    writeWhole(join(terms.windows, policyFile), copy);
  }
  writeWhole(path, text);
  return new Window(path);
}

/** Under `data` a source is relative, and under the home folder it does not give the user's name away. */
function declaredPath(source: string, data?: string): string {
  const path = resolve(data ?? ".", source);
  if (!existsSync(path)) throw new InputError(`${path}: there is no such file or folder.`);
  const under = (dir: string) => relative(dir, path).replaceAll(sep, "/");
  if (data !== undefined) return under(data) || ".";
  const inHome = under(homedir());
  return inHome.startsWith("..") || isAbsolute(inHome) ? path : `~/${inHome}`;
}
