import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "#gate/core";
import { Draft } from "../base/files/draft.ts";
import { ignoreInGit } from "../base/files/ignore.ts";
import { OUT_DIR } from "../base/files/root.ts";
import { guardLabelled } from "../labels/keep.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import { writeAggregates } from "../metrics/export/aggregates.ts";
import { aggregatesOf, type Gathered, gather } from "../metrics/export/gather.ts";
import { mergeAggregates, requireMergeable } from "../metrics/export/merge.ts";
import { finishReport, originOf } from "../metrics/report.ts";
import { callLines, RECORDING_FILE, scanRecording } from "../sources/recordings/file.ts";
import type { RecordingHeader } from "../sources/recordings/recording.ts";
import { type PublishFlags, publish, RUN_FILES } from "./publish.ts";
import { type ReportFlags, reportOptionsOf, withReportFlags } from "./report-options.ts";

const EXPORT_FILE = "aggregates.json";

export function define(command: Command): void {
  withReportFlags(command)
    .argument("<inputs...>", "the folders or recordings of a run's shards, or exports")
    .option("--out <dir>", "where to write the merged recording or export, and its reports (default: under out/)")
    .option("--json", "print the report as JSON")
    .action(merge);
}

/** Recordings merge into a recording. With an export among the inputs, only aggregates come out. */
async function merge(paths: string[], flags: ReportFlags & PublishFlags): Promise<void> {
  const options = await reportOptionsOf(flags, ...paths);
  const listed: DecidedCall[] = [];
  const inputs: Gathered[] = [];
  for (const path of paths) inputs.push(await gather(path, { ...options, listed }));
  requireMergeable(inputs);

  const header = sharedHeader(inputs);
  const out = flags.out ?? join(OUT_DIR, header ? "merged" : "merged-exports");
  const merged = mergeAggregates(header ? inputs : inputs.map(aggregatesOf));
  if (header) await joinRecordings(paths, header, out);
  else writeAggregates(join(out, EXPORT_FILE), merged);
  await publish(finishReport(merged.tally), header ? listed : [], { ...flags, out });
}

/** Undefined unless every input is a recording. */
function sharedHeader(inputs: readonly Gathered[]): RecordingHeader | undefined {
  const recordings = inputs.flatMap(({ path, header }) =>
    header ? [{ path, header, run: JSON.stringify(originOf(header)) }] : [],
  );
  const [first] = recordings;
  if (!first || recordings.length < inputs.length) return undefined;
  const odd = recordings.find(({ run }) => run !== first.run);
  if (!odd) return { ...first.header, shard: undefined };
  throw new InputError(
    `${odd.path}: made with another build, provider, policy or window than ${first.path}. To pool their figures, export each and merge the exports.`,
  );
}

async function joinRecordings(paths: readonly string[], header: RecordingHeader, dir: string): Promise<void> {
  const labelled = await guardLabelled(dir);
  ignoreInGit(dir, RUN_FILES);
  const draft = new Draft(join(dir, RECORDING_FILE));
  const lineOf = callLines();
  draft.write(`${JSON.stringify(header)}\n`);
  for (const path of paths) {
    await scanRecording(path, (call) => {
      labelled.see(call);
      draft.write(lineOf(call));
    });
  }
  labelled.requireAll();
  draft.commit();
}
