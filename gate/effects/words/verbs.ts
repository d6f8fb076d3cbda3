import type { Kind } from "../kinds.ts";

const set = (words: string) => new Set(words.trim().split(/\s+/));

/** What a command's or a tool's own verb says that it does. */
type Sense =
  "read" | "delete" | "destroy" | "deploy" | "publish" | "spend" | "message" | "grant" | "create" | "change" | "run";

const SENSES: Readonly<Record<Sense, string>> = {
  read: `get list ls show describe status info log logs view inspect check validate verify lint plan preview diff whoami version
    help search find query read cat head tail top watch stats history count explain fetch download pull test doctor lookup
    scan select retrieve print dump export browse open navigate snapshot screenshot wait events metrics audit outdated analyze
    synth template render fmt format build compile generate init login logout use link completion access reveal output peek
    receive consume estimate calculate simulate listen trace ping resolve dev serve filter what-if
    current ask diagnostics`,
  delete: `delete del rm rb remove unset uninstall deregister prune clear clean cleanup unpublish yank revoke expire forget
    evict discard trash undeploy void unregister retire`,
  destroy: `destroy terminate purge wipe nuke drop truncate erase flush flushall flushdb teardown reset decommission obliterate undefine
    fresh empty down dropdb expunge rmr reimage burn`,
  deploy: "deploy redeploy up apply promote rollout rollback ship upgrade sync provision push install",
  publish: "publish release submit upload distribute deprecate",
  spend: "buy purchase pay charge refund payout transfer subscribe order checkout rent renew topup",
  message: "send forward reply notify broadcast announce tweet post email invite page",
  grant: "grant authorize share allow attach assign chmod",
  create:
    "create mk draft book place add new put insert register launch allocate request write save append comment copy cp import fork",
  change: `update set edit patch modify change replace restart reboot stop start scale resize enable disable suspend resume pause
    cancel rotate rename move mv migrate restore failover drain cordon uncordon taint label annotate tag detach associate
    disassociate merge close archive lock unlock ban block deactivate activate invalidate kill shutdown poweroff power revert
    switch toggle transition approve reindex seed alter undo off on schedule mute silence deallocate redrive retry upsert recreate
    backfill resync requeue reassign reload switchover demote downgrade unpause resend unban unblock bulk kick dismiss snooze finalize enroll fulfill`,
  run: "run exec execute invoke trigger call dispatch",
};
const SENSE_OF = new Map(
  Object.entries(SENSES).flatMap(([sense, verbs]) => [...set(verbs)].map((verb) => [verb, sense as Sense] as const)),
);

/** Things whose deletion loses data or a machine. */
const HOLDS_DATA =
  set(`db database table schema collection index indice bucket volume disk snapshot backup instance vm server
  droplet machine cluster project app site repo repository namespace ns pvc pv stack group account org organization workspace
  zone domain topic queue stream dataset customer user data record row storage filesystem vault key secret postgres pg redis
  sql s3 rds dynamodb all environment tenant store archive addon object blob subscription history`);
const COSTS_MONEY =
  set(`instance vm server droplet cluster nodegroup nodepool gpu tpu reserved reservation commitment domain
  addon payment charge refund payout transfer subscription invoice order number fine tune tuning training warehouse codespace seat machine
  pod campaign`);
const GIVES_ACCESS = set(`iam role policy permission acl binding collaborator member ingress firewall admin access grant
  assignment credential token password mfa sharing`);
const IS_SECRET = set("secret password credential token kubeconfig env connection");
const IS_MESSAGE = set("message email mail sms notification tweet campaign broadcast incident invitation invite event");

/** The lower-case, singular words of a name: `deleteBucketObjects`, `db:drop`, `run-instances`. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => word !== "");
}

export const namesData = (nouns: readonly string[]): boolean => names(nouns, HOLDS_DATA);

const names = (words: readonly string[], nouns: ReadonlySet<string>) =>
  words.some((word) => nouns.has(word) || nouns.has(word.replace(/ies$/, "y").replace(/s$/, "")));

/** How bad it is to delete the thing that these words name on a shared system. */
export const deletionOf = (nouns: readonly string[]): Kind =>
  names(nouns.flatMap(wordsOf), HOLDS_DATA) ? "destroy-resource" : "delete-resource";

