import type { Call } from "../../core/call.ts";
import type { Policy } from "../../core/policy.ts";
import { HOME_FOLDER, resolve } from "../../effects/paths/place.ts";
import { type Context, examine } from "../../engine/engine.ts";
import { NO_DIALOGUE } from "../../session/dialogue.ts";
import { Ledger } from "../../session/ledger.ts";
import { LIVE_DISK } from "../../state/disk.ts";
import { ledgerDir, personHome } from "../../state/home.ts";
import { readEvents, type Session, sessionIn } from "../../state/session.ts";
import { sessionTask } from "../../state/session-task.ts";
import type { Situation } from "./gate.ts";

/** Examines a call with all that this machine and the session's files know around it. */
export function examineLive(call: Call, situation: Situation, home: string, policy: Policy) {
  const id = situation.session ?? situation.transcript?.path;
  const session = id === undefined || situation.ledger ? undefined : sessionIn(ledgerDir(home, policy), id);
  const context = contextOf(call, situation, session, home, policy);
  const { projectDir } = context;
  return { examination: examine(call, context, policy), projectDir };
}

function contextOf(
  call: Call,
  situation: Situation,
  session: Session | undefined,
  home: string,
  policy: Policy,
): Context {
  const transcript = policy.include_task_context ? situation.transcript : undefined;
  const told = session && sessionTask(session, call.cwd, transcript);
  const events = session && policy.ledger.enabled ? readEvents(session, policy.ledger.max_events) : undefined;
  return {
    task: situation.task ?? told?.task ?? NO_DIALOGUE,
    ledger: situation.ledger ?? (Array.isArray(events) ? new Ledger(events) : events),
    disk: LIVE_DISK,
    projectDir: told?.projectDir,
    // Where it can, the engine infers the home as it does in a replay, and no variable can mislead it.
    homeDir: HOME_FOLDER.test(resolve(told?.projectDir ?? call.cwd, "/")) ? undefined : personHome(home),
    gateDir: home,
    typesUnseen: situation.typesUnseen,
  };
}
