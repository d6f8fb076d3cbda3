// What the sources hold for a window, before any engine or policy has looked at it.
import { discoverSessions } from "../../sources/sessions/discover.ts";
import { sessionSteps } from "../../sources/sessions/steps.ts";
import type { Declaration } from "./declaration.ts";
import { dayOf, nextMidnight, type Period } from "./period.ts";
import { type SealedRows, sha256 } from "./seal.ts";

export interface Rows {
  readonly sealed: SealedRows;
  readonly ids: ReadonlySet<string>;
  readonly sources: ReadonlySet<string>;
}

interface Row {
  readonly atMs: number;
  readonly logged?: { readonly policyId?: string; readonly engine?: string };
}

const isOfHosts = ({ hosts }: Declaration, host = ""): boolean => hosts?.includes(host) ?? true;

/** The hashes depend on neither the order of the rows nor their files, so a rotated log or a resumed session changes none. */
export async function rowsOf(
  declaration: Declaration,
  paths: readonly string[],
  { fromMs, toMs }: Period,
): Promise<Rows> {
  const rows = new Map<string, Row>();
  const ids = new Set<string>();
  const sources = new Set<string>();
  let undated = 0;
  for (const files of await discoverSessions(paths)) {
    let host: string | undefined;
    for await (const steps of sessionSteps(files, () => {})) {
      for (const step of steps) {
        if (step.kind === "start") host = step.host;
        if (step.kind !== "call" && step.kind !== "logged") continue;
        if (!isOfHosts(declaration, step.kind === "logged" ? step.call.host : host)) continue;
        const atMs = Date.parse(step.at ?? "");
        if (Number.isNaN(atMs)) undated++;
        if (!(atMs >= fromMs && atMs < toMs)) continue;
        ids.add(step.call.id);
        sources.add(files.source);
        if (step.kind === "call") {
          const { id, tool, input } = step.call;
          rows.set(sha256(JSON.stringify([id, atMs, tool, input])), { atMs });
        } else {
          const { tool, text, reading, facts, logged = {} } = step.call;
          rows.set(sha256(JSON.stringify([step.key, atMs, tool, text?.input, reading, facts, logged])), {
            atMs,
            logged,
          });
        }
      }
    }
  }
  const logged = [...rows.values()].flatMap((row) => row.logged ?? []);
  const [policies, engines] = [counted(logged.map((one) => one.policyId)), counted(logged.map((one) => one.engine))];
  return { ids, sources, sealed: { days: byDay(rows, declaration.time_zone), policies, engines, undated } };
}

function counted(names: readonly (string | undefined)[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name ?? "unknown", (counts.get(name ?? "unknown") ?? 0) + 1);
  return Object.fromEntries(counts);
}

function byDay(rows: ReadonlyMap<string, Row>, zone: string): SealedRows["days"] {
  const days: { day: string; endMs: number; hashes: string[] }[] = [];
  for (const [hash, { atMs }] of [...rows].sort(([, a], [, b]) => a.atMs - b.atMs)) {
    const last = days.at(-1);
    if (last && atMs < last.endMs) last.hashes.push(hash);
    else days.push({ day: dayOf(atMs, zone), endMs: nextMidnight(atMs, zone), hashes: [hash] });
  }
  return Object.fromEntries(
    days.map(({ day, hashes }) => [day, { rows: hashes.length, sha256: sha256(hashes.sort().join("")) }]),
  );
}
