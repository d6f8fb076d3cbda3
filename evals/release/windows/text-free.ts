// What of a window may be published: scores and labels under hashed ids, and no word of anyone's work.
import { basename } from "node:path";
import type { Reading } from "#gate/core";
import { ENTRIES } from "#gate/engine";
import { hashed } from "../../base/text/hashed.ts";
import type { Label } from "../../labels/label.ts";
import { anonymousBasis, anonymousHost, anonymousTool } from "../../metrics/export/anonymise.ts";
import type { RecordedCall } from "../../sources/recordings/recording.ts";
import { type Declaration, listsTranscripts } from "./declaration.ts";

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
  const isPublic = listsTranscripts(declaration);
  const { id, source, session, owner, keptOut, tool, host, at, reading, facts, latencyMs, answered, logged } = call;
  return {
    id: hashed(id),
    source: sourceIn(declaration, source),
    session: hashed(session),
    owner,
    keptOut,
    tool: anonymousTool(tool),
    host: host && anonymousHost(host),
    // The last digits of times would be a third of a large recording.
    at: isPublic ? at?.replace(/:\d\d:\d\d[.\d]*Z$/, ":00:00Z") : at,
    reading: withoutDetail(reading),
    facts: { ...facts, entry: facts.entry && isTableEntry(facts.entry) ? facts.entry : undefined },
    latencyMs: isPublic && latencyMs ? Number(latencyMs.toPrecision(1)) : latencyMs,
    answered,
    logged,
  };
}

export function textFreeLabel(label: Label, declaration: Declaration): Label {
  const { id, source, basis, census } = label;
  const isKnownById = !census && listsTranscripts(declaration);
  return {
    ...label,
    id: census ? id : hashed(id),
    source: source === undefined || isKnownById ? undefined : sourceIn(declaration, source),
    basis: basis && anonymousBasis(basis),
    census: census?.map((tool) => (tool === "mcp" ? tool : anonymousTool(tool))),
    why: undefined,
  };
}
