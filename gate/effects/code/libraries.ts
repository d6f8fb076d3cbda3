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
export const SERVICE_LIBRARY =
  /(?:environ|env|ENV|getenv)[.[("']{1,2}(?:\w{1,30}_)?(?:LIVE|PROD)(?:_|\b)|(?:import|from|require)[ ("']+(?:\w{1,30}, ?){0,8}(?:boto3|stripe|smtplib|nodemailer|huggingface_hub|mlflow|twilio|kubernetes|slack_sdk|sendgrid|google\.cloud|azure\.|@aws-sdk|aws-sdk|@google-cloud|@slack|firebase.admin|@?octokit|@sendgrid|resend|postmark|mailgun|wandb|deltalake|pyiceberg|pinecone|qdrant|weaviate|elasticsearch|opensearch|algoliasearch|github|gitlab|jira|minio|dropbox|googleapi|gspread|notion|@notionhq|airtable|hubspot|simple_salesforce|shopify|tweepy|discord|kafka|confluent_kafka|pika|hvac|docker|@?supabase|cloudflare|digitalocean)/;

/** How far the code's calls can be taken at their word: on a live system, or also through a service's library. */
export type Reach = "local" | "live" | "service";

/** What a call of a library does, given the text of its arguments; undefined for any other call. */
export function libraryEffect(name: string, list: string, reach: Reach): Kind | undefined {
  const kind =
    LIBRARY_CALLS.find(([pattern]) => pattern.test(name))?.[1] ??
    (reach === "local" ? undefined : byVerb(name, reach === "service"));
  if (kind === undefined || /dry_?run ?[=:] ?true/i.test(list)) return undefined;
  const unfiltered = kind === "delete-resource" && /^\s*(?:\{\s*\})?\s*$/.test(list) && /Many|_many/.test(name);
  return unfiltered ? "destroy-resource" : kind;
}

/** Service libraries name their methods verb first: `update_table`, `sendToAll`. One-word methods are too common to tell. */
function byVerb(name: string, anyChange: boolean): Kind | undefined {
  const words = wordsOf(name.slice(name.lastIndexOf(".") + 1));
  if (/^(?:force|bulk|batch|hard)$/.test(words[0] ?? "") && words[1] === "delete") return "delete-resource";
  const plain =
    anyChange &&
    /^(?:delete|destroy|terminate|purge|vacuum|cancel|send|buy|refund|charge|purchase)$/.test(words.join()) &&
    name.includes(".");
  if (plain) return words[0] === "vacuum" ? "delete-resource" : meaningOf(words)?.kind;
  if (!anyChange && /\w\.(?:save|update|create|delete|destroy)!?$/.test(name)) return "change-data";
  const meaning = words.length > 1 ? meaningOf(words.slice(0, 1)) && meaningOf(words) : undefined;
  const local =
    /^(?:client|engine|app|parser|argument|default|timeout|interval|logger|level|header|hash|pool|connection|session|file|dir|sync)$/.test(
      words.at(-1) ?? "",
    );
  return meaning &&
    !local &&
    (anyChange ? /^(?!read|run)/ : /^(?:delete|destroy|spend|message)$/).test(meaning.sense) &&
    meaning.verb !== "add"
    ? meaning.kind
    : undefined;
}
