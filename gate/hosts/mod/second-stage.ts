import type { Policy } from "../../core/policy.ts";
import type { Reading } from "../../core/reading.ts";
import type { Examination } from "../../engine/engine.ts";
import type { Answer } from "../../providers/clients/model.ts";
import { connectTo, type Surroundings } from "../../providers/connect.ts";
import { escalates } from "../../providers/escalation.ts";
import { type Route, routeOf } from "../../providers/routes.ts";
import { namesIn, steeringBy } from "../../providers/steering.ts";
import { ProviderFailure } from "../../providers/wire/failure.ts";
import type { ClaudeCalls } from "./claude.ts";
import type { Home } from "./home.ts";
import type { Settings } from "./manifest.ts";

/** Of a session that started in the home folder, these files are the person's own. */
async function projectNames(host: ClaudeCalls, home: Home): Promise<string[]> {
  if ((await host.session.root()) === home.person) return [];
  const files = await Promise.all((["project", "local"] as const).map((source) => host.settings.read({ source })));
  return files.flatMap(namesIn);
}

/** The model that the mod asks before the person: the session's own, or the policy's provider. */
export class ModStage {
  readonly #memory = new Map<string, Answer>();
  /** A variable outlives the settings that set it. */
  readonly #namesAtStart: Promise<string[]>;

  constructor(
    host: ClaudeCalls,
    private readonly home: Home,
    private readonly settings: Settings,
  ) {
    this.#namesAtStart = projectNames(host, home).catch(() => []);
  }

  /** Undefined for a call that stays with the built-in provider. */
  async read(host: ClaudeCalls, examination: Examination, policy: Policy): Promise<Reading | undefined> {
    const { second_stage } = this.settings;
    const isSession = second_stage === "session" || second_stage === "haiku";
    if ((!isSession && policy.backend.provider === "builtin") || !escalates(examination, policy)) return undefined;
    const names = [...(await this.#namesAtStart), ...(await projectNames(host, this.home))];
    const route = isSession ? await sessionRoute(host, second_stage) : await this.#policyRoute(host, policy, names);
    if (!route) return undefined;
    const fault = route.fault ?? steeringBy(names, route.protocol === "client" ? "session" : "network");
    return connectTo({ ...route, fault }, policy, {
      now: Date.now,
      memory: this.#memory,
      fetch: (url, init) => host.http.fetch(url, { ...init, redirect: "manual" }),
      // A mod starts no process, and is itself in the client that `claude-cli` would start.
      askClient: route.provider === "codex-cli" ? undefined : completedBy(host),
    }).read(examination);
  }

  async #policyRoute(host: ClaudeCalls, policy: Policy, projects: readonly string[]): Promise<Route | undefined> {
    const variables = Object.entries(await host.variables()).filter(([name]) => !projects.includes(name));
    const keys = { ...Object.fromEntries(variables), ...(await this.home.keys()) };
    // `auto` picks a service by the name of the key, and this one has none.
    const name = policy.backend.provider === "auto" ? undefined : routeOf(policy, keys)?.keyName;
    if (name && this.settings.api_key) keys[name] = this.settings.api_key;
    return routeOf(policy, keys);
  }
}

async function sessionRoute(host: ClaudeCalls, choice: "session" | "haiku"): Promise<Route> {
  const model = choice === "haiku" ? choice : await host.session.model();
  return { provider: "session", protocol: "client", url: "session", keyName: "", model };
}

const completedBy =
  (host: ClaudeCalls): Surroundings["askClient"] =>
  async (question, timeoutMs) => {
    const reply = await host.model.complete({ ...question, timeoutMs });
    if (reply.isAnswered) return reply;
    const cause = reply.reason === "aborted" ? "timeout" : "unreachable";
    throw new ProviderFailure(cause, `the session's model gave no answer (${reply.reason})`);
  };
