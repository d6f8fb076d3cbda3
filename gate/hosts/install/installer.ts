import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Diagnosis } from "../doctor/diagnosis.ts";
import type { Launch } from "./launch.ts";
import { type Change, readUserFile } from "./user-file.ts";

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
  /** Further files that are the gate's alone, by path, given the text that it would put in an empty `file`. */
  companions?(text: string): Readonly<Record<string, string>>;
  /** A module that the host loads from the installed gate, in place of starting the hook. */
  readonly plugin?: string;
}

/** How the host's settings start the gate. Those that never held it are none of its business, even when broken. */
export function installedOn(installer: Installer): Omit<Launch, "blocks"> | undefined {
  return [installer.file(), ...Object.keys(installer.companions?.("") ?? {})]
    .map(readUserFile)
    .map((text) => (text?.includes("wicket") ? installer.installedIn(text) : undefined))
    .find(Boolean);
}

/** What it takes to install the gate, or without a launch to remove it. The settings come first. */
export function changesFor(installer: Installer, launch?: Launch): [Change, ...Change[]] {
  const path = installer.file();
  const before = readUserFile(path);
  const companions = Object.entries(installer.companions?.(launch ? installer.withGate(undefined, launch) : "") ?? {});
  return [
    { path, before, after: launch ? installer.withGate(before, launch) : installer.withoutGate(before) },
    ...companions.map(([path, text]) => ({ path, before: readUserFile(path), after: launch && text })),
  ];
}

/** A host's own folder: where its variable says, or else under the home. */
export const configDir = (variable: string, name: string): string =>
  resolve(process.env[variable] || join(homedir(), name));
