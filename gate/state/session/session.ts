import type { Policy } from "../../core/policy.ts";
import type { Context } from "../../engine/engine.ts";
import { ignore } from "../storage.ts";
import { StoredDialogue, type Transcript } from "./dialogue.ts";
import type { SessionPlace } from "./files.ts";
import { StoredLedger } from "./ledger.ts";

/** A session in storage. The hook opens one for each event, and the mod keeps its own open. */
export class StoredSession {
  readonly dialogue: StoredDialogue;
  readonly ledger: StoredLedger;

  constructor(place: SessionPlace) {
    this.dialogue = new StoredDialogue(place);
    this.ledger = new StoredLedger(place);
  }

  /** Catches up with all that has happened. `cwd` is the project's folder if nothing earlier names one. */
  async read(policy: Policy, cwd: string, transcript?: Transcript): Promise<Context> {
    const told = await this.dialogue.read(cwd, policy.include_task_context ? transcript : undefined);
    const { task, projectDir, refused } = told;
    if (!policy.ledger.enabled) return { task, projectDir };
    if (refused.length > 0) await this.ledger.settle(refused, "denied").catch(ignore);
    return { task, projectDir, ledger: await this.ledger.read() };
  }
}
