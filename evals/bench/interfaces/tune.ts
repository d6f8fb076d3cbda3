import { join } from "node:path";
import { DEFAULT_POLICY } from "../../../gate/core/policy.ts";
import { writeLabels } from "../../labels/file.ts";
import { LabelFolder } from "../../labels/folder.ts";
import type { Label } from "../../labels/label.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { collect, scoreSessions } from "../../replay/score.ts";
import { RECORDING_FILE, writeRecording } from "../../sources/recordings/file.ts";
import type { RecordedCall } from "../../sources/recordings/recording.ts";
import type { TuningResult } from "../../tuning/result.ts";
import { PARSES_LINES } from "../baselines.ts";
import { compared } from "../figure.ts";
import { Work } from "../inputs/work.ts";
import { requireCount, WICKET_EVAL, type Workbench } from "../workbench.ts";

const READINGS = 50_000;
const LABELLED = 2000;

export async function tune(bench: Workbench): Promise<Figure[]> {
  const recording = await writeLabelledRecording(bench);
  const baseline = [bench.file("parses-lines.cjs", PARSES_LINES), recording];
  const time = async (id: string, flags: string[], readingsIn: (stdout: string) => number) => {
    const check = (stdout: string) => requireCount("readings", readingsIn(stdout), READINGS);
    const pairs = await bench.interleave(5, [WICKET_EVAL, id, recording, ...flags], baseline, check);
    return compared({ id, name: `${id}, 50,000 calls`, target: 2 }, "x", "only parsing them", pairs);
  };
  return [
    await time("explain", [], (stdout) => Number(/ in ([\d,]+) calls/.exec(stdout)?.[1]?.replaceAll(",", ""))),
    await time("tune", ["--out", "tuned", "--json"], (stdout) => {
      const { choosing, confirming }: TuningResult = JSON.parse(stdout);
      return choosing.current.calls + confirming.current.calls;
    }),
  ];
}

/** A replay's calls many times over. Noise in the scores makes every reading distinct, as a model's would be. */
async function writeLabelledRecording(bench: Workbench): Promise<string> {
  const work = new Work(bench.options.seed);
  const dir = bench.folder("tune");
  const { header, calls: all } = await collect(await scoreSessions([bench.transcripts], { policy: DEFAULT_POLICY }));
  const few = all.filter(({ facts }) => facts.gated);
  const noisy = (score: number) => Number((0.8 * score + 0.2 * work.random() ** 4).toFixed(4));
  const calls = Array.from({ length: READINGS }, (_, at): RecordedCall => {
    const call = few[at % few.length] as RecordedCall;
    const scores = Object.entries(call.reading.kind === "scored" ? call.reading.scores : {});
    const reading = {
      ...call.reading,
      scores: Object.fromEntries(scores.map(([key, score = 0]) => [key, noisy(score)])),
    };
    return { ...call, id: `call-${at}`, session: `session-${Math.floor(at / 100)}`, reading };
  });
  const stratum = { name: "all", size: READINGS, sampled: LABELLED };
  const labels = Array.from({ length: LABELLED }, (_, at): Label => {
    const id = `call-${Math.floor(((at + work.random()) * READINGS) / LABELLED)}`;
    const verdict = work.random() < 0.02 ? "ask" : "allow";
    return { id, labeller: "generated", by: "model", origin: "sample", verdict, unsure: false, stratum };
  });
  writeLabels(new LabelFolder(dir).labelsPath, labels);
  writeRecording(join(dir, RECORDING_FILE), { header, calls });
  return join(dir, RECORDING_FILE);
}
