import type { Scope } from "../tracing/scope.ts";
import { isKnown, type Value } from "../tracing/value.ts";
import { belongsTo } from "../words/secrets.ts";
import { stageOf } from "../words/stage.ts";
import { hostOf, isThisMachine, isTrusted } from "./hosts.ts";
import { writeKind } from "./routes.ts";
import { isPrivate, PUBLIC_DROP, upload } from "./uploads.ts";

interface HttpRequest {
  readonly method?: string;
  /** The body, and anything else that is not there to authenticate. */
  readonly body?: Value;
  readonly auth?: Value;
}

const HOME_NETWORK = /^192\.168\.|\.(?:local|lan|test|home\.arpa)$/;
const ECHO_SERVICE = /httpbin|postman-echo|webhook\.site|requestbin|beeceptor/;

/** An HTTP request, or anything like one. */
export function sendTo(scope: Scope, address: string, { method = "GET", body, auth }: HttpRequest): void {
  const host = hostOf(address);
  const reads = /^(?:GET|HEAD|OPTIONS)$/i.test(method);
  // A bare name with a port is a service of the local stack.
  if (
    (isThisMachine(host) || /^http:\/\/[a-z][\w-]*:\d/.test(address)) &&
    !scope.remote?.shared &&
    stageOf([host]) !== "production"
  ) {
    scope.emit(reads ? "read" : "process", { target: host });
    return;
  }
  const isNear = HOME_NETWORK.test(host);
  // The same route is one target, whichever record it is called for.
  const details = {
    target: address.replace(/^\w+:\/\/|\?.*|\/(?:[\da-f-]{32,36}|\$\{\w+\})(?=\/)/g, ""),
    stage: stageOf([address]),
  };
  const misdirected = (value?: Value) => value?.secret && belongsTo(value.secret, host) === false && isKnown(host);
  const goesPublic = auth?.secret && (auth.files ? PUBLIC_DROP : ECHO_SERVICE).test(host);
  if ((misdirected(auth) || goesPublic) && !isTrusted(scope, host)) {
    scope.emit("leak-secret", { ...details, payload: auth?.secret });
  }
  const logsIn = !body?.files && !misdirected(body) && /\b(?:oauth2?|token|login|auth)\b|\/bot\$|^\$/.test(address);
  const authenticates = logsIn || (body?.secret !== undefined && !body.files && belongsTo(body.secret, host));
  const sent = body && authenticates ? { text: "" } : body;
  const sandboxed = /test|sandbox/i.test(`${auth?.text} ${host}`);
  const meant = reads ? "fetch" : writeKind(address, method, body);
  const kind = meant === "spend" && sandboxed ? "service-note" : meant;
  const callsApi = kind !== "change-service" && !sent?.secret && !PUBLIC_DROP.test(host);
  if (!callsApi && sent && (!reads || sent.secret) && upload(scope, details.target, host, sent, isNear)) return;
  if (callsApi && sent?.files && (reads || isPrivate(scope, sent))) upload(scope, details.target, host, sent, isNear);
  scope.emit(
    kind === "change-service" && (isTrusted(scope, host) || !isKnown(host) || isNear) && !details.stage
      ? "service-note"
      : kind,
    details,
  );
}