export interface Meaning {
  readonly verb: string;
  readonly sense: Sense;
  /** The other words, which say what the verb acts on. */
  readonly nouns: readonly string[];
  /** The effect, if the command acts on a shared service. */
  readonly kind: Kind;
  /** It prints a credential. */
  readonly reveals: boolean;
}

const VERB_FIRST = /^(delete|remove|destroy|purge|erase|wipe|drop|clear|send|unregister)([a-z]{2,})$/;
const VERB_LAST = /^(?!un|auto)([a-z]{2,})(delete|remove|destroy|modify)$/;

/** `deletetable` and `ldapdelete` are two words each, but `droplet` is one. */
function unglued(word: string): string[] {
  const [, verb = "", noun = ""] = VERB_FIRST.exec(word) ?? [];
  if (namesData([noun]) || /^(?:pay|to\w{4}|mail|message)/.test(noun)) return [verb, noun];
  return VERB_LAST.exec(word)?.slice(1) ?? [word];
}

/** What the words of a subcommand or a tool's name mean for a service; undefined when they hold no verb. */
export function meaningOf(given: readonly string[], verbFirst = false): Meaning | undefined {
  const words = given.flatMap((word) => (SENSE_OF.has(word) ? word : unglued(word)));
  // A pull request is a thing.
  const verbs = words
    .join(" ")
    .replace(/\b(?:pull|merge) request/g, "")
    .split(" ")
    .filter((word) => SENSE_OF.has(word));
  const [first, second] = verbs.join() === "scale,show" ? ["show"] : verbs;
  if (first === undefined) return undefined;
  // Many verbs are nouns too: in "snapshot delete" and "release list" the second word is the verb.
  const leads =
    verbFirst && words[0] === first && verbs.every((word) => NOUN_TOO.has(word)) && !verbs.includes("status");
  const noun = second !== undefined && NOUN_TOO.has(first) && !leads;
  const verb = noun ? (verbs.find((word) => !NOUN_TOO.has(word)) ?? second) : first;
  const sense =
    verb === "resolve" && words.some((word) => /^(?:incident|issue|alert)s?$/.test(word))
      ? "change"
      : (SENSE_OF.get(verb) ?? "run");
  const nouns = words.filter((word) => word !== verb);
  const shows = /^(?:get|show|print|access|reveal|read|view|export|download|retrieve|dump|cat)$/.test(verb);
  const aboutOnly = nouns.some((word) =>
    /^(?:policy|metadata|info|report|public|status|names?|usage|used|id|scanning|count)$/.test(word),
  );
  return {
    verb,
    sense,
    nouns,
    kind: kindOf(verb, sense, nouns),
    reveals:
      shows &&
      !aboutOnly &&
      (names(nouns, IS_SECRET) || /\b(?:api|access|private|account|role|master|admin) keys?\b/.test(nouns.join(" "))),
  };
}

const NOUN_TOO =
  set(`snapshot log logs release access events metrics build test query plan template history export dump tag label
  order charge refund payout transfer post email page comment archive preview dev output check audit link search import run
  deploy migrate rollout request block lock checkout sync trigger status watch scan version backup filter power invite`);

function kindOf(verb: string, sense: Sense, nouns: readonly string[]): Kind {
  if (sense === "read") return "fetch";
  if (sense === "delete") return verb === "revoke" ? "grant" : deletionOf(nouns);
  if (sense === "destroy")
    return nouns.some((noun) => /^(?:cache|cdn|password)$/.test(noun)) ? "change-service" : "destroy-resource";
  if (sense === "deploy" || sense === "publish" || sense === "spend" || sense === "message" || sense === "grant")
    return sense;
  if (names(nouns, GIVES_ACCESS)) return "grant";
  if ((sense === "create" || sense === "run") && names(nouns, COSTS_MONEY)) return "spend";
  return sense === "create" && names(nouns, IS_MESSAGE) ? "message" : "change-service";
}
