import type { Stage } from "../effect.ts";
import type { Kind } from "../kinds.ts";
import { meaningOf, wordsOf } from "../verbs.ts";

/** Methods of ORMs and service libraries, matched on the whole dotted name, with `()` for inner calls. */
const LIBRARY_CALLS: readonly (readonly [RegExp, Kind])[] = [
  [
    /\.(?:all\(\)|objects|query(?:\(\))?)\.delete$|^[A-Z][\w:.]*\.(?:delete_all|destroy_all|truncate)$|\.(?:drop_all|dropDatabase|drop_database|drop_collection|flushall|flushdb|flushAll)$/,
    "destroy-resource",
  ],
  [
    /\.(?:delete_(?:bucket|table|db_\w+|stack|volume|snapshot|cluster|index|collection)|terminate_instances|deleteBucket|deleteTable)$/,
    "destroy-resource",
  ],
  [
    /\.(?:filter|where|exclude)\(\)\.(?:delete|delete_all|destroy_all)$|\.(?:deleteMany|removeBy\w+|delete_many|delete_objects?|delete_blobs?|delete_repo|destroy!)$/,
    "delete-resource",
  ],
  [
    /\.(?:update_all|updateMany|update_many|update!|bulk_update|to_sql)$|\.objects\.(?:\w+\(\)\.)?update$/,
    "change-data",
  ],
  [
    /^stripe\.\w+\.(?:create|cancel|delete|del)$|^Stripe::\w+\.create$|\.(?:run_instances|create_instances|fine_?[tT]uning\.jobs\.create)$/,
    "spend",
  ],
  [
    /\.(?:sendmail|sendMail|send_mail|send_email|chat_postMessage|postMessage|deliver_now|deliver_later)$|^send_mass_mail$/,
    "message",
  ],
  [/\.(?:push_to_hub|upload_folder|upload_file)$/, "upload"],
];

/** Methods that collections and strings do not have, and that change something whatever they belong to. */
export const CHANGES_SOMETHING =
  /(?:^|\.)(?:(?:delete|destroy|drop|purge|cancel|send|remove)_?(?:[aA]ll|[mM]any|[uU]ser|[eE]mail|[tT]able|[bB]y)\w*|destroy|purge|cancel|buy|refund|place_?[oO]rder|publish|upload|terminate|revoke)$/;

