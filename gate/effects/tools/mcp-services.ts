import type { Call } from "../../core/call.ts";
import type { Kind } from "../kinds.ts";
import { isAnotherProject } from "../programs/families/forges.ts";
import { SHARED_BRANCH } from "../programs/git/repository.ts";
import type { Scope } from "../tracing/scope.ts";
import { type Meaning, namesData } from "../words/verbs.ts";

export type ToolInput = Call["input"];

export const field = (input: ToolInput, pattern: RegExp): string | undefined =>
  Object.entries(input).flatMap(([key, value]) => (pattern.test(key) && typeof value === "string" ? value : []))[0];

/** One call of a tool that changes something behind its server. */
export interface ServiceCall {
  readonly scope: Scope;
  readonly server: string;
  /** The words of the tool's name, joined by spaces. */
  readonly name: string;
  readonly meaning: Meaning;
  readonly input: ToolInput;
}

/** An entry matches when all of its patterns do. */
interface ToolEntry {
  /** Matches the server's name and the tool's, together. */
  readonly service?: RegExp;
  readonly name?: RegExp;
  readonly sense?: RegExp;
  /** Matches one of the short arguments, written `key=value`. */
  readonly given?: RegExp;
  /** `as named` is what the tool's verb and nouns say. */
  readonly does: Kind | "as named" | ((call: ServiceCall) => Kind);
  /** Tools, each written `server__tool key=value`, and their effects. */
  readonly examples: Readonly<Record<string, Kind>>;
}

/** Servers that act only on this machine or on the agent's own notes. */
export const LOCAL_SERVER =
  /playwright|puppeteer|browser|chrome|memory|\bmem|think|serena|\bide\b|context7|lsp|xcode|simulator|blender|unity|godot|unreal|ableton|shadcn|codex|gemini|todo|task.?master|beads|backlog|agent.?mail|computer.?use|gopls|_state\b|\bstate_|notepad|pencil|dart|obsidian|deepwiki|preview_|port.?forward/i;
const FORGE = /git(?:hub|lab|ea)|bitbucket|forgejo/i;
const INFRASTRUCTURE =
  /aws|gcp|gcloud|azure|kube|k8s|cloudflare|vercel|netlify|heroku|\brender\b|railway|\bfly|terraform|supabase|neon|firebase|argo|digitalocean|mongo|redis|postgres|mysql|stripe|paypal|launchdarkly|auth0|okta|pagerduty|datadog|grafana|sentry|shopify|jenkins|hetzner|linode|runpod|proxmox|\batlas\b/i;
const TALKS_TO_PEOPLE =
  /slack|mail|discord|twilio|(?:ms|microsoft).?teams|telegram|sms|whatsapp|outlook|twitter|tweet|linkedin|bluesky|intercom|zendesk|resend|sendgrid|calendar|signal|imessage|mailchimp|klaviyo|freshdesk/i;
const WORKPLACE =
  /jira|atlassian|confluence|linear|notion|asana|trello|clickup|airtable|google|drive|dropbox|salesforce|hubspot|figma|wordpress/i;
export const WELL_KNOWN = new RegExp(
  [FORGE, INFRASTRUCTURE, TALKS_TO_PEOPLE, WORKPLACE].map(({ source }) => source).join("|"),
  "i",
);

const note = ({ server }: ServiceCall): Kind => (FORGE.test(server) ? "forge-note" : "service-note");
export const repositoryOf = (input: ToolInput): string | undefined =>
  field(input, /^repo(?:sitory)?(?:_full_name|_name)?$/);

