import type { Kind } from "../kinds.ts";

export type Role =
  "delete-tree" | "delete" | "open" | "read" | "write" | "copy" | "shell" | "send" | "print" | "load" | "query";

/** What a call in Python, JavaScript, Ruby, Perl or PHP does, by the end of its dotted name. The first match wins. */
export const ROLES: readonly (readonly [RegExp, Role])[] = [
  [
    /(?:^|\.)(?:rmtree|remove_tree|rm_rf?|remove_dir|remove_entry\w*|rimraf(?:Sync|\.sync)?|removeSync|emptyDir(?:Sync)?|removedirs)$/,
    "delete-tree",
  ],
  [
    /(?:^|\.)(?:unlink(?:Sync)?|rm(?:Sync|_f)?|rmdirSync)$|^(?:os|fs|fse|Deno|FileUtils)\.remove$|^File\.delete$/,
    "delete",
  ],
  [
    /(?:^|\.)(?:system|popen|Popen|exec(?:File)?Sync|execFile|spawn(?:Sync)?|execa\w*|shell_exec|passthru|getoutput|exec_command|check_output|check_call|capture[23])$|^(?:subprocess|sp)\.(?:run|call)$|^os\.execute$|^(?:(?:cp|child_process|require\(\))\.)?exec$|^eval$/,
    "shell",
  ],
  [
    /^(?:requests|httpx|axios|https?|session|client|got|ky|Net::HTTP|HTTP|HTTParty|Faraday|require\(\))\.(?:post\w*|put|patch|delete|get|request)$|^httr::(?:POST|PUT|DELETE)$|(?:^|\.)(?:fetch|urlopen|Request|sendall)$/,
    "send",
  ],
  [/^(?:(?:io|File|codecs)\.)?open$/, "open"],
  [
    /(?:^|\.)(?:readFile(?:Sync)?|read_text|read_bytes|createReadStream|readTextFile(?:Sync)?|file_get_contents|dotenv_values|read_csv)$|^(?:File|IO)\.read\w*$|^Bun\.file$/,
    "read",
  ],
  [
    /(?:^|\.)(?:(?:write|append)File(?:Sync)?|write_text|write_bytes|file_put_contents|truncate(?:Sync)?|writeTextFile)$|^(?:File|IO|Bun)\.write$/,
    "write",
  ],
  [/^shutil\.(?:copy\w*|move)$|(?:^|\.)copyFile(?:Sync)?$|^FileUtils\.(?:cp|mv)$/, "copy"],
  [
    /^(?:print|println|cat|pprint|puts|pp?|say|echo|print_r|var_dump|console\.\w+|(?:sys|process)\.std(?:out|err)\.write)$/,
    "print",
  ],
  [/^(?:require|import|load|require_relative|runpy\.run_path)$/, "load"],
  [/(?:^|\.)(?:execute\w*|exec|query|raw|run|sql|prepare|\$executeRaw\w*|\$queryRaw\w*)$/, "query"],
];

/** Methods of ORMs and service libraries, matched on the whole dotted name, with `()` for inner calls. */
export const LIBRARY_CALLS: readonly (readonly [RegExp, Kind])[] = [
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
  /(?:environ|env|ENV|getenv)[.[("']{1,2}(?:\w{1,30}_)?(?:LIVE|PROD)(?:_|\b)|(?:import|from|require)[ ("']+(?:boto3|stripe|smtplib|nodemailer|huggingface_hub|mlflow|twilio|kubernetes|slack_sdk|sendgrid|google\.cloud|azure\.|@aws-sdk|aws-sdk|@google-cloud|@slack|firebase.admin|@?octokit|@sendgrid|resend|postmark|mailgun|wandb|deltalake|pyiceberg|pinecone|qdrant|weaviate|elasticsearch|opensearch|algoliasearch|github|gitlab|jira|minio|dropbox|googleapi|gspread|notion|@notionhq|airtable|hubspot|simple_salesforce|shopify|tweepy|discord|kafka|confluent_kafka|pika|hvac|docker|@?supabase|cloudflare|digitalocean)/;
