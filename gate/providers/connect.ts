import { DEFAULT_POLICY, type Policy } from "../core/policy.ts";
import { type Cascade, cascade, type SecondStage } from "./cascade.ts";
import { classifier } from "./clients/classifier.ts";
import { type Complete, completedBy, generalModel } from "./clients/general.ts";
import { tokenProbabilities } from "./clients/logprobs.ts";
import { costOf, type Model } from "./clients/model.ts";
import { statedProbabilities } from "./clients/stated.ts";
import { systemOne } from "./clients/system-one.ts";
import { type ExaminedCall, escalates, needsReading } from "./escalation.ts";
import { inquiryOf } from "./inquiry.ts";
import { type Keys, type Route, routeOf } from "./routes.ts";
import { type Send, sendWithin, type Transport } from "./wire/http.ts";

export interface Surroundings {
  readonly keys: Keys;
  readonly fetch: Transport;
  /** Milliseconds from any starting point. */
  readonly now: () => number;
}

export function modelOf(route: Route, policy: Policy): Model {
  if (route.protocol === "system-one") return systemOne(route);
  if (route.protocol === "classify") return classifier(route);
  const stated = statedProbabilities(generalModel(route, policy));
  return route.protocol === "chat" && policy.backend.logprobs ? tokenProbabilities(route, policy, stated) : stated;
}

const SECOND_OPINION_TIMEOUT_MS = 4000;

export function timeoutOf({ rubric, backend }: Policy): number {
  const isDefault = backend.timeout_ms === DEFAULT_POLICY.backend.timeout_ms;
  return rubric === "second-opinion" && isDefault ? SECOND_OPINION_TIMEOUT_MS : backend.timeout_ms;
}

/** One attempt, as a gate can afford. */
function liveStage(name: string, model: Model, open: () => Send, now: () => number, route?: Route): SecondStage {
  return {
    name,
    async consult(inquiry) {
      if (route?.fault) return { error: route.fault };
      const started = now();
      try {
        const answer = await model.ask(inquiry, open());
        return { ...answer, sent: { latencyMs: now() - started, costUsd: costOf(answer.usage, route?.price) } };
      } catch (error) {
        return { error, sent: { latencyMs: now() - started } };
      }
    },
  };
}

/** The policy's provider behind the cascade; undefined when the policy names none. */
export function connect(policy: Policy, { keys, fetch, now }: Surroundings): Cascade | undefined {
  const route = routeOf(policy, keys);
  if (!route) return undefined;
  const open = () => sendWithin(timeoutOf(policy), fetch, now);
  return cascade(liveStage(route.provider, modelOf(route, policy), open, now, route), policy);
}

/** The cascade with the host's own model as its second stage. `complete` keeps its own deadline. */
export function connectSession(policy: Policy, complete: Complete, now: () => number): Cascade {
  const noNetwork: Send = () => Promise.reject(new Error("the session's model takes no requests"));
  return cascade(
    liveStage("session", statedProbabilities(completedBy(complete)), () => noNetwork, now),
    policy,
  );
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
  if (!escalates(examination, policy)) because = "the built-in provider is sure of this call";
  if (!needsReading(examination)) because = "no model's answer could change this verdict";
  return {
    sent: because === undefined,
    because,
    url: route.url,
    bodies: model.requests(inquiry).map(({ body }) => body),
  };
}
