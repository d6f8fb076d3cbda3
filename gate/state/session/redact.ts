import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseJson } from "../../core/fields.ts";
import { redactSecrets } from "../../core/redact.ts";
import { rewriteLog } from "../audit/rewrite.ts";

const KEPT = /\.(?:prompts|events|asked|approved)$/;
/** What a session folds again from its logs and its transcript, and the drafts that a kill left. */
const DERIVED =
  /\.(?:task|ledger|parsed|answers)$|\.(?:task|ledger|parsed|answers|events|prompts|asked|approved)\.[\d-]+\.tmp$/;
/** The other fields are ids and paths, which must stay exact. */
const TEXT_FIELDS = new Set(["text", "question", "summary", "reason"]);

function redactLine(line: string): string {
  const fields = parseJson(line);
  if (fields === undefined) return redactSecrets(line);
  return JSON.stringify(fields, (name, value) =>
    TEXT_FIELDS.has(name) && typeof value === "string" ? redactSecrets(value) : value,
  );
}

/** Redacts the sessions and waiting approvals in these folders again, and returns how many lines changed. */
export function redactSessions(...dirs: readonly string[]): number {
  const paths = [...new Set(dirs)].filter(existsSync).flatMap((dir) => readdirSync(dir).map((name) => join(dir, name)));
  const changed = paths.filter((path) => KEPT.test(path)).map((path) => rewriteLog(path, redactLine) ?? 0);
  for (const path of paths) if (DERIVED.test(path)) rmSync(path, { force: true });
  return changed.reduce((all, count) => all + count, 0);
}
