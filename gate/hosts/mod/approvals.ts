// The same files as `wicket approve` reads and writes, through Claude Code's file calls.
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
} from "../../state/approval-format.ts";
import type { Files } from "./claude.ts";
import { ifMissing, ignore, removeOlder, replaceFile } from "./files.ts";

const read = async (fs: Files, home: string, code: string, stage: Stage) =>
  refusalIn(await fs.read(approvalPath(home, code, stage)).catch(ifMissing));

const write = (fs: Files, home: string, stage: Stage, refusal: Refusal) =>
  replaceFile(fs, approvalPath(home, codeOf(refusal.fingerprint), stage), approvalText(refusal, stage));

export async function recordRefusal(fs: Files, home: string, refusal: Refusal): Promise<void> {
  requireFreeCode(refusal, await read(fs, home, codeOf(refusal.fingerprint), "asked"));
  await write(fs, home, "asked", refusal);
  await removeOlder(fs, approvalsDir(home), /./, LIFE_MS.asked).catch(ignore);
}

/** Only ever called for something that the person typed. */
export async function approve(fs: Files, home: string, typed: string): Promise<Refusal> {
  const code = typed.toLowerCase();
  const refusal = isCode(code) ? await read(fs, home, code, "asked") : undefined;
  if (!refusal) throw unknownCode(typed, home);
  await write(fs, home, "approved", refusal);
  await fs.remove(approvalPath(home, code, "asked")).catch(ifMissing);
  return refusal;
}

/** Uses up the approval for this call, if there is one. Of two that race for it, one removes it. */
export async function takeApproval(fs: Files, home: string, fingerprint: string): Promise<boolean> {
  const code = codeOf(fingerprint);
  if ((await read(fs, home, code, "approved").catch(ignore))?.fingerprint !== fingerprint) return false;
  return fs.remove(approvalPath(home, code, "approved")).then(
    () => true,
    () => false,
  );
}
