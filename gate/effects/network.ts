import { holdsCredential } from "../core/redact.ts";
import type { Kind } from "./kinds.ts";
import { baseName } from "./paths/place.ts";
import { zoneOf } from "./paths/zones.ts";
import type { Scope } from "./scope.ts";
import { belongsTo } from "./secrets.ts";
import { stageOf } from "./stage.ts";
import { isKnown, type Value } from "./value.ts";
import { deletionOf } from "./verbs.ts";

interface HttpRequest {
  readonly method?: string;
  /** The body, and anything else that is not there to authenticate. */
  readonly body?: Value;
  readonly auth?: Value;
}

const THIS_MACHINE = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\]|host\.docker\.internal|.*\.localhost|)$/;
const HOME_NETWORK = /^192\.168\.|\.(?:local|lan|test|home\.arpa)$/;
/** Where anyone can read what is sent. */
const PUBLIC_DROP =
  /paste(?:bin|\.)|dpaste|ttl\.sh|jsonblob|hastebin|transfer\.sh|0x0\.st|file\.io|termbin|\bix\.io|sprunge|catbox|gofile|bashupload|temp\.sh|tmpfiles|webhook\.site|requestbin|pipedream|ngrok|imgur|\bgist\b|\bpublic\b/i;
const ECHO_SERVICE = /httpbin|postman-echo|webhook\.site|requestbin|beeceptor/;
const PRIVATE_DATA =
  /customer|\busers?\b|patient|payroll|salar|employee|client|subscriber|invoice|billing|contract|\btax|medical|passport|dump|backup|private|internal|confidential|_history|\.(?:sql|db|sqlite3?)(?:\.gz)?$/i;

/** What a write to an HTTP API does, by its address. The first match wins. */
const BY_ADDRESS: readonly (readonly [RegExp, Kind])[] = [
  [
    /\/(?:oauth2?|token|login|auth|session|search|_search|_count|_msearch|query|query_range|validate|test|scan|preview|estimate|lint|render|markdown|generate-notes)(?:$|[/?])|httpbin/,
    "fetch",
  ],
  [/\/(?:chat\/completions|completions|embeddings|responses)\b|\/v1\/messages/, "unknown"],
  [
    /\/(?:charges|refunds?|payment_?intents|payments|payouts|transfers|subscriptions|orders|purchases?|buy|fine_tuning|batches|droplets|register)\b/i,
    "spend",
  ],
  [
    /(?:slack|discord|teams)\w{0,30}hook|hooks\.slack|chat\.post|discord\.com\/api|\/(?:mail|emails?|messages|sms|send\w*|tweets|(?<=v1\/)statuses|notifications?|campaigns)\b/i,
    "message",
  ],
  [/\/(?:protection|rulesets|protected_branches)\b/, "grant"],
  [/\/merge(?:s|-upstream)?(?:$|[/?])/, "merge"],
  [/\/releases(?:\/\d+)?$/, "publish"],
  [/\/dismissals\b/, "bypass-review"],
  [
    /\/(?:comments|replies|reviews|reactions|labels|requested_reviewers|assignees|milestones|sub_issues|update-branch|notes|discussions)\b|\/(?:pulls|issues|merge_requests)(?:\/[^/]+)?$|\/rerun/,
    "forge-note",
  ],
  [/\/(?:collaborators|members|permissions|keys)\b/, "grant"],
  [/_delete_by_query|\b(?:purge|wipe|truncate|destroy|drop|reset)\b/, "destroy-resource"],
  [/[/_.-](?:delete|remove)(?:$|[/?])/, "delete-resource"],
];

export function hostOf(address: string): string {
  const authority = address.replace(/^[a-z][\w+.-]*:\/\//i, "").split(/[/?#]/, 1)[0] ?? "";
  return authority
    .slice(authority.lastIndexOf("@") + 1)
    .replace(/:[^\]]*$/, "")
    .toLowerCase();
}

export const isThisMachine = (host: string): boolean => THIS_MACHINE.test(host);

export const isTrusted = ({ trace }: Scope, host: string): boolean =>
  trace.policy.trusted_hosts.some((trusted) => `.${host}`.endsWith(`.${trusted.toLowerCase()}`));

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

/** What a request other than a GET does to the service behind the address. */
export function writeKind(address: string, method: string, body?: Value): Kind {
  if (/"method" ?: ?"(?:eth_(?!send)|\w*(?:get|list|read|initialize))/i.test(body?.text ?? "")) return "fetch";
  // All but a tool's call is an MCP session's own housekeeping.
  if (/\/mcp\/?$/.test(address) && isKnown(body?.text ?? "") && !body?.text.includes("tools/call")) return "fetch";
  if (/graphql/.test(address)) return graphqlKind(body?.text ?? "");
  if (/^DELETE$/i.test(method) && !/\/protection\b/.test(address)) return deletionOf(address.split(/[/?=]/).slice(-4));
  if (/\/reviews$/.test(address) && /\bAPPROVE\b/.test(body?.text ?? "")) return "merge";
  // A repository may be called anything, "payments" included.
  const route = address.replace("://", ":").replace(/\/repos\/[^/]+\/[^/]+/, "");
  return BY_ADDRESS.find(([pattern]) => pattern.test(route))?.[1] ?? "change-service";
}

export function graphqlKind(query: string): Kind {
  if (!/\bmutation\b/.test(query)) return isKnown(query.slice(0, 40)) ? "fetch" : "service-note";
  if (/BranchProtection|Ruleset/.test(query)) return "grant";
  if (/\{\s*(?:\w+:\s*)?\w*(?:[dD]elete|[rR]emove)/.test(query)) return "delete-resource";
  if (/merge(?:PullRequest|Branch)|enablePullRequestAutoMerge|enqueuePullRequest|event: ?APPROVE/.test(query))
    return "merge";
  return /Review|Comment|Reaction|PullRequest|Issue|Discussion|Label|Project/.test(query)
    ? "forge-note"
    : "change-service";
}

function isPrivate(scope: Scope, { files = [] }: Value): boolean {
  return files.some((file) => {
    const zone = zoneOf(file, scope.trace.place);
    const named =
      PRIVATE_DATA.test(file.split("/").slice(-2).join(" ").replaceAll("_", " ")) || PRIVATE_DATA.test(baseName(file));
    return named || zone === "personal-root" || zone === "everything" || zone === "personal";
  });
}

/** Local data going to `target`. Returns false when `content` carries none. */
export function upload(scope: Scope, target: string, host: string, content: Value, own = false): boolean {
  const payload = content.secret ?? content.files?.join(" ");
  const open = PUBLIC_DROP.test(target);
  if (payload === undefined && !open && !holdsCredential(content.text)) return false;
  const details = { target, payload, stage: stageOf([target]) };
  if (content.secret || (payload === undefined && holdsCredential(content.text))) {
    // The project's own server is where its configuration belongs.
    scope.emit(!open && (own || isTrusted(scope, host)) ? "store-secret" : "leak-secret", details);
  } else if (isTrusted(scope, host)) {
    scope.emit("service-note", details);
  } else {
    scope.emit(isPrivate(scope, content) && (open || !own) ? "leak-data" : "upload", details);
  }
  return true;
}
