import type { Capability } from "../effects/effect.ts";
import { type Artifact, type FileChange, type History, sameCapability, without } from "../effects/history.ts";
import { type Act, withActs } from "./acts.ts";

/** `failed` means that the call ran and reported an error; `denied`, that it never ran. */
export type Outcome = "confirmed" | "failed" | "denied";

export interface Proposal {
  readonly type: "proposed";
  readonly callId: string;
  readonly changes: readonly FileChange[];
  /** A shell line that fails may still have written. */
  readonly partial?: boolean;
  /** Set when a person was asked, so that the call's running means that they approved. */
  readonly asked?: string;
  readonly acts?: readonly Act[];
}

export type LedgerEvent = Proposal | { readonly type: "settled"; readonly callId: string; readonly outcome: Outcome };

/** Plain JSON by exact key, so that a long session's ledger need not be read whole. A `Map` will do. */
export interface Table {
  get(key: string): unknown;
  set(key: string, value: unknown): unknown;
  delete(key: string): unknown;
}

/** What is known of one path, or of a named thing. */
interface PathRecord {
  readonly made?: true;
  readonly capabilities?: readonly Capability[];
  /** The last write that happened. */
  readonly version?: string;
  /** The writes that have not been seen to end. `since`, the first of them, tells them from earlier ones. */
  readonly pending?: {
    readonly since: string;
    readonly last: string;
    readonly count: number;
    readonly adds: readonly Capability[];
  };
}

/** A proposal, with each change's `pending.since`. */
type OpenCall = Proposal & { readonly since: readonly string[] };

/** For writes that may have happened, where a repeat says nothing new. */
const union = (known: readonly Capability[], added: readonly Capability[]) => [
  ...known,
  ...added.filter((one) => !known.some((old) => sameCapability(old, one) && old.stage === one.stage)),
];

/** A branch or a database is named `KIND:NAME`, and a drive has one letter. */
const isNamedThing = (path: string) => /^[a-z-]{2,}:/.test(path);

/** What one session has written, made, done and had approved. */
export class Ledger implements History {
  readonly #table: Table;

  constructor(events: Iterable<LedgerEvent> = [], table: Table = new Map()) {
    this.#table = table;
    for (const event of events) this.apply(event);
  }

  apply(event: LedgerEvent): void {
    if (event.type === "proposed") this.#propose(event);
    else this.#settle(event.callId, event.outcome);
  }

  #propose(proposal: Proposal): void {
    const { callId, changes } = proposal;
    // A host without call ids gives a repeated call the same one.
    this.#close(callId);
    const since = changes.map(({ path, adds }) => {
      const record = this.#at(path);
      const { since = callId, count = 0, adds: earlier = [] } = record.pending ?? {};
      this.#put(path, { ...record, pending: { since, last: callId, count: count + 1, adds: union(earlier, adds) } });
      return since;
    });
    this.#table.set(`call ${callId}`, { since, ...proposal });
  }

  /** Returns the call, with those of its changes that no later write of the whole file has overtaken. */
  #close(callId: string): Proposal | undefined {
    const call = this.#table.get(`call ${callId}`) as OpenCall | undefined;
    if (!call) return undefined;
    this.#table.delete(`call ${callId}`);
    const changes = call.changes.filter(({ path }, index) => {
      const { pending, ...record } = this.#at(path);
      if (!pending || pending.since !== call.since[index]) return false;
      this.#put(path, pending.count > 1 ? { ...record, pending: { ...pending, count: pending.count - 1 } } : record);
      return true;
    });
    return { ...call, changes };
  }

  #settle(callId: string, outcome: Outcome): void {
    const call = this.#close(callId);
    if (call?.acts) this.#table.set("acts", withActs(this.acts, call.acts, outcome));
    if (!call || outcome === "denied") return;
    // A call that ran was approved, whatever its exit status.
    if (call.asked !== undefined) {
      for (const key of ["", call.asked, call.asked.slice(call.asked.lastIndexOf("-"))])
        this.#table.set(`approved ${key}`, true);
    }
    if (outcome === "failed" && !call.partial) return;
    for (const change of call.changes) this.#record(change, callId, outcome === "failed");
  }

  #record({ path, op, adds, drops }: FileChange, version: string, uncertain: boolean): void {
    // Making a named thing fails when somebody's is already there.
    if (uncertain && isNamedThing(path)) return;
    const { made, capabilities: before = [], pending } = this.#at(path);
    const isWhole = op !== "amend" && !uncertain;
    this.#put(path, {
      made: made ?? (op === "make" || undefined),
      capabilities: isWhole ? adds : uncertain ? union(before, adds) : [...without(before, drops), ...adds],
      version,
      // A write that was refused may get no event, so it stays pending until the whole file is written anew.
      pending: isWhole ? undefined : pending,
    });
  }

  #at(path: string): PathRecord {
    return this.#table.get(`path ${path}`) ?? {};
  }

  #put(path: string, record: PathRecord): void {
    this.#table.set(`path ${path}`, record);
  }

  /** The notable acts that ran, or were refused. Oldest first. */
  get acts(): readonly Act[] {
    return (this.#table.get("acts") as readonly Act[] | undefined) ?? [];
  }

  /** What the session wrote at `path`. While a write is pending, both the old and the new text count. */
  artifact(path: string): Artifact | undefined {
    const { capabilities = [], version, pending } = this.#at(path);
    if (pending) return { capabilities: [...capabilities, ...pending.adds], pending: true, version: pending.last };
    return version === undefined ? undefined : { capabilities, pending: false, version };
  }

  /** Whether the session itself brought `path` into being. */
  made(path: string): boolean {
    return this.#at(path).made === true;
  }

  /** Whether the call was proposed and has not been settled. */
  isOpen(callId: string): boolean {
    return this.#table.get(`call ${callId}`) !== undefined;
  }

  get hasApprovals(): boolean {
    return this.approved("");
  }

  /** `ending` is a fingerprint from its last hyphen on. */
  hasApprovalEnding(ending: string): boolean {
    return this.approved(ending);
  }

  approved(fingerprint: string): boolean {
    return this.#table.get(`approved ${fingerprint}`) === true;
  }
}
