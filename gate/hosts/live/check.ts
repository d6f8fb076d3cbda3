// The part of the built gate that holds the engine.
import { shellQuote } from "../../core/tools.ts";
import { escalates } from "../../providers/escalation.ts";
import { NO_DIALOGUE } from "../../session/dialogue.ts";
import { auditPath, gateHome } from "../../state/home.ts";
import { NODE_STORAGE, sessionPlace } from "../../state/node-storage.ts";
import { StoredSession } from "../../state/session/session.ts";
import type { Answer } from "./answer.ts";
import { mayBacktrack, withDeadline } from "./deadline.ts";
import { answerFailure, type CheckRequest, enforce, type Runtime } from "./enforce.ts";
import { examineLive } from "./examine.ts";

export { warmUp } from "./warm-up.ts";

export function checkCall(request: CheckRequest): Promise<Answer> {
  const { home, policy, memory, transcript, session = transcript?.path } = request;
  const stored = session === undefined || memory ? undefined : new StoredSession(sessionPlace(home, policy, session));
  return enforce(request, runtimeOf(request, stored)).finally(() => stored?.ledger.close());
}

export const failCall = (request: CheckRequest, error: unknown): Promise<Answer> =>
  answerFailure(request, runtimeOf(request), error);

function runtimeOf(request: CheckRequest, stored?: StoredSession): Runtime {
  const { call, home, policy, memory, transcript, typesUnseen } = request;
  // The watchdog starts a thread, which takes longer than a brief call's verdict.
  const bounded = request.brief && !policy.rules.some(mayBacktrack) ? <T>(work: () => T) => work() : withDeadline;
  return {
    storage: NODE_STORAGE,
    auditPath: auditPath(home, policy),
    get homeFlag() {
      return home === gateHome() ? "" : ` --home ${shellQuote(home)}`;
    },
    context: async () => memory ?? stored?.read(policy, call.cwd, transcript) ?? { task: NO_DIALOGUE },
    remember: (events) => (memory ? memory.apply(...events) : stored?.ledger.add(events)),
    examine: (context) => bounded(() => examineLive(call, { ...context, typesUnseen }, home, policy)),
    read: async (examination) =>
      policy.backend.provider !== "builtin" && escalates(examination, policy)
        ? (await import("./provider.ts")).readingOf(examination, policy, home, { session: request.session })
        : undefined,
    bounded,
  };
}
