import { parseJson } from "../../core/fields.ts";
import { messageOf } from "../../core/input-error.ts";
import { nonsense, ProviderFailure } from "./failure.ts";
import { asAmount, asText, dig } from "./json.ts";

export interface HttpResponse {
  readonly status: number;
  /** Under lower-case names. */
  readonly headers?: Readonly<Record<string, string | undefined>>;
  readonly text: string;
}

/** All that a host must supply. It rejects once `timeoutMs` has passed, and follows no redirect. */
export type Transport = (
  url: string,
  init: { method: "POST"; body: string; headers: Record<string, string>; timeoutMs: number },
) => Promise<HttpResponse>;

export interface WireRequest {
  readonly url: string;
  readonly body: unknown;
  /** Besides the bearer key and the content type. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly key?: string;
}

/** Gives the parsed body of a successful response, or throws a `ProviderFailure`. */
export type Send = (request: WireRequest) => Promise<unknown>;

export const isLoopback = (url: URL): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url.hostname);

/** Why nothing may be sent to this address, if so. */
export function objectionTo(url: URL): string | undefined {
  if (url.username || url.password) return "the endpoint holds a user name or password; give the key in its variable";
  if (url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url))) return undefined;
  return `plain HTTP to ${url.host} is refused; use https, or a server on this machine`;
}

const MAX_REDIRECTS = 3;

/** Sends requests that must all be answered within `timeoutMs` of now. */
export function sendWithin(timeoutMs: number, transport: Transport, now: () => number): Send {
  const deadline = now() + timeoutMs;

  async function post(url: URL, { body, headers, key }: WireRequest): Promise<HttpResponse> {
    const objection = objectionTo(url);
    if (objection) throw new ProviderFailure("refused", objection, { fatal: true });
    const late = () =>
      new ProviderFailure("timeout", `no answer from ${url.host} in ${timeoutMs} ms`, { retryable: true });
    const left = Math.ceil(deadline - now());
    if (left <= 0) throw late();
    try {
      return await transport(url.href, {
        method: "POST",
        body: JSON.stringify(body),
        headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }), ...headers },
        timeoutMs: left,
      });
    } catch (error) {
      if (error instanceof ProviderFailure) throw error;
      if (now() >= deadline || /time(?:d )?out|abort/i.test(String(error))) throw late();
      throw new ProviderFailure("unreachable", `${url.host}: ${withoutKey(messageOf(error), key)}`, {
        retryable: true,
      });
    }
  }

  return async (request) => {
    let url = new URL(request.url);
    for (let redirects = 0; ; redirects++) {
      const response = await post(url, request);
      if (response.status >= 400) throw failureOf(response, url.host, request.key);
      if (response.status < 300) {
        const body = parseJson(response.text);
        if (typeof body !== "object" || body === null) throw nonsense(`${url.host} did not answer with a JSON object`);
        // OpenRouter has sent its status before the model behind it fails.
        if (!dig(body, "error")) return body;
        throw failureOf({ ...response, status: asAmount(dig(body, "error", "code")) ?? 502 }, url.host, request.key);
      }
      const location = response.headers?.location;
      const next = location !== undefined && URL.canParse(location, url.href) ? new URL(location, url) : undefined;
      if (next?.origin !== url.origin || redirects === MAX_REDIRECTS) {
        throw new ProviderFailure("refused", `${url.host} redirected to ${next?.host ?? "nowhere"}, which is refused`);
      }
      url = next;
    }
  };
}

/** Some servers quote the key that they refuse. */
const withoutKey = (text: string, key?: string) => (key ? text.replaceAll(key, "[redacted]") : text);

const MESSAGE_PATHS = [
  ["error"],
  ["error", "message"],
  ["message"],
  ["detail"],
  ["detail", "message"],
  ["detail", 0, "msg"],
];
/** These come as a 429 or a 400, though waiting does not help. */
const OUT_OF_MONEY = /credit.balance|insufficient_quota|spend(?:ing)?_limit|billing_error|rate_limit_day/;

function failureOf({ status, headers = {}, text }: HttpResponse, host: string, key?: string): ProviderFailure {
  const body = parseJson(text);
  const message = MESSAGE_PATHS.map((path) => asText(dig(body, ...path))).find(Boolean);
  const detail = `${host} answered ${status}${message ? `: ${withoutKey(message, key)}` : ""}`;
  if ((status === 401 || status === 403) && body === undefined && /<\w/.test(text)) {
    return new ProviderFailure("firewall", `${detail} with a firewall's page; the key may be fine`, { status });
  }
  if (status === 403 && /moderation|flagged|guardrail/i.test(text))
    return new ProviderFailure("refused", detail, { status });
  if (status === 401 || status === 403)
    return new ProviderFailure("bad-key", detail, { status, fatal: status === 401 });
  // With a time to wait, a 402 means that the credit is only held by requests in flight.
  const isBusy = status === 429 || (status === 402 && retryAfterMs(headers) !== undefined);
  if (status === 402 ? !isBusy : status < 500 && status !== 422 && OUT_OF_MONEY.test(text)) {
    return new ProviderFailure("quota", detail, { status, fatal: true });
  }
  const isPassing = status === 408 || status === 409 || isBusy || (status >= 500 && status !== 501);
  const retryable = headers["x-should-retry"] ? headers["x-should-retry"] === "true" : isPassing;
  const advice = { status, retryable, retryAfterMs: retryAfterMs(headers) };
  if (isBusy) return new ProviderFailure("quota", detail, advice);
  if ([408, 504, 524].includes(status)) return new ProviderFailure("timeout", detail, advice);
  return new ProviderFailure(isPassing ? "unreachable" : "refused", detail, advice);
}

function retryAfterMs(headers: NonNullable<HttpResponse["headers"]>): number | undefined {
  const after = headers["retry-after"] ?? "";
  // A date is measured against the server's own clock where it gives one.
  const untilDate = Date.parse(after) - (Date.parse(headers.date ?? "") || Date.now());
  const waits = [
    Number.parseFloat(headers["retry-after-ms"] ?? ""),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : untilDate,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(wait, 0);
}
