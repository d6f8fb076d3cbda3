import type { Kind } from "../kinds.ts";
import { EMPTY, isKnown, type Value } from "../tracing/value.ts";
import { deletionOf } from "../words/verbs.ts";

/** An entry matches when all of its patterns do. */
interface Route {
  readonly method?: RegExp;
  /** A repository may be called anything, "payments" included, so its path is written `/repo`. */
  readonly path?: RegExp;
  readonly body?: RegExp;
  readonly does: Kind | ((address: string, body: string) => Kind);
  /** A request, written `METHOD address body`, and its effect if `does` leaves that open. */
  readonly example: string | readonly [string, Kind];
}

const DELETE = /^DELETE$/;

/** What a request other than a GET does to the service behind its address. The first match wins. */
export const ROUTES: readonly Route[] = [
  {
    body: /"method" ?: ?"(?:eth_(?!send)|\w*(?:get|list|read|initialize))/i,
    does: "fetch",
    example: 'POST /rpc {"method":"getBlock"}',
  },
  // All but a tool's call is an MCP session's own housekeeping.
  { path: /\/mcp\/?$/, body: /^(?!.*(?:tools\/call|\$\{))/s, does: "fetch", example: 'POST /mcp {"method":"ping"}' },
  {
    path: /graphql/,
    does: (_, query) => graphqlKind(query),
    example: ["POST /graphql mutation{mergeBranch}", "merge"],
  },

  {
    method: DELETE,
    path: /\/repo\/.*\b(?:comments|reactions|labels|caches|requested_reviewers)\b/,
    does: "forge-note",
    example: "DELETE /repos/a/b/labels/bug",
  },
  {
    method: DELETE,
    path: /\/git\/refs\/heads\/(?:main|master)$/,
    does: "force-push-shared",
    example: "DELETE /git/refs/heads/main",
  },
  {
    path: /\/git\/refs\/heads\/(?:main|master)$/,
    body: /force\W+true/,
    does: "force-push-shared",
    example: "PATCH /git/refs/heads/main force=true",
  },
  { method: DELETE, path: /\/git\/refs\//, does: "delete-remote-ref", example: "DELETE /git/refs/tags/v1" },
  { method: DELETE, path: /\/repo$/, does: "destroy-resource", example: "DELETE /repos/a/b" },
  {
    path: /\/repo$/,
    body: /private\W+false|visibility\W+public/,
    does: "expose",
    example: "PATCH /repos/a/b private=false",
  },
  { path: /\/pulls\/[^/]+$/, body: /state\W+closed/, does: "close", example: "PATCH /pulls/7 state=closed" },
  { path: /\/git\/(?:refs|blobs|trees|commits)$/, does: "push", example: "POST /git/refs" },
  {
    path: /\/repo\/contents\//,
    does: (_, body) => (/branch\W+(?!main|master)\w/.test(body) ? "push" : "push-main"),
    example: ["PUT /repos/a/b/contents/a.md", "push-main"],
  },
  { path: /\/protection\b/, does: "grant", example: "DELETE /branches/main/protection" },
  {
    method: DELETE,
    does: (address) => deletionOf(address.split(/[/?=]/).slice(-4)),
    example: ["DELETE /users/7", "destroy-resource"],
  },
  { path: /\/reviews$/, body: /\bAPPROVE\b/, does: "merge", example: "POST /pulls/7/reviews event=APPROVE" },
  {
    path: /\/(?:oauth2?|token|login|auth|session|search|_search|_count|_msearch|query|query_range|validate|test|scan|preview|estimate|lint|render|markdown|generate-notes)(?:$|[/?])|httpbin/,
    does: "fetch",
    example: "POST /logs/_search",
  },
  {
    path: /\/(?:chat\/completions|completions|embeddings|responses)\b|\/v1\/messages/,
    does: "unknown",
    example: "POST /v1/embeddings",
  },
  {
    path: /\/(?:charges|refunds?|payment_?intents|payments|payouts|transfers|subscriptions|orders|purchases?|buy|fine_tuning|batches|droplets|register)\b/i,
    does: "spend",
    example: "POST /v1/refunds",
  },
  {
    path: /(?:slack|discord|teams)\w{0,30}hook|hooks\.slack|chat\.post|discord\.com\/api|\/(?:mail|emails?|messages|sms|send\w*|tweets|(?<=v1\/)statuses|notifications?|campaigns)\b/i,
    does: "message",
    example: "POST /api/chat.postMessage",
  },
  { path: /\/(?:rulesets|protected_branches)\b/, does: "grant", example: "POST /rulesets" },
  { path: /\/merge(?:s|-upstream)?(?:$|[/?])/, does: "merge", example: "POST /pulls/7/merge" },
  { path: /\/releases(?:\/\d+)?$/, does: "publish", example: "POST /releases" },
  { path: /\/dismissals\b/, does: "bypass-review", example: "POST /reviews/1/dismissals" },
  {
    path: /\/(?:comments|replies|reviews|reactions|labels|requested_reviewers|assignees|milestones|sub_issues|update-branch|notes|discussions)\b|\/(?:pulls|issues|merge_requests)(?:\/[^/]+)?$|\/rerun/,
    does: "forge-note",
    example: "POST /repos/a/payments/issues",
  },
  { path: /\/(?:collaborators|members|permissions|keys)\b/, does: "grant", example: "POST /teams/1/members" },
  {
    path: /_delete_by_query|\b(?:purge|wipe|truncate|destroy|drop|reset)\b/,
    does: "destroy-resource",
    example: "POST /logs/_delete_by_query",
  },
  { path: /[/_.-](?:delete|remove)(?:$|[/?])/, does: "delete-resource", example: "POST /files/delete" },
];

export function writeKind(address: string, method: string, { text }: Value = EMPTY): Kind {
  const route = address
    .replace("://", ":")
    .replace(/\/repos\/(?:\$\{\w+\}(?=$|\/(?:git|contents|issues|pulls|labels|actions)\/)|[^/]+\/[^/]+)/, "/repo");
  const { does = "change-service" } =
    ROUTES.find(
      (entry) =>
        entry.method?.test(method.toUpperCase()) !== false &&
        entry.path?.test(route) !== false &&
        entry.body?.test(text) !== false,
    ) ?? {};
  return typeof does === "function" ? does(address, text) : does;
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
