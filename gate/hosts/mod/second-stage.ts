import type { Policy } from "../../core/policy.ts";
import type { Reading } from "../../core/reading.ts";
import type { Examination } from "../../engine/engine.ts";
import { connect, connectSession, timeoutOf } from "../../providers/connect.ts";
import { escalates } from "../../providers/escalation.ts";
import { routeOf } from "../../providers/routes.ts";
import { ProviderFailure } from "../../providers/wire/failure.ts";
import type { Transport } from "../../providers/wire/http.ts";
import type { Host } from "./claude.ts";
import type { Home } from "./home.ts";
import type { Settings } from "./manifest.ts";

const usesSession = ({ second_stage }: Settings) => second_stage === "session" || second_stage === "haiku";

export const goesToModel = (examination: Examination, policy: Policy, settings: Settings): boolean =>
  (usesSession(settings) || policy.backend.provider !== "builtin") && escalates(examination, policy);

export async function readingOf(
  examination: Examination,
  policy: Policy,
  { host, home, settings }: { host: Host; home: Home; settings: Settings },
): Promise<Reading | undefined> {
  if (usesSession(settings)) {
    const complete = async (prompt: string) => {
      const model = settings.second_stage === "haiku" ? "haiku" : await host.session.model();
      const reply = await host.model.complete({ model, prompt, timeoutMs: timeoutOf(policy) });
      if (reply.isAnswered) return reply.text;
      const cause = reply.reason === "aborted" ? "timeout" : "unreachable";
      throw new ProviderFailure(cause, `the session's model gave no answer (${reply.reason})`);
    };
    return connectSession(policy, complete, Date.now).read(examination);
  }
  const keys = { ...(await host.variables()), ...(await home.keys()) };
  // `auto` picks a service by the name of the key, and this one has none.
  const name = policy.backend.provider === "auto" ? undefined : routeOf(policy, keys)?.keyName;
  if (name && settings.api_key) keys[name] = settings.api_key;
  const fetch: Transport = (url, init) => host.http.fetch(url, { ...init, redirect: "manual" });
  return connect(policy, { keys, fetch, now: Date.now })?.read(examination);
}
