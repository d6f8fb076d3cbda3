// What of a window may be published: scores and labels under hashed ids, and no word of anyone's work.
import { basename } from "node:path";
import type { Reading } from "../../gate/core/reading.ts";
import { ENTRIES } from "../../gate/effects/programs/table.ts";
import { anonymousHost, anonymousTool, hashed } from "../export/anonymise.ts";
import type { Label } from "../labels/label.ts";
import type { RecordedCall } from "../recording/recording.ts";
import type { Declaration } from "./declaration.ts";

let tableWords: ReadonlySet<string> | undefined;

/** An entry is named after the command, so only one in the program table's own words is safe. */
function isTableEntry(entry: string): boolean {
  tableWords ??= new Set(ENTRIES().flatMap(({ on }) => on.split(/[ |]/)));
  return entry.split(" ").every((word) => tableWords?.has(word));
}

/** A source is a folder's name, which is private unless the declaration cites it as a public repository. */
const sourceIn = ({ sources }: Declaration, source: string) =>
  sources.some(({ path, repository }) => repository && basename(path) === source) ? source : hashed(source);

const withoutDetail = (reading: Reading): Reading => (reading.kind === "failed" ? { ...reading, detail: "" } : reading);

export function textFreeCall(call: RecordedCall, declaration: Declaration): RecordedCall {
  const { id, source, session, tool, host, at, reading, facts, latencyMs, answered, logged } = call;
  return {
    id: hashed(id),
    source: sourceIn(declaration, source),
    session: hashed(session),
    tool: anonymousTool(tool),
    host: host && anonymousHost(host),
    at,
    reading: withoutDetail(reading),
    facts: { ...facts, entry: facts.entry && isTableEntry(facts.entry) ? facts.entry : undefined },
    latencyMs,
    answered,
    logged,
  };
}

export const textFreeLabel = (label: Label, declaration: Declaration): Label => ({
  ...label,
  id: hashed(label.id),
  source: label.source && sourceIn(declaration, label.source),
  why: undefined,
});
