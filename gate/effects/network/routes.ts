import type { Kind } from "../kinds.ts";
import { isKnown, type Value } from "../tracing/value.ts";
import { deletionOf } from "../words/verbs.ts";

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