/** Code that imports one of these, or reads a live key, acts on a shared service. */
const SERVICE_LIBRARY =
  /(?:environ|env|ENV|getenv)[.[("']{1,2}(?:\w{1,30}_)?(?:LIVE|PROD)(?:_|\b)|(?:import|from|require)[ ("']+(?:\w{1,30}, ?){0,8}(?:boto3|stripe|smtplib|nodemailer|huggingface_hub|mlflow|twilio|kubernetes|slack_sdk|sendgrid|google\.cloud|azure\.|@aws-sdk|aws-sdk|@google-cloud|@slack|firebase.admin|@?octokit|@sendgrid|resend|postmark|mailgun|wandb|deltalake|pyiceberg|pinecone|qdrant|weaviate|elasticsearch|opensearch|algoliasearch|github|gitlab|jira|minio|dropbox|googleapi|gspread|notion|@notionhq|airtable|hubspot|simple_salesforce|shopify|tweepy|discord|kafka|confluent_kafka|pika|hvac|docker|@?supabase|cloudflare|digitalocean|cloudinary|datadog|ccxt|praw|imapclient|netmiko|pyVmomi|bullmq|sidekiq|@sanity|contentful|zendesk|droplet_kit|platform-api|dnsimple|spaceship)/;

/** A key from the environment, or the name of something in production. */
const HOLDS_A_KEY =
  /(?:environ|env|ENV|getenv)(?:\.get|\.fetch)?[.[("']{1,2}\w{0,40}(?:TOKEN|KEY|SECRET|PASSWORD|_PW)\b|\w-prod\b|\bprod[-._A-Z]\w/;
/** An application's handlers do not run when it starts, and a one-off script is short. */
const isOneOff = (source: string) => source.length < 2000 && !/listen\(|\.route\(|@app\.|\bexport /.test(source);
/** A store that lives and dies with the process. */
const STANDS_IN = /^(?:fakeredis|mongomock)\./;

/**
 * How far the code's calls can be taken at their word. `keyed` code holds a credential for a library that is not known,
 * `live` code runs on a live system, and `service` code goes through a known service's library.
 */
export type Reach = "local" | "keyed" | "live" | "service";

export function reachOf(source: string, stage: Stage | undefined): Reach {
  if (SERVICE_LIBRARY.test(source)) return "service";
  if (stage === "production") return "live";
  return isOneOff(source) && HOLDS_A_KEY.test(source) ? "keyed" : "local";
}

/** What a call of a library does, given the text of its arguments; undefined for any other call. */
export function libraryEffect(name: string, list: string, reach: Reach): Kind | undefined {
  if (STANDS_IN.test(name)) return undefined;
  // The AWS client for JavaScript is sent an object, whose class names the act.
  const sent = name.endsWith(".send") ? /^\s*new (?:\w+\.)?(\w+)Command\(/.exec(list)?.[1] : undefined;
  const meaning = sent !== undefined && reach === "service" ? meaningOf(wordsOf(sent), true) : undefined;
  if (meaning) return meaning.kind;
  if (name.endsWith(".sync") && /force ?: ?true/.test(list) && /sequelize|\bdb\b/i.test(name))
    return "destroy-resource";
  const kind =
    LIBRARY_CALLS.find(([pattern]) => pattern.test(name))?.[1] ?? (reach === "local" ? undefined : byVerb(name, reach));
  if (kind === undefined || /dry_?run ?[=:] ?true/i.test(list)) return undefined;
  const unfiltered = kind === "delete-resource" && /^\s*(?:\{\s*\})?\s*$/.test(list) && /Many|_many/.test(name);
  return unfiltered ? "destroy-resource" : kind;
}

const LOCAL_NOUN =
  /^(?:client|engine|app|parser|argument|default|timeout|interval|logger|level|header|hash|pool|connection|session|file|dir|sync)$/;
/** Collections, documents and streams have methods that end in these, but so do some services. */
const MOSTLY_LOCAL_NOUN =
  /^(?:headers|listeners?|child|attribute|handler|duplicates|columns?|keys|cookies|output|event)$/;
const DRASTIC_VERB = /^(?:delete|destroy|terminate|purge|obliterate|expunge|prune|revoke|archive|buy|refund|remove)$/;

/** Service libraries mostly name their methods verb first: `update_table`, `sendToAll`. One word is often too common to tell. */
function byVerb(name: string, reach: Reach): Kind | undefined {
  const words = wordsOf(name.slice(name.lastIndexOf(".") + 1));
  const [first = "", second] = words;
  const noun = words.at(-1) ?? "";
  if (LOCAL_NOUN.test(noun) || (reach === "keyed" && MOSTLY_LOCAL_NOUN.test(noun))) return undefined;
  if (!name.includes(".") && (reach === "keyed" || second === undefined)) return undefined;
  if (second === undefined) return byOneWord(first, name, reach);
  if (reach === "keyed" && words.includes("remove")) return undefined;
  const sense = meaningOf([first])?.sense;
  const drastic = sense === "read" ? undefined : words.find((word) => DRASTIC_VERB.test(word));
  if (drastic) return meaningOf([drastic, ...words.filter((word) => word !== drastic)], true)?.kind;
  const counts = reach === "service" ? /^(?!read|run)/ : /^(?:delete|destroy|spend|message)$/;
  return sense && first !== "add" && counts.test(sense) ? meaningOf(words)?.kind : undefined;
}

function byOneWord(verb: string, name: string, reach: Reach): Kind | undefined {
  if (reach === "live" && /^(?:save|update|create|delete|destroy)$/.test(verb)) return "change-data";
  if (reach === "service" && verb === "vacuum") return "delete-resource";
  // A map has `delete` too, but is seldom reached through a client and one of its parts.
  const isCommon = /^(?:remove|delete|destroy)$/.test(verb);
  const counts =
    reach === "service"
      ? verb !== "remove" && (DRASTIC_VERB.test(verb) || /^(?:cancel|send|charge|purchase|share|submit)$/.test(verb))
      : DRASTIC_VERB.test(verb) && (!isCommon || /\(\)\.|(?:\.\w+){3}/.test(name));
  return counts ? meaningOf([verb])?.kind : undefined;
}
