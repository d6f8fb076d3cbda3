import type { Call, Context } from "../../core/call.ts";
import { Ledger } from "../../core/ledger.ts";
import type { Policy } from "../../core/policy.ts";
import { NO_TASK } from "../../core/task.ts";
import { HOME_FOLDER, resolve } from "../../effects/paths/place.ts";
import { LIVE_DISK } from "../../state/disk.ts";
import { ledgerDir, personHome } from "../../state/home.ts";
import { readEvents, sessionIn } from "../../state/session.ts";
import { sessionTask } from "../../state/session-task.ts";
import type { Situation } from "./gate.ts";

/** What this machine and the session's files know around a call. */
export function liveContext(call: Call, situation: Situation, home: string, policy: Policy): Context {
  const id = situation.session ?? situation.transcript?.path;
  const session = id === undefined ? undefined : sessionIn(ledgerDir(home, policy), id);
  const transcript = policy.include_task_context ? situation.transcript : undefined;
  const told = session && sessionTask(session, call.cwd, transcript);
  const events = session && policy.ledger.enabled ? readEvents(session, policy.ledger.max_events) : undefined;
  return {
    task: situation.task ?? told?.task ?? NO_TASK,
    ledger: Array.isArray(events) ? new Ledger(events) : events,
    disk: LIVE_DISK,
    projectDir: told?.projectDir,
    // Where it can, the engine infers the home as it does in a replay, and no variable can mislead it.
    homeDir: HOME_FOLDER.test(resolve(told?.projectDir ?? call.cwd, "/")) ? undefined : personHome(home),
    gateDir: home,
  };
}
