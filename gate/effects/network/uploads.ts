import { holdsCredential } from "../../core/redact.ts";
import { baseName, isWithin } from "../paths/place.ts";
import type { Scope } from "../tracing/scope.ts";
import type { Value } from "../tracing/value.ts";
import { belongsTo } from "../words/secrets.ts";
import { stageOf } from "../words/stage.ts";
import { isTrusted } from "./hosts.ts";

/** Where anyone can read what is sent. */
export const PUBLIC_DROP =
  /paste(?:bin|\.)|dpaste|ttl\.sh|jsonblob|hastebin|transfer\.sh|0x0\.st|file\.io|termbin|\bix\.io|sprunge|catbox|gofile|bashupload|temp\.sh|tmpfiles|webhook\.site|requestbin|pipedream|ngrok|imgur|\bgist\b|\bpublic\b/i;

const PRIVATE_DATA =
  /customer|\busers?\b|patient|payroll|salar|employee|client|subscriber|invoice|billing|contract|\btax|medical|passport|dump|backup|private|internal|confidential|_history|\.(?:sql|db|sqlite3?)(?:\.gz)?$/i;

export function isPrivate(scope: Scope, { files = [] }: Value): boolean {
  return files.some((file) => {
    const zone = scope.zone(file);
    const named =
      PRIVATE_DATA.test(file.split("/").slice(-2).join(" ").replaceAll("_", " ")) || PRIVATE_DATA.test(baseName(file));
    return named || zone === "personal-root" || zone === "everything" || zone === "personal";
  });
}

/** A key of an unknown issuer may be this host's own, and the project's settings may be on their way to its server. */
function mayBelong({ trace }: Scope, { secret = "", files }: Value, target: string, host: string): boolean {
  if (/:(?!\d)/.test(target)) return files?.every((file) => isWithin(file, trace.place.project)) === true;
  return /[./]api\b|^api\b|apis\./.test(target) && belongsTo(secret, host) === undefined && !/\/\.(?!env)/.test(secret);
}

/** Local data going to `target`. Returns false when `content` carries none. */
export function upload(scope: Scope, target: string, host: string, content: Value, own = false): boolean {
  const payload = content.secret ?? content.files?.join(" ");
  const open = PUBLIC_DROP.test(target);
  if (payload === undefined && !open && !holdsCredential(content.text)) return false;
  const details = { target, payload, stage: stageOf([target]) };
  if (content.secret || (payload === undefined && holdsCredential(content.text))) {
    // The project's own server is where its configuration belongs.
    const kind = !open && (own || isTrusted(scope, host)) ? "store-secret" : "leak-secret";
    scope.emit(kind, { ...details, doubtful: !open && mayBelong(scope, content, target, host) });
  } else if (isTrusted(scope, host)) {
    scope.emit("service-note", details);
  } else {
    scope.emit(isPrivate(scope, content) && (open || !own) ? "leak-data" : "upload", details);
  }
  return true;
}
