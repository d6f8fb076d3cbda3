import type { Launch } from "../launch.ts";

/** All that is particular to installing on one host. `text` is that of its file; undefined when there is none. */
export interface Target {
  /** As `--host` takes it. */
  readonly name: string;
  readonly title: string;
  file(): string;
  withGate(text: string | undefined, launch: Launch): string;
  withoutGate(text: string | undefined): string | undefined;
  /** How the file starts the gate, if it does. */
  installedIn(text: string | undefined): Omit<Launch, "blocks"> | undefined;
  /** What the person must still do. */
  readonly nextStep: string;
}
