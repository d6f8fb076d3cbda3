import type { Capability } from "../effects/effect.ts";
import type { Artifact, FileChange, History } from "../effects/history.ts";
import { type Act, withActs } from "./acts.ts";

/** `failed` means that the call ran and reported an error; `denied`, that it never ran. */
export type Outcome = "confirmed" | "failed" | "denied";

export type LedgerEvent =
  | {
      readonly type: "proposed";
      readonly callId: string;
      readonly changes: readonly FileChange[];
      /** A shell line that fails may still have written. */
      readonly partial?: boolean;
      /** Set when a person was asked, so that the call's running means that they approved. */
      readonly asked?: string;
      readonly acts?: readonly Act[];
    }
  | { readonly type: "settled"; readonly callId: string; readonly outcome: Outcome };

type Proposal = Extract<LedgerEvent, { type: "proposed" }>;

const sameCapability = (a: Capability, b: Capability) => a.kind === b.kind && a.entry === b.entry;

/** An edit takes out one occurrence of each flag that it removed, so a second occurrence survives. */
function afterChange(before: readonly Capability[], change: FileChange): readonly Capability[] {
  if (change.op !== "amend") return change.adds;
  const kept = [...before];
  for (const dropped of change.drops ?? []) {
    const index = kept.findIndex((capability) => sameCapability(capability, dropped));
    if (index >= 0) kept.splice(index, 1);
  }
  return [...kept, ...change.adds];
}

/** What one session has written and had approved. Hosts store the events and fold them in here. */
export class Ledger implements History {
  /** The notable acts that ran, or that the person rejected. Oldest first. */
  acts: readonly Act[] = [];
  readonly #files = new Map<string, Artifact>();
  readonly #made = new Set<string>();
  readonly #approved = new Set<string>();
  readonly #open = new Map<string, Proposal>();

  constructor(events: Iterable<LedgerEvent> = []) {
    for (const event of events) this.apply(event);
  }

  apply(event: LedgerEvent): void {
    if (event.type === "proposed") {
      this.#open.set(event.callId, event);
      return;
    }
    const proposal = this.#open.get(event.callId);
    this.#open.delete(event.callId);
    if (proposal?.acts) this.acts = withActs(this.acts, proposal.acts, event.outcome);
    if (!proposal || event.outcome === "denied") return;
    // A call that ran was approved, whatever its exit status.
    if (proposal.asked !== undefined) this.#approved.add(proposal.asked);
    if (event.outcome === "failed" && !proposal.partial) return;
    for (const change of proposal.changes) this.#record(change, proposal.callId, event.outcome === "failed");
  }

  #record(change: FileChange, version: string, uncertain: boolean): void {
    const before = this.#files.get(change.path)?.capabilities ?? [];
    const capabilities = uncertain ? [...before, ...change.adds] : afterChange(before, change);
    this.#files.set(change.path, { capabilities, pending: false, version });
    if (change.op === "make") this.#made.add(change.path);
    // A write that was refused gets no event, so it stays open until the whole file is written anew.
    if (change.op === "amend" || uncertain) return;
    for (const [callId, open] of this.#open) {
      const changes = open.changes.filter(({ path }) => path !== change.path);
      if (changes.length < open.changes.length) this.#open.set(callId, { ...open, changes });
    }
  }

  /** What the session wrote at `path`. While a write is pending, both the old and the new text count. */
  artifact(path: string): Artifact | undefined {
    let artifact = this.#files.get(path);
    for (const { callId, changes } of this.#open.values()) {
      for (const change of changes) {
        if (change.path !== path) continue;
        artifact = {
          capabilities: [...(artifact?.capabilities ?? []), ...change.adds],
          pending: true,
          version: callId,
        };
      }
    }
    return artifact;
  }

  /** Whether the session itself brought `path` into being. */
  made(path: string): boolean {
    return this.#made.has(path);
  }

  get hasApprovals(): boolean {
    return this.#approved.size > 0;
  }

  hasApprovalEnding(ending: string): boolean {
    return [...this.#approved].some((fingerprint) => fingerprint.endsWith(ending));
  }

  approved(fingerprint: string): boolean {
    return this.#approved.has(fingerprint);
  }
}
