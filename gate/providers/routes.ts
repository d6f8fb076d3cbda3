import type { Policy, Price, ProviderName } from "../core/policy.ts";
import { ProviderFailure } from "./wire/failure.ts";
import { isLoopback, objectionTo } from "./wire/http.ts";

export type Keys = Readonly<Record<string, string | undefined>>;
type Protocol = "system-one" | "classify" | "chat" | "messages";

interface Service {
  readonly protocol: Protocol;
  readonly url: string;
  /** The variable that holds its key. That key goes to the origin of `url` and nowhere else. */
  readonly keyName?: string;
  readonly keyless?: boolean;
  /** Pinned wherever the service allows it, because thresholds belong to one model. */
  readonly model?: string;
  readonly price?: Price;
}

const JEV: Price = { input: 0.042, output: 0 };
const FREE: Price = { input: 0, output: 0 };

/** The providers that are the person's own agent, each with its quickest model. */
const CLIENT_MODELS = { "claude-cli": "haiku", "codex-cli": "gpt-6-luna" } as const;
export type ClientName = keyof typeof CLIENT_MODELS;
export const isClient = (provider: string): provider is ClientName => Object.hasOwn(CLIENT_MODELS, provider);

const SERVICES: Readonly<Record<Exclude<ProviderName, "builtin" | "auto" | ClientName>, Service>> = {
  typesafe: {
    protocol: "system-one",
    url: "https://api.typesafe.ai/v1/systemone",
    keyName: "TYPESAFE_API_KEY",
    model: "jev-1.14.0",
    price: JEV,
  },
  openrouter: {
    protocol: "system-one",
    url: "https://openrouter.ai/api/v1/systemone",
    keyName: "OPENROUTER_API_KEY",
    model: "typesafe/jev-1.14",
    price: JEV,
  },
  gateway: {
    protocol: "system-one",
    url: "https://ai-gateway.vercel.sh/typesafe/v1/systemone",
    keyName: "AI_GATEWAY_API_KEY",
    model: "typesafe-ai/jev-1.14.0",
    price: JEV,
  },
  // Only its host is known here, so it needs `backend.endpoint`.
  "opencode-zen": {
    protocol: "system-one",
    url: "https://opencode.ai",
    keyName: "OPENCODE_API_KEY",
    model: "jev-1.13-free",
    price: FREE,
  },
  local: { protocol: "system-one", url: "http://127.0.0.1:8000/v1/systemone", model: "jev-latest", price: FREE },
  classifier: {
    protocol: "classify",
    url: "https://classifier.dev/v1/classify",
    keyName: "CLASSIFIER_API_KEY",
    keyless: true,
    price: FREE,
  },
  chat: { protocol: "chat", url: "https://api.openai.com/v1/chat/completions", keyName: "OPENAI_API_KEY" },
  anthropic: {
    protocol: "messages",
    url: "https://api.anthropic.com/v1/messages",
    keyName: "ANTHROPIC_API_KEY",
    model: "claude-haiku-4-5",
  },
};

/** The key for an endpoint that belongs to none of the services. */
const OWN_SERVER_KEY = "WICKET_LOCAL_API_KEY";
export const KEY_NAMES: readonly string[] = [
  ...Object.values(SERVICES).flatMap(({ keyName }) => keyName ?? []),
  OWN_SERVER_KEY,
];

const AUTO_ORDER = ["typesafe", "openrouter", "gateway"] as const;
const PATHS: Readonly<Record<Protocol, string>> = {
  "system-one": "/systemone",
  classify: "/classify",
  chat: "/chat/completions",
  messages: "/messages",
};

/** Where a policy's requests go, and with what. */
export interface Route {
  readonly provider: keyof typeof SERVICES | ClientName | "session";
  readonly protocol: Protocol | "client";
  /** For a client, only its name. */
  readonly url: string;
  /** Where a client is told to send its request. */
  readonly endpoint?: string;
  readonly model?: string;
  readonly keyName: string;
  readonly key?: string;
  /** Unknown for a general model, unless the policy gives it. */
  readonly price?: Price;
  /** Why no request can succeed. */
  readonly fault?: ProviderFailure;
}

/** Undefined for the built-in provider, which sends nothing. */
export function routeOf({ backend }: Policy, keys: Keys): Route | undefined {
  if (backend.provider === "builtin") return undefined;
  if (isClient(backend.provider)) return clientRoute(backend.provider, backend);
  const keyOf = (name = "") => keys[name]?.trim() || undefined;
  const provider =
    backend.provider === "auto"
      ? (AUTO_ORDER.find((one) => keyOf(SERVICES[one].keyName)) ?? "typesafe")
      : backend.provider;
  const service = SERVICES[provider];
  const url = new URL(backend.endpoint ?? service.url);
  // classifier.dev speaks two protocols, and the endpoint chooses.
  const protocol =
    provider === "classifier" && url.pathname.endsWith(PATHS["system-one"]) ? "system-one" : service.protocol;
  url.pathname = fullPath(url.pathname, protocol);

  const owner = Object.values(SERVICES).find((one) => one.keyName && new URL(one.url).origin === url.origin);
  const keyName = owner?.keyName ?? OWN_SERVER_KEY;
  const key = keyOf(keyName);
  const pinned =
    protocol === "system-one"
      ? ((owner?.protocol === protocol ? owner : service).model ?? "jev-latest")
      : service.model;
  const model = backend.model === "auto" ? pinned : backend.model;
  const price =
    backend.price ?? (owner?.protocol === protocol ? owner : service).price ?? (isLoopback(url) ? FREE : undefined);

  const objection = objectionTo(url);
  const wanted = backend.provider === "auto" ? AUTO_ORDER.map((one) => SERVICES[one].keyName).join(" or ") : keyName;
  let fault: ProviderFailure | undefined;
  if (objection) fault = fatal("refused", objection);
  else if (provider === "opencode-zen" && !backend.endpoint)
    fault = fatal("refused", "opencode-zen needs backend.endpoint");
  else if (protocol === "chat" && !model) fault = fatal("refused", "the chat provider needs backend.model");
  else if (owner && !owner.keyless && !key) fault = fatal("no-key", `set ${wanted}`);
  else if (key && !/^[!-~]+$/.test(key)) fault = fatal("bad-key", `${keyName} holds a space or an unusual character`);
  url.username = url.password = "";
  return { provider, protocol, url: url.href, model, keyName, key, price, fault };
}

const fatal = (cause: ProviderFailure["cause"], detail: string) => new ProviderFailure(cause, detail, { fatal: true });

function clientRoute(provider: ClientName, { model, endpoint }: Policy["backend"]): Route {
  const objection = endpoint && objectionTo(new URL(endpoint));
  return {
    provider,
    protocol: "client",
    url: provider,
    endpoint,
    keyName: "",
    model: model === "auto" ? CLIENT_MODELS[provider] : model,
    fault: objection ? fatal("refused", objection) : undefined,
  };
}

/** An endpoint may be a server's root, its `/v1`, or the whole route. */
function fullPath(given: string, protocol: Protocol): string {
  const path = given.replace(/\/+$/, "");
  if (path.endsWith(PATHS[protocol]) || path.endsWith("/decisions")) return path;
  return `${path}${/\/v\d/.test(path) ? "" : "/v1"}${PATHS[protocol]}`;
}
