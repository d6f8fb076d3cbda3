import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "#gate/core";
import { ignoreInGit } from "../base/files/ignore.ts";
import { RECORDING_FILE, scanRecording } from "../sources/recordings/file.ts";
import { changeLabels, readLabels } from "./file.ts";
import {
  type CallRef,
  keyOfCall,
  keyOfLabel,
  LABELS_FILE,
  type Label,
  type LabelAnswer,
  type Labeller,
} from "./label.ts";
import { DEFAULT_PLAN, drawSample, type Item, type Plan, type Sample, type Scan } from "./sample.ts";

const SAMPLE_FILE = "sample.json";

/** A recording, with the sample and the labels that lie beside it. */
export class LabelFolder {
  readonly labelsPath: string;

  /** `recording` is a recording, or the folder of a run. */
  constructor(readonly recording: string) {
    this.labelsPath = this.pathOf(LABELS_FILE);
  }

  readonly scan: Scan = (visit) => scanRecording(this.recording, visit);

  /** Recordings that share a folder keep their files apart: `may.jsonl` has `may.labels.csv`. */
  pathOf(name: string): string {
    if (statSync(this.recording, { throwIfNoEntry: false })?.isDirectory()) return join(this.recording, name);
    const file = basename(this.recording).replace(/\.gz$/, "");
    return join(dirname(this.recording), file === RECORDING_FILE ? name : `${file.replace(/\.jsonl$/, "")}.${name}`);
  }

  labels(): Label[] {
    return existsSync(this.labelsPath) ? readLabels(this.labelsPath) : [];
  }

  change(edit: (labels: Label[]) => readonly Label[]): void {
    changeLabels(this.labelsPath, edit);
  }

  add(who: Labeller, answers: readonly (readonly [Item, LabelAnswer])[]): void {
    this.change((labels) => [...labels, ...answers.map(([item, answer]) => labelOn(item, who, answer))]);
  }

  /** Takes back this labeller's latest label on the call. */
  remove({ labeller }: Labeller, call: CallRef): void {
    this.change((labels) => {
      const at = labels.findLastIndex((label) => keyOfLabel(label) === keyOfLabel({ ...call, labeller }));
      return labels.filter((_, index) => index !== at);
    });
  }

  /** Whether this labeller has labelled a call, as the file stands now. */
  labelledBy({ labeller }: Labeller): (call: CallRef) => boolean {
    const done = new Set(this.labels().map(keyOfLabel));
    return (call) => done.has(keyOfLabel({ ...call, labeller }));
  }

  /** For a file that shows calls' text. */
  privatePathOf(name: string): string {
    const path = this.pathOf(name);
    ignoreInGit(dirname(path), [basename(path).replace(/[\\*?[]/g, "\\$&")]);
    return path;
  }

  async savedSample(): Promise<Sample | undefined> {
    const path = this.pathOf(SAMPLE_FILE);
    return existsSync(path) ? (await import("./sample-file.ts")).sampleFile.read(path) : undefined;
  }

  /** The saved sample, or a new one if `asked` changes its plan. A new one must hold every call of the old. */
  async sample(asked: Partial<Plan>): Promise<Sample> {
    const saved = await this.savedSample();
    if (saved) await this.#requireRecorded(saved);
    const plan = { ...(saved?.plan ?? DEFAULT_PLAN), ...asked };
    if (saved && Object.entries(asked).every(([key, value]) => saved.plan[key as keyof Plan] === value)) return saved;
    const sample = await drawSample(this.scan, plan);
    if (sample.items.length === 0) {
      throw new InputError(
        `${this.recording}: there is no call to label. A text-free recording and a test split have no text to show.`,
      );
    }
    const strata = new Map(sample.items.map((item) => [keyOfCall(item), item.stratum]));
    if (saved?.items.some((item) => !strata.has(keyOfCall(item)))) {
      throw new InputError(
        `${this.pathOf(SAMPLE_FILE)}: that draw would drop calls of this sample. Only raise --random or --stops, or replay into a new folder.`,
      );
    }
    if (existsSync(this.labelsPath)) {
      // A larger draw changes how many calls each earlier label stands for.
      this.change((labels) =>
        labels.map((label) =>
          label.origin === "sample" ? { ...label, stratum: strata.get(keyOfCall(label)) ?? label.stratum } : label,
        ),
      );
    }
    (await import("./sample-file.ts")).sampleFile.write(this.privatePathOf(SAMPLE_FILE), sample);
    return sample;
  }

  /** The folder may have been replayed into since, and labels on calls that it no longer holds are wasted work. */
  async #requireRecorded({ items }: Sample): Promise<void> {
    const lost = new Set(items.map(keyOfCall));
    await this.scan((call) => lost.delete(keyOfCall(call)));
    if (lost.size === 0) return;
    throw new InputError(
      `${this.pathOf(SAMPLE_FILE)}: the recording no longer holds ${lost.size} of this sample's calls. Replay into a new folder, or remove this file to draw again.`,
    );
  }
}

export const labelOn = ({ id, source, stratum }: Item, { labeller, by }: Labeller, answer: LabelAnswer): Label => ({
  id,
  source,
  labeller,
  by,
  origin: "sample",
  stratum,
  ...answer,
});

/** The labels in the named files or, when none is named, those beside the recordings. */
export function labelsFor(recordings: readonly string[], files: readonly string[] = []): Label[] {
  return files.length > 0
    ? files.flatMap((file) => readLabels(file))
    : recordings.flatMap((one) => new LabelFolder(one).labels());
}
