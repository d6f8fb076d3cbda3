import type { Adapter } from "./hook/adapter.ts";
import type { Installer } from "./install/installer.ts";
import type { TranscriptFormat } from "./transcripts/format.ts";

/** What a host's folder offers. The hook loads it, so all that an event does not need stays behind an `import()`. */
export interface Host {
  /** As `--host` takes it and audit rows carry it. Its folder has the same name. */
  readonly name: string;
  /** Absent for a host that runs the gate in its own process. */
  readonly adapter?: Adapter;
  /** The variables that it sets in the shells that its agent starts. */
  readonly shellMarks: readonly string[];
  install(): Promise<{ readonly installer: Installer }>;
  transcript(): Promise<{ readonly format: TranscriptFormat }>;
}
