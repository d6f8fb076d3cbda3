import type { Setting } from "../../core/call.ts";
import { MAX_NESTING, MAX_STEPS, MAX_WORK, Unreadable } from "../../core/limits.ts";
import type { Policy } from "../../core/policy.ts";
import type { Task } from "../../core/task.ts";
import type { Capability, Effect, ScriptRun } from "../effect.ts";
import { type FileChange, type History, without } from "../history.ts";
import type { Place } from "../paths/place.ts";
import type { Scope } from "./scope.ts";
import type { Value } from "./value.ts";

export type Surroundings = Setting & { readonly task?: Task };

/** What has been found so far while following one call. */
export class Trace {
  readonly effects: Effect[] = [];
  readonly changes: FileChange[] = [];
  readonly scripts: ScriptRun[] = [];
  /** What this very call has put in files, for its later commands to read or run. */
  readonly written = new Map<string, Value>();
  /** Folders that this very call has made sure of. */
  readonly folders = new Set<string>();
  /** Folders that are new only if the command that makes them succeeds, which nothing has yet shown. */
  readonly unproven = new Set<string>();
  /** Scripts being followed, so that one that calls itself ends. */
  readonly running = new Set<string>();
  /** The branch that an earlier command of this call switched to. */
  branch?: string;
  /** The last command that printed a credential: it answers for it if that reaches the screen. */
  secretSource?: Scope;
  /** Something was met that could change what a harmless-looking command does, so no automatic yes is given. */
  obscured = false;
  unreadable?: string;
  /** The MCP tool that was handed the line being followed. */
  shellTool?: string;
  readonly #budget: { steps: number; depth: number; work: number; forgiven?: boolean };

  constructor(
    readonly place: Place,
    readonly context: Surroundings,
    readonly ledger: History | undefined,
    readonly policy: Policy,
    budget = { steps: 0, depth: 0, work: 0 },
  ) {
    this.#budget = budget;
  }

  /** A trace for text that is only being written, on the same budget and blind to the disk. */
  aside(): Trace {
    return new Trace(this.place, { ...this.context, disk: undefined }, this.ledger, this.policy, this.#budget);
  }

  /** Whether the session, or this call, brought the path into being. */
  made(path: string): boolean {
    this.spend(this.changes.length);
    if (this.unproven.has(path)) return false;
    return this.ledger?.made(path) || this.changes.some((change) => change.op === "make" && change.path === path);
  }

  /** What the session, and then this call, has left on record under a name. */
  noted(name: string): readonly Capability[] {
    this.spend(this.changes.length);
    let noted = this.ledger?.artifact(name)?.capabilities ?? [];
    for (const { path, op, adds, drops = [] } of this.changes)
      if (path === name) noted = op === "amend" ? [...without(noted, drops), ...adds] : adds;
    return noted;
  }

  step(): void {
    if (++this.#budget.steps > MAX_STEPS) throw new Unreadable(`it holds more than ${MAX_STEPS} commands`);
  }

  /** Called wherever work grows with the input, so that no input keeps the gate busy for long. */
  spend(work: number): void {
    this.#budget.work += work;
    if (this.#budget.work > MAX_WORK) throw new Unreadable("it does too much to follow; split it into smaller calls");
  }

  get spent(): number {
    return this.#budget.work;
  }

  /** Gives back the work done since `spent`, on a script that was given up. Once a call, or there would be no bound. */
  forgive(spent: number): void {
    if (this.#budget.forgiven || this.#budget.work <= MAX_WORK) return;
    this.#budget.forgiven = true;
    this.#budget.work = spent;
  }

  nested<T>(follow: () => T): T {
    if (this.#budget.depth >= MAX_NESTING) throw new Unreadable(`it nests more than ${MAX_NESTING} levels deep`);
    this.#budget.depth++;
    try {
      return follow();
    } finally {
      this.#budget.depth--;
    }
  }
}
