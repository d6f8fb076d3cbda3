import { stringify } from "yaml";
import * as z from "zod";
import { digest, withSortedKeys } from "#gate/core";
import { count, fields, listOf, oneOf, readYaml, text } from "../../base/files/yaml.ts";
import { BAR } from "../bar.ts";
import { isZone, timeIn } from "./period.ts";

const FORMAT = "wicket-window";

const TIME = "give a day such as 2026-03-01, or a time such as 2026-03-01T09:00";
const time = z.string(TIME).refine((typed) => timeIn(typed, "UTC").isValid, TIME);

/** `path` is in the repository, and `as` names the local copy where the path's last part would not do. */
const FILE = z.preprocess(
  (value) => (typeof value === "string" ? { path: value } : value),
  fields({
    path: text.regex(/^[^\n]*[^\n/.]$/, "give a file's path in the repository"),
    as: text.regex(/^[^./\\][^/\\]*$/, "give a file's name, with no folder").optional(),
  }),
);

const TRANSCRIPTS = fields({
  commit: text.regex(/^(?:[\da-f]{40}|[\da-f]{64})$/i, "give the commit's whole hash"),
  files: listOf(FILE),
});

const SOURCE = z.preprocess(
  (value) => (typeof value === "string" ? { path: value } : value),
  fields({
    path: text,
    machine: text.optional(),
    repository: text.optional(),
    commit: listOf(text).optional(),
    licence: text.optional(),
    transcripts: listOf(TRANSCRIPTS).optional(),
  }).refine(({ repository, transcripts }) => repository !== undefined || transcripts === undefined, {
    path: ["transcripts"],
    error: "give the repository that holds them",
  }),
);

const DECLARATION = fields({
  format: z.literal(FORMAT, `a window's declaration has \`format: ${FORMAT}\``).default(FORMAT),
  declared_at: time.optional(),
  sources: listOf(SOURCE),
  hosts: listOf(text.toLowerCase()).optional(),
  time_zone: text.refine(isZone, "give a zone such as Europe/Oslo or UTC").default("UTC"),
  from: time,
  to: time.optional(),
  days: count.optional(),
  calls: count.optional(),
  fitting: oneOf(["kept-out", "tuned-on"]).optional(),
  build: fields({ version: text, engine: text }).optional(),
  policy: text.optional(),
  policy_id: text.optional(),
  criteria: listOf(BAR).optional(),
  fingerprint: text.optional(),
}).refine(({ to, days, calls }) => (to ?? days ?? calls) !== undefined, {
  path: ["days"],
  error: "give a closing rule: days, calls or to",
});

export type Declaration = z.infer<typeof DECLARATION>;

export const listsTranscripts = ({ sources }: Declaration): boolean => sources.every(({ transcripts }) => transcripts);

export const readDeclaration = (path: string): Declaration => readYaml(path, "declaration", DECLARATION);

/** Names what a declaration says, whatever its comments and layout. */
export const fingerprintOf = (declaration: Declaration): string =>
  digest(JSON.stringify({ ...declaration, fingerprint: undefined }, withSortedKeys));

export function declarationText(declared: Omit<Declaration, "format">): string {
  const fingerprint = fingerprintOf({ format: FORMAT, ...declared });
  return stringify({ format: FORMAT, version: 1, ...declared, fingerprint }, { lineWidth: 0 });
}
