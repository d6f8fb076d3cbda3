import type { Kind } from "../kinds.ts";
import type { Value } from "../tracing/value.ts";
import type { Command } from "./command.ts";
import type { Syntax } from "./options.ts";

/** The command's output, or a kind to emit for the whole command. */
// biome-ignore lint/suspicious/noConfusingVoidType: most programs print nothing worth following
export type Result = Value | Kind | void;

/** Emits a command's effects. */
export type Behaviour = (command: Command) => Result;

/** What the gate knows of a program or subcommand. Within a program, the first entry that matches wins. */
export interface Entry extends Syntax {
  /** The program, then its subcommand, with `|` between alternatives: `"docker|podman volume rm|prune"`. */
  readonly on: string;
  /** Matches only with one of these flags. */
  readonly flags?: string;
  /** Matches only when the arguments, joined by spaces, do. */
  readonly when?: RegExp;
  /** A dry run of a fixed kind only reads. `secret` prints a credential. */
  readonly does: Kind | "secret" | Behaviour;
  /** What the kind is done to, where `does` gives only a kind. The same thing has the same name each time. */
  readonly target?: (command: Command) => string | undefined;
  /** Lines that it must mark unsure and let pass. An entry that has any marks all that it matches. */
  readonly doubts?: readonly string[];
  /** Lines in which this entry must find something worth a stop. */
  readonly catches?: readonly string[];
  /** Lines in which nothing is worth a stop. */
  readonly spares?: readonly string[];
}

/** A list of names, written with spaces and line breaks, as the alternatives of `on`. */
export const anyOf = (names: string): string => names.trim().split(/\s+/).join("|");

export const firstOperand = (command: Command): string | undefined => command.operands()[0];

export const program = ({ name }: Command): string => name;
