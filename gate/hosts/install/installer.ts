import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Diagnosis } from "./doctor/diagnosis.ts";
import type { Launch } from "./launch.ts";

/** All that is particular to installing on one host. `text` is that of its file; undefined when there is none. */
export interface Installer {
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
  /** The ways in which the host's other settings switch the gate off in `cwd`. */
  checks?(file: string, cwd: string, hasHook: boolean): Diagnosis[];
  /** A module that the host loads from the installed gate, in place of starting the hook. */
  readonly plugin?: string;
}

/** A host's own folder: where its variable says, or else under the home. */
export const configDir = (variable: string, name: string): string =>
  resolve(process.env[variable] || join(homedir(), name));
