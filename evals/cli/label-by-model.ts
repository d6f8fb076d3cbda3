import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { DEFAULT_POLICY, digest, InputError, type ProviderName } from "#gate/core";
import { readJsonLines } from "../base/files/json-lines.ts";
import { OUT_DIR } from "../base/files/root.ts";
import { plural } from "../base/text/format.ts";
import { warn } from "../base/text/warn.ts";
import { labelByModel, questionOn } from "../labels/by-model.ts";
import type { LabelFolder } from "../labels/folder.ts";
import type { Labeller } from "../labels/label.ts";
import { passagesIn } from "../labels/passages.ts";
import { openJsonModel } from "../replay/providers/json-model.ts";
import type { ProviderFlags } from "../replay/providers/options.ts";
import { scoreSessions } from "../replay/score.ts";
import { RECORDING_FILE } from "../sources/recordings/file.ts";
import { RECORDING_FORMAT } from "../sources/recordings/schema.ts";
import { EXIT } from "./exit.ts";
import { policyOf } from "./options.ts";
import { record } from "./outputs.ts";
import { withProviderFlags } from "./provider-flags.ts";

/** The person's own server may have a context of only 4,000 tokens. */
const PASSAGE_BYTES = { hosted: 30_000, own: 5000 };

async function isRecording(path: string): Promise<boolean> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return existsSync(join(path, RECORDING_FILE));
  for await (const [first] of readJsonLines(path)) if (first) return first.record?.format === RECORDING_FORMAT;
  return true;
}

/** Transcripts are replayed first, always into the same folder, so that the same command goes on where it stopped. */
export async function recordingOf(path: string): Promise<string> {
  if (await isRecording(path)) return path;
  const out = join(OUT_DIR, `labelled-${digest(resolve(path)).slice(0, 8)}`);
  await record(await scoreSessions([path], { policy: DEFAULT_POLICY }), { out });
  warn(`Replayed ${path} into ${out}.`);
  return out;
}

export async function byModel(
  folder: LabelFolder,
  provider: ProviderName,
  flags: ProviderFlags & { readonly policy?: string; readonly labeller?: string },
): Promise<void> {
  const policy = withProviderFlags(await policyOf(flags.policy), flags);
  const isOwn = provider === "chat" && policy.backend.endpoint !== undefined;
  const passages = await passagesIn(folder.scan, PASSAGE_BYTES[isOwn ? "own" : "hosted"]);
  if (passages.length === 0) throw new InputError(`${folder.recording}: no call here has text for a model to read.`);
  const model = await openJsonModel(provider, flags, policy);
  const who: Labeller = { labeller: flags.labeller ?? model.name, by: "model" };
  const isDone = folder.labelledBy(who);
  const open = passages.filter(({ calls }) => !calls.every(isDone));
  let added = 0;
  try {
    warn(model.quote(open.map(questionOn)) ?? `Making ${plural(open.length, "request")}.`);
    const failures = await labelByModel(open, model, who, (labels) => {
      const fresh = labels.filter((label) => !isDone(label));
      folder.change((all) => [...all, ...fresh]);
      added += fresh.length;
    });
    if (failures.length === 0) return;
    const causes = [...new Set(failures)].join(", ");
    warn(`No answer to ${plural(failures.length, "request")} (${causes}). Run this again to retry.`);
    process.exitCode = EXIT.broken;
  } finally {
    if (added > 0) warn(`Added ${plural(added, "label")} to ${folder.labelsPath}.`);
    await model.close();
  }
}
