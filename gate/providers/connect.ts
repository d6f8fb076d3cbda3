import { DEFAULT_POLICY, type Policy } from "../core/policy.ts";
import { type Cascade, cascade, type SecondStage } from "./cascade.ts";
import { classifier } from "./clients/classifier.ts";
import { type ClientQuestion, type ClientReply, generalModel } from "./clients/general.ts";
import { tokenProbabilities } from "./clients/logprobs.ts";
import { costOf, type Model } from "./clients/model.ts";
import { statedProbabilities } from "./clients/stated.ts";
import { systemOne } from "./clients/system-one.ts";
import { type ExaminedCall, escalates, needsReading } from "./escalation.ts";
import { inquiryOf } from "./inquiry.ts";
import { type AnswerMemory, reusing } from "./reuse.ts";
import { isClient, type Keys, type Route, routeOf } from "./routes.ts";
import { ProviderFailure } from "./wire/failure.ts";
import { type Send, sendWithin, type Transport } from "./wire/http.ts";

export interface Surroundings {
  readonly keys: Keys;
  readonly fetch: Transport;
  /** Milliseconds from any starting point. */
  readonly now: () => number;
  /** Puts a question to the person's own client, where one can be reached. */
  readonly askClient?: (question: ClientQuestion, timeoutMs: number) => Promise<ClientReply>;
  /** Without one, every call is asked about afresh. */
  readonly memory?: AnswerMemory;
}

export function modelOf(route: Route, policy: Policy): Model {
  if (route.protocol === "system-one") return systemOne(route);
  if (route.protocol === "classify") return classifier(route);
  const stated = statedProbabilities(generalModel(route, policy));
  return route.protocol === "chat" && policy.backend.logprobs ? tokenProbabilities(route, policy, stated) : stated;
}

const SECOND_OPINION_TIMEOUT_MS = 4000;
/** A client has to start and log in first. This still fits the 30 s that an installed hook gets. */
const CLIENT_TIMEOUT_MS = 15_000;

export function timeoutOf({ rubric, backend }: Policy): number {
  if (backend.timeout_ms !== DEFAULT_POLICY.backend.timeout_ms) return backend.timeout_ms;
  if (isClient(backend.provider)) return CLIENT_TIMEOUT_MS;
  return rubric === "second-opinion" ? SECOND_OPINION_TIMEOUT_MS : backend.timeout_ms;
}

function senderOf(route: Route, timeoutMs: number, { fetch, now, askClient }: Omit<Surroundings, "keys">): Send {
  if (route.fault) throw route.fault;
  if (route.protocol !== "client") return sendWithin(timeoutMs, fetch, now);
  if (!askClient) throw new ProviderFailure("refused", "a client cannot be started from here");
  return ({ body }) => askClient(body as ClientQuestion, timeoutMs);
}

/** The route's model behind the cascade, with one attempt at each call, as a gate can afford. */
export function connectTo(route: Route, policy: Policy, surroundings: Omit<Surroundings, "keys">): Cascade {
  const { now, memory } = surroundings;
  const model = modelOf(route, policy);
  const stage: SecondStage = {
    name: route.provider,
    async consult(inquiry) {
      const started = now();
      try {
        const answer = await model.ask(inquiry, senderOf(route, timeoutOf(policy), surroundings));
        return { ...answer, sent: { latencyMs: now() - started, costUsd: costOf(answer.usage, route.price) } };
      } catch (error) {
        return { error, sent: route.fault ? undefined : { latencyMs: now() - started } };
      }
    },
  };
  return cascade(memory ? reusing(stage, [route.url, route.model, policy.backend], memory) : stage, policy);
}

/** The policy's provider; undefined when the policy names none. */
export function connect(policy: Policy, surroundings: Surroundings): Cascade | undefined {
  const route = routeOf(policy, surroundings.keys);
  return route && connectTo(route, policy, surroundings);
}

export interface RequestPreview {
  /** Whether this call would go out. */
  readonly sent: boolean;
  /** Why it would not. */
  readonly because?: string;
  readonly url?: string;
  /** The exact bodies, whether or not this call would go out. Empty without a provider. */
  readonly bodies: readonly unknown[];
}

/** What would leave the machine for this call. `keys` settles where `auto` goes; no key is ever shown. */
export function requestPreview(examination: ExaminedCall, policy: Policy, keys: Keys = {}): RequestPreview {
  const route = routeOf(policy, keys);
  if (!route) return { sent: false, because: "the built-in provider sends nothing", bodies: [] };
  const model = modelOf(route, policy);
  const inquiry = inquiryOf(examination, policy);
  let because = inquiry.withheld;
  if (!escalates(examination, policy)) because = "the built-in provider settles this call";
  if (!needsReading(examination)) because = "no model's answer could change this verdict";
  return {
    sent: because === undefined,
    because,
    url: route.url,
    bodies: model.requests(inquiry).map(({ body }) => body),
  };
}
