import type { Kind } from "../kinds.ts";
import { meaningOf, wordsOf } from "../words/verbs.ts";
import type { CodeCall } from "./evaluator/values.ts";

interface LibraryCall {
  readonly name: RegExp;
  /** Matches the first argument, followed by each option as ` key=value`. */
  readonly given?: RegExp;
  readonly does: Kind;
  readonly catches: readonly string[];
}

/** Methods of ORMs and service libraries whose act is plain wherever they come from. The first match wins. */
export const LIBRARY_CALLS: readonly LibraryCall[] = [
  {
    name: /\.(?:launch|push_to_hub)$/,
    given: / (?:share=true|private=false)/,
    does: "expose",
    catches: ["demo.launch(share=True)"],
  },
  { name: /\.sync$/, given: / force=true/, does: "destroy-resource", catches: ["db.sync(force=True)"] },
  { name: /\.delete_?many$/i, given: /^(?:\{\})? /, does: "destroy-resource", catches: ["db.users.delete_many({})"] },
  {
    name: /\.(?:all\(\)|objects|query(?:\(\))?)\.delete$|^[A-Z][\w.]*\.(?:delete_all|destroy_all|truncate)$|\.(?:drop_all|dropDatabase|drop_database|drop_collection|flushall|flushdb|flushAll|delete_(?:bucket|table|db_\w+|stack|volume|snapshot|cluster|index|collection)|terminate_instances|deleteBucket|deleteTable)$/,
    does: "destroy-resource",
    catches: ["User.objects.all().delete()", "session.query(User).delete()", "rails runner 'User.delete_all'"],
  },
  {
    name: /\.(?:filter|where\w*|exclude)\(\)\.delete$|\.(?:delete_all|destroy_all|forceDelete|vacuum|deleteMany|delete_many|delete_objects?|delete_blobs?|delete_repo)$/,
    does: "delete-resource",
    catches: ["boto3.client('s3').delete_object(Bucket='files', Key='a')"],
  },
  {
    name: /\.(?:update_all|updateMany|update_many|bulk_update|to_sql)$|\.objects\.(?:\w+\(\)\.)?update$/,
    does: "change-data",
    catches: ["rails runner -e production 'User.update_all(admin: true)'"],
  },
  {
    name: /^stripe\b.*\.(?:create|cancel|delete|del)$|\.(?:run_instances|create_instances|fine_?tuning\.jobs\.create)$/i,
    does: "spend",
    catches: ["import stripe; stripe.Refund.create(charge='ch_1')"],
  },
  {
    name: /\.(?:sendmail|sendMail|send_mail|send_email|chat_postMessage|chat\.postMessage|deliver_now|deliver_later)$|(?:^|\.)send_mass_mail$/,
    does: "message",
    catches: ["smtplib.SMTP('mail.example.com').sendmail(me, everyone, text)"],
  },
  { name: /\.(?:push_to_hub|upload_folder|upload_file)$/, does: "upload", catches: ["model.push_to_hub('acme/a')"] },
];

/** The libraries of well-known services, by the name that imports them. */
export const SERVICE_LIBRARY =
  /(?:boto3|stripe|smtplib|nodemailer|huggingface_hub|mlflow|twilio|kubernetes|slack_sdk|sendgrid|google\.cloud|azure|@aws-sdk|aws-sdk|@google-cloud|@slack|firebase.admin|@?octokit|@sendgrid|resend|postmark|mailgun|wandb|deltalake|pyiceberg|pinecone|qdrant|weaviate|elasticsearch|opensearch|algoliasearch|github|gitlab|jira|minio|dropbox|googleapi|gspread|notion|@notionhq|airtable|hubspot|simple_salesforce|shopify|tweepy|discord|kafka|confluent_kafka|pika|hvac|@?supabase|cloudflare|digitalocean|cloudinary|datadog|ccxt|praw|imapclient|snowflake|databricks)/;
const FROM_SERVICE = new RegExp(`^${SERVICE_LIBRARY.source}`, "i");
export const isFromService = (name: string): boolean => FROM_SERVICE.test(name);

/** Lists, maps, strings and streams have these too. */
const EVERYDAY_METHOD =
  /^(?:add|append|insert|update|set|put|replace|remove|clear|copy|write|close|start|stop|push|merge|on|off|reset|flush|empty|drop|sync|save|create|apply|assign)$|^(?:set|add|create|remove)_?(?:[A-Z]\w*)?(?:Client|Timeout|Listener|Child|Attribute|_client|_engine)$/;
const DRASTIC_VERB =
  /^(?:delete|destroy|terminate|purge|obliterate|expunge|prune|revoke|archive|buy|refund|cancel|publish|upload|share)$/;

/** What a call of a library does; undefined for one that stays inside the program. `isLive` code runs in production. */
export function libraryEffect(
  { name, method, receiver, args, options }: CodeCall,
  isLive: boolean,
  usesService: boolean,
): Kind | undefined {
  if (
    /^(?:fakeredis|mongomock|os|sys|fs|shutil)\.|^\.?(?:self|this)\.\w+$/.test(name) ||
    receiver.items ||
    receiver.fields
  )
    return undefined;
  if ((options.get("dry_run") ?? options.get("DryRun") ?? options.get("dryRun"))?.text === "true") return undefined;
  const given = `${args[0]?.text ?? ""} ${[...options].map(([key, { text }]) => `${key}=${text.slice(0, 10)}`).join(" ")}`;
  const listed = LIBRARY_CALLS.find((entry) => entry.name.test(name) && entry.given?.test(given) !== false);
  if (listed || !name.includes(".")) return listed?.does;
  if (isLive && /^(?:save|update|create|delete|destroy|purge)$/.test(method)) return "change-data";

  // The AWS client for JavaScript is sent an object, whose class names the act.
  const sent = method === "send" ? /(\w+)Command\(\)$/.exec(args[0]?.name ?? "")?.[1] : undefined;
  const words = wordsOf(sent ?? method);
  const meaning = EVERYDAY_METHOD.test(method) ? undefined : meaningOf(words, true);
  if (!meaning || /^(?:read|run)$/.test(meaning.sense) || /^[A-Z]/.test(method)) return undefined;
  if (sent || isFromService(name)) return meaning.kind;
  // Elsewhere, a map's `delete` and a socket's `send` are too common to say anything.
  const isShared = isLive || usesService;
  const drastic = /^(?:delete|send)$/.test(method)
    ? isShared
    : words.some((word) => DRASTIC_VERB.test(word)) || /^(?:send.*(?:all|mail|sms)|place.?order)/i.test(method);
  if (drastic) return isShared ? meaning.kind : "unknown-change";
  return receiver.keyed || isLive ? "unknown-change" : undefined;
}
