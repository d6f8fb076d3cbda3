import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import * as z from "zod";
import { storedFormat } from "../../base/files/stored.ts";

const count = z.int().nonnegative();

const ROWS = z.object({
  /** By day of the window's time zone. */
  days: z.record(z.string(), z.object({ rows: count, sha256: z.string() })),
  /** Rows of audit logs, by the policy and the engine that were live. */
  policies: z.record(z.string(), count),
  engines: z.record(z.string(), count),
  /** Calls in the sources that carry no time, and so belong to no window. */
  undated: count,
});

const SEAL = z.object({
  closedAt: z.iso.datetime(),
  from: z.iso.datetime(),
  to: z.iso.datetime(),
  /** The declaration's fingerprint at the close. */
  declaration: z.string(),
  /** The hash of the text-free recording: the one field that recording the window again changes. */
  recording: z.string(),
  rows: ROWS,
});

export type Seal = z.infer<typeof SEAL>;
export type SealedRows = z.infer<typeof ROWS>;

export const sha256 = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

export const hashOfFile = (path: string): string => sha256(readFileSync(path));

export const sealFile = storedFormat("seal", SEAL, "Restore it from version control.");
