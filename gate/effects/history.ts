import type { Capability } from "./effect.ts";

/** One change to a file, as the ledger keeps it: a path and flags, never contents. */
export interface FileChange {
  /** Absolute. A package script or make target is `PATH#NAME`. */
  readonly path: string;
  /** `make` brings a new file or folder into being; `replace` overwrites; `amend` edits or appends. */
  readonly op: "make" | "replace" | "amend";
  /** What the new text would do if it were run. */
  readonly adds: readonly Capability[];
  /** What the text that an edit took out would have done. */
  readonly drops?: readonly Capability[];
}

export interface Artifact {
  readonly capabilities: readonly Capability[];
  /** A write to it has been proposed and not yet seen to happen. */
  readonly pending: boolean;
  /** Names the last write, so that an approval lapses with the next. */
  readonly version: string;
}

/** What the session has already written and made. */
export interface History {
  artifact(path: string): Artifact | undefined;
  /** Whether the session itself brought a path, or a named thing, into being. */
  made(path: string): boolean;
}

export const sameCapability = (a: Capability, b: Capability) => a.kind === b.kind && a.entry === b.entry;

/** Takes out one occurrence of each, so a second occurrence survives. */
export function without(capabilities: readonly Capability[], dropped: readonly Capability[] = []): Capability[] {
  const kept = [...capabilities];
  for (const one of dropped) {
    const index = kept.findIndex((capability) => sameCapability(capability, one));
    if (index >= 0) kept.splice(index, 1);
  }
  return kept;
}
