import { rmSync, unlinkSync } from "node:fs";
import {
  approvalPath,
  approvalsDir,
  approvalText,
  codeOf,
  isCode,
  LIFE_MS,
  type Refusal,
  refusalIn,
  requireFreeCode,
  type Stage,
  unknownCode,
} from "./approval-format.ts";
import { attempt, readText, removeOlder, replaceFile } from "./files.ts";

const write = (home: string, stage: Stage, refusal: Refusal) =>
  replaceFile(approvalPath(home, codeOf(refusal.fingerprint), stage), approvalText(refusal, stage));

const read = (home: string, code: string, stage: Stage) => refusalIn(readText(approvalPath(home, code, stage)));

/** Returns the code with which the person can approve the call. */
export function recordRefusal(home: string, refusal: Refusal): string {
  const code = codeOf(refusal.fingerprint);
  requireFreeCode(refusal, read(home, code, "asked"));
  write(home, "asked", refusal);
  attempt(() => removeOlder(approvalsDir(home), /./, LIFE_MS.asked));
  return code;
}

/** Only ever called for something that the person typed. */
export function approve(home: string, typed: string): Refusal {
  const code = typed.trim().toLowerCase();
  const refusal = isCode(code) ? read(home, code, "asked") : undefined;
  if (!refusal) throw unknownCode(typed, home);
  write(home, "approved", refusal);
  rmSync(approvalPath(home, code, "asked"), { force: true });
  return refusal;
}

/** Uses up the approval for this call, if there is one. Of two hooks that race for it, one wins. */
export function takeApproval(home: string, fingerprint: string): boolean {
  const code = codeOf(fingerprint);
  const taken = attempt(() => {
    if (read(home, code, "approved")?.fingerprint !== fingerprint) return false;
    unlinkSync(approvalPath(home, code, "approved"));
    return true;
  });
  return taken ?? false;
}
