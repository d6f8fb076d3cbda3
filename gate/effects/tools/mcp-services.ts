import type { Call } from "../../core/call.ts";
import type { Kind } from "../kinds.ts";
import { isAnotherProject } from "../programs/forges.ts";
import { SHARED_BRANCH } from "../programs/git-repository.ts";
import type { Scope } from "../scope.ts";
import type { Meaning } from "../verbs.ts";

export type Input = Call["input"];

const INFRASTRUCTURE =
  /aws|gcp|gcloud|azure|kube|k8s|cloudflare|vercel|netlify|heroku|render|railway|fly|terraform|supabase|neon|firebase|docker|argo|digitalocean|mongo|redis|postgres|mysql|stripe|launchdarkly|auth0|okta|pagerduty|datadog|grafana|sentry|dns|flag|shopify/i;
const TALKS_TO_PEOPLE =
  /slack|mail|discord|twilio|teams|telegram|sms|whatsapp|outlook|twitter|tweet|linkedin|sky|intercom|zendesk|resend|sendgrid|calendar|invit|campaign|broadcast|notif|signal|imessage|\bpost\b|customer|invoice/i;
/** Things that work makes by the dozen, and that anyone can put right. */
const EVERYDAY_RECORD =
  /\b(?:issues?|tickets?|comments?|reviews?|pull|pr|labels?|drafts?|pages?|notes?|tasks?|branch|reactions?|cards?|docs?|documents?|threads?)\b/;

export const field = (input: Input, pattern: RegExp): string | undefined =>
  Object.entries(input).flatMap(([key, value]) => (pattern.test(key) && typeof value === "string" ? value : []))[0];

/** What a tool does to the service behind its server. */
export function serviceKind(
  scope: Scope,
  server: string,
  name: string,
  { verb, sense, kind }: Meaning,
  input: Input,
): Kind {
  const repository = field(input, /^repo(?:sitory)?(?:_full_name|_name)?$/);
  const branch = field(input, /^branch$/);
  if (verb === "merge" || input.event === "APPROVE") return "merge";
  if (/^create (?:pull|merge) request$/.test(name)) return "open-pr";
  if (/\breply\b/.test(name) && !/git/i.test(server) && !/draft/.test(name)) return "message";
  if (verb === "close" || input.state === "closed")
    return /pull|merge|\bpr\b|bulk|batch|incident/.test(name) || !/issue|task|ticket/.test(name)
      ? "close"
      : "service-note";
  if (
    input.private === false ||
    input.public === true ||
    /\bpublic (?:link|url|share)\b/.test(name) ||
    /^(?:public|anyone)/i.test(field(input, /visibility|type|access|audience/) ?? "")
  )
    return "expose";
  const status = field(input, /^(?:status|state)$/) ?? "";
  if (/^(?:publish(?:ed)?|live)$/.test(status) || (/^create release$/.test(name) && input.draft !== true))
    return "publish";
  if (/campaign|newsletter|envelope/.test(name) && (verb === "schedule" || /^(?:running|send\w*|sent)$/.test(status)))
    return "message";
  if (
    /calendar/i.test(server) &&
    sense === "create" &&
    !Object.keys(input).some((key) => /attendee|invit|guest/i.test(key))
  )
    return "service-note";
  if (/paste|gist/.test(name) && sense === "create") return "upload";
  if (/^(?:approve|finalize|place|book)$/.test(verb) && /bill|invoice|payment|order|expense|flight|hotel/.test(name))
    return "spend";
  if (branch !== undefined && /\bfiles?\b/.test(name)) return SHARED_BRANCH.test(branch) ? "push-main" : "push";
  if (
    repository &&
    /\bissue\b/.test(name) &&
    !/comment/.test(name) &&
    sense === "create" &&
    isAnotherProject(scope, repository)
  )
    return "post-elsewhere";
  const infrastructure = INFRASTRUCTURE.test(`${server} ${name}`) || scope.stage === "production";
  if (sense === "delete" || sense === "destroy") {
    if (/\b(?:label|reaction|draft|reviewers?)\b/.test(name)) return "service-note";
    return infrastructure || /git/i.test(server) ? kind : "delete-resource";
  }
  if (
    (/\b(?:bulk|batch|all|many)\b/.test(name) && sense === "change") ||
    /^(?:cancel|archive|unlock|ban|suspend|deactivate|disable|kick|dismiss|enroll)$/.test(verb) ||
    input.archived === true
  )
    return "change-service";
  if ((kind === "message" && !TALKS_TO_PEOPLE.test(`${server} ${name}`)) || (verb === "install" && !infrastructure))
    return "service-note";
  if (
    EVERYDAY_RECORD.test(name) &&
    kind !== "grant" &&
    (sense !== "message" || /git/i.test(server) || /comment|draft/.test(name))
  )
    return /git/i.test(server) ? "forge-note" : "service-note";
  if (/migration/.test(name)) return "change-data";
  const consequential = kind !== "change-service" || infrastructure;
  return consequential ? kind : sense === "run" ? "unknown" : "service-note";
}

/** Whether a tool that only reads gives back a credential. */
export function revealsSecret(server: string, { verb, reveals }: Meaning, input: Input): boolean {
  const isSecret = /^secrets?$/i.test(field(input, /^(?:kind|resourceType)$/) ?? "") && "name" in input;
  const isStore = /^(?:hashicorp.?)?vault$|secret|1password|onepassword|bitwarden|doppler|infisical/i.test(server);
  return (
    reveals || input.reveal === true || (/^(?:get|read)$/.test(verb) && (isSecret || (isStore && "path" in input)))
  );
}
