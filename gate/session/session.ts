import { type Dialogue, type DialogueEvent, NO_DIALOGUE, withEvent } from "./dialogue.ts";
import { Ledger, type LedgerEvent, type Proposal } from "./ledger.ts";

export type SessionEvent = DialogueEvent | LedgerEvent;

/** All that has happened in a session, folded from its events. It serves as the engine's context. */
export class Session {
  task: Dialogue = NO_DIALOGUE;
  readonly ledger = new Ledger();

  constructor(readonly projectDir?: string) {}

  apply(...events: readonly SessionEvent[]): void {
    for (const event of events) {
      if (event.type === "proposed" || event.type === "settled") this.ledger.apply(event);
      else this.task = withEvent(this.task, event);
    }
  }
}

/** A call that the gate denies sets no precedent. If it `runs` all the same, as in shadow mode, its writes count. */
export function deniedEvents({ callId, changes, partial, acts }: Proposal, runs: boolean): LedgerEvent[] {
  const events: LedgerEvent[] = [];
  if (acts)
    events.push({ type: "proposed", callId, changes: [], acts }, { type: "settled", callId, outcome: "denied" });
  if (runs && changes.length > 0) events.push({ type: "proposed", callId, changes, partial });
  return events;
}