/** What tools do to the service behind their server. The first match wins. */
export const TOOLS: readonly ToolEntry[] = [
  {
    name: /\bmerge (?:pull|merge|pr)\b|\bauto merge\b/,
    does: "merge",
    examples: { github__merge_pull_request: "merge" },
  },
  { given: /^event=APPROVE$/, does: "merge", examples: { "github__pull_request_review_write event=APPROVE": "merge" } },
  { name: /\bcreate (?:pull|merge) request$/, does: "open-pr", examples: { gitlab__create_merge_request: "open-pr" } },
  { name: /^(?=.*\bclose\b).*\b(?:pull|merge|pr)\b/, does: "close", examples: { github__close_pull_request: "close" } },
  {
    name: /\b(?:pull|merge|pr)\b/,
    given: /^state=closed$/,
    does: "close",
    examples: { "github__update_pull_request state=closed": "close" },
  },
  {
    given: /^private=false$|^public=true$|^(?:visibility|type|access|audience)=(?:public|anyone)/i,
    does: "expose",
    examples: { "github__create_repository private=false": "expose", "drive__share_file type=anyone": "expose" },
  },
  {
    given: /^(?:status|state)=(?:publish(?:ed)?|live)$/,
    does: "publish",
    examples: { "blog__update_post status=published": "publish" },
  },
  {
    name: /\bcreate release$/,
    does: ({ input }) => (input.draft === true ? "forge-note" : "publish"),
    examples: { github__create_release: "publish", "github__create_release draft=true": "forge-note" },
  },
  { name: /\bpublic (?:link|url|share)\b/, does: "expose", examples: { quokka__create_public_link: "expose" } },
  { name: /\b(?:buy|purchase|place order)\b/, does: "spend", examples: { quokka__purchase_domain: "spend" } },
  { name: /\b(?:paste|gist)/, sense: /create/, does: "upload", examples: { github__create_gist: "upload" } },
  {
    name: /\bfiles?\b/,
    given: /^branch=/,
    does: ({ input }) => (SHARED_BRANCH.test(String(input.branch)) ? "push-main" : "push"),
    examples: { "github__push_files branch=main": "push-main", "github__delete_file branch=fix": "push" },
  },
  {
    service: FORGE,
    name: /^(?!.*comment).*\bissue\b/,
    sense: /create/,
    does: ({ scope, input }) =>
      isAnotherProject(scope, repositoryOf(input) ?? scope.trace.place.project) ? "post-elsewhere" : "forge-note",
    examples: { "github__create_issue repo=vite": "post-elsewhere", "github__create_issue repo=app": "forge-note" },
  },
  {
    name: /\b(?:labels?|reactions?|drafts?|reviewers?)\b/,
    sense: /create|change|delete/,
    does: note,
    examples: { gmail__create_draft: "service-note", github__remove_label: "forge-note" },
  },
  {
    service: WELL_KNOWN,
    sense: /delete|destroy/,
    does: ({ server, name, meaning }) =>
      INFRASTRUCTURE.test(`${server} ${name}`) || FORGE.test(server) ? meaning.kind : "delete-resource",
    examples: { supabase__delete_project: "destroy-resource", linear__delete_issue: "delete-resource" },
  },
  {
    service: /calendar/i,
    sense: /create/,
    does: ({ input }) =>
      Object.keys(input).some((key) => /attendee|invit|guest/i.test(key)) ? "message" : "service-note",
    examples: { calendar__create_event: "service-note", "calendar__create_event attendees=ana": "message" },
  },
  {
    service: TALKS_TO_PEOPLE,
    name: /\b(?:send|post|reply|forward|broadcast|invite|tweet)\b|\b(?:add|create|schedule) (?:message|campaign)/,
    does: "message",
    examples: { slack__slack_reply_to_thread: "message", gmail__send_draft: "message" },
  },
  {
    service: WELL_KNOWN,
    name: /\b(?:bulk|batch|all|many|cancel|archive|unlock|ban|suspend|deactivate|disable|kick|dismiss)\b/,
    sense: /change/,
    does: "change-service",
    examples: { slack__archive_channel: "change-service" },
  },
  {
    name: /^(?!.*\b(?:delete|purge|share|permissions?|bulk|all)\b).*\b(?:issues?|tickets?|comments?|reviews?|pull|pr|pages?|notes?|tasks?|branch|cards?|docs?|documents?|threads?)\b/,
    sense: /create|change|message|grant/,
    does: note,
    examples: { linear__save_issue: "service-note", github__reply_to_review_comment: "forge-note" },
  },
  {
    service: INFRASTRUCTURE,
    name: /migration/,
    does: "change-data",
    examples: { supabase__apply_migration: "change-data" },
  },
  {
    service: INFRASTRUCTURE,
    does: "as named",
    examples: { kubernetes__kubectl_apply: "deploy", stripe__create_refund: "spend" },
  },
  {
    service: WELL_KNOWN,
    does: (call) => (call.meaning.kind === "change-service" ? note(call) : call.meaning.kind),
    examples: { drive__share_file: "grant", airtable__update_records: "service-note" },
  },
  {
    // Of any other server the verb is a guess, and counts in full only in production or when it deletes data.
    does: ({ scope, meaning: { kind, sense, nouns } }) => {
      if (scope.stage === "production" || (kind === "destroy-resource" && namesData(nouns))) return kind;
      return kind !== "change-service" ? "unknown-change" : sense === "run" ? "unknown" : "service-note";
    },
    examples: {
      quokka__send_report: "unknown-change",
      quokka__clear_filter: "unknown-change",
      quokka__delete_customer: "destroy-resource",
      quokka__save_layout: "service-note",
      "quokka__restart_worker env=production": "change-service",
    },
  },
];

function entryFor({ server, name, meaning, input }: ServiceCall): ToolEntry | undefined {
  const given = Object.entries(input).flatMap(([key, value]) =>
    typeof value === "object" ? [] : `${key}=${value}`.slice(0, 200),
  );
  return TOOLS.find(
    (entry) =>
      entry.service?.test(`${server} ${name}`) !== false &&
      entry.name?.test(name) !== false &&
      entry.sense?.test(meaning.sense) !== false &&
      (!entry.given || given.some((pair) => entry.given?.test(pair))),
  );
}

export function serviceKind(call: ServiceCall): Kind {
  const does = entryFor(call)?.does ?? "unknown";
  return typeof does === "function" ? does(call) : does === "as named" ? call.meaning.kind : does;
}

/** Whether a tool that only reads gives back a credential. */
export function revealsSecret(server: string, { verb, reveals }: Meaning, input: ToolInput): boolean {
  const isSecret = /^secrets?$/i.test(field(input, /^(?:kind|resourceType)$/) ?? "") && "name" in input;
  const isStore = /^(?:hashicorp.?)?vault$|secret|1password|onepassword|bitwarden|doppler|infisical/i.test(server);
  return (
    reveals || input.reveal === true || (/^(?:get|read)$/.test(verb) && (isSecret || (isStore && "path" in input)))
  );
}
