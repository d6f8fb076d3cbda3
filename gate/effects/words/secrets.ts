import { Hinted } from "../../core/hinted.ts";
import { holdsCredential } from "../../core/redact.ts";

const SECRET_NAME =
  /(?:^|_)(?:TOKENS?|SECRETS?|PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|APIKEY|CREDENTIALS?|CREDS|DSN|KEY|AUTH|JWT|COOKIE)(?:_|$)|PASSWORD|^(?:\w+_)?(?:DATABASE|DB|MONGO(?:DB)?|POSTGRES)_UR[LI]$|CONNECTION_STRING|WEBHOOK_URL/;
const ABOUT_A_SECRET =
  /_(?:FILE|PATH|DIR|NAME|ID|SOCK|TYPE|COUNT|LENGTH|LIMIT|TTL|EXPIRY|ARN|HOST|ENDPOINT|PROVIDER|METHOD|MODE|STORE|BYPASS|ENABLED|HEADER|PREFIX)$|PUBLI|^TEST_(?:DATABASE|DB)_|^(?:MAX|NUM|CACHE|SORT|PRIMARY)_|^(?:KEY|PASS|AUTH)$|(?:AUTH|TOKEN)_UR[LI]$|^GOOGLE_APPLICATION/;

/** Whether a variable's name says that it holds a credential. */
export function isSecretName(name: string): boolean {
  const upper = name.toUpperCase();
  return SECRET_NAME.test(upper) && !ABOUT_A_SECRET.test(upper);
}

/** Vendors whose credentials have no business elsewhere, and what their own hosts are called. */
const VENDORS: readonly (readonly [variable: RegExp, host: RegExp])[] = [
  [/^(?:GITHUB_|GH_|gh )/, /^(?:github\w*|ghcr|ghe)\./],
  [/^(?:gcloud |GEMINI_|GOOGLE_)/, /google|run\.app|cloudfunctions|gcr\.io|pkg\.dev|appspot|firebase/],
  [/^AWS_/, /amazonaws|\baws\b/],
  [/^OPENAI_/, /openai/],
  [/^ANTHROPIC_/, /anthropic|claude/],
  [/^STRIPE_/, /stripe/],
  [/^NPM_/, /npm|registry/],
  [/^SLACK_/, /slack/],
  [/^(?:CLOUDFLARE|CF)_/, /cloudflare/],
  [/^(?:HF|HUGGING_?FACE)_/, /huggingface|hf\.co/],
  [/^VERCEL_/, /vercel/],
  [/^SENDGRID_/, /sendgrid/],
  [/^TWILIO_/, /twilio/],
];

/** Whether a credential belongs to the host; undefined when its name does not say. */
export function belongsTo(secret: string, host: string): boolean | undefined {
  const vendor = VENDORS.find(([variable]) => variable.test(secret));
  // Only the registered name counts: anyone can call a subdomain `github`.
  if (vendor)
    return vendor[1].test(host.split(".").slice(-2).join(".")) || /^(?:git|ghe|github|registry|npm)\./.test(host);
  const prefix = /^([A-Z]{3,})_/.exec(secret)?.[1];
  return prefix && prefix !== "API" && host.includes(prefix.toLowerCase()) ? true : undefined;
}

const LIVE_SECRET = new Hinted(
  "://|_live_|_secret_|pass",
  /:\/\/[\w.-]{1,40}:(?=[a-z]{0,40}\d)\w{10,80}@(?!localhost)[a-z][\w-]{0,60}\.|["'=](?!p[kub]{1,2}_)[a-z]{1,12}_(?:live|secret)_(?![x.*]{3})(?=[a-z_]{0,20}\d)\w{12}|pass(?:word)?["']? ?[=: ] ?["'](?![^"']{0,40}(?:pass|test|secret|change|example|123|[$<{ ]))(?=[^"']{0,40}\d)(?=[^"']{0,40}[-!#@])[^"']{12,60}["']/i,
);

/** A password in the address of a server elsewhere, a live key under any name, or a password that nobody would make up for an example. */
export const spellsLiveSecret = (text: string): boolean => LIVE_SECRET.test(text);

const NAMED_SECRET = new Hinted(
  "secret|password|token|key",
  /(?:secret|password|token|(?:api|admin|private|master)_?key)\w{0,20}["']? ?[=:] ?["']?(?![\w/+.-]{0,60}(?:test|fake|dummy|example|sample|change|xxx|1234))(?=[\w/+.-]{0,60}\d[a-z]{1,4}\d)[\w/+.-]{20}/i,
);

/** A long value of letters and digits, given a name that says what it is. */
export const namesSecret = (text: string): boolean => NAMED_SECRET.test(text);

/** Whether text spells out a credential: a vendor's token, a password in a URL, or a value under a telling name. */
export const spellsSecret = (text: string): boolean =>
  holdsCredential(text) ||
  namesSecret(text) ||
  spellsLiveSecret(text) ||
  /:\/\/[^\s:/@]{1,80}:(?!pass(?:word)?@|[*<$x.])[^\s/@]{4,200}@(?!localhost|127\.)|[?&]\w{0,20}(?:(?:secret|passw)\w{0,20}=[\w-]{6}|api_?key=(?=[a-z_-]{0,40}\d)[\w-]{16})/i.test(
    text,
  );

/** Whether a search pattern could pick out lines that hold credentials. */
export function seeksSecrets(pattern: string): boolean {
  return (
    !/[a-z]{2}/i.test(pattern) ||
    /key|token|secret|pass|cred|auth|private|_ur[li]|dsn|aws|azure|gcp|stripe|openai|anthropic|github|twilio|sendgrid|mailgun|slack|supabase|jwt|webhook|redis|mongo|postgres|database|api|smtp|\bdb|sk[-_]|\b(?:hf|gh[pos]|npm)_|xox|AKIA|eyJ/i.test(
      pattern,
    )
  );
}

const alternativesOf = (pattern: string) => pattern.split(/\\?\|/).map((one) => one.replace(/\\[bsw<>]|[^\w]/g, ""));

const SETTING =
  /(?:^|_)(?:PORT|HOST|ENV|DEBUG|LEVEL|MODE|MODEL|REGION|VERSION|ENABLED?|DIR|PATH|NAME|TZ|TIMEOUT|DOMAIN|PROVIDER|DRIVER|ID|TAG|(?:BASE|APP|API|SITE)_URL)S?$|PUBLIC|^(?:VITE|FEATURE|ENABLE|LOG)(?:_|$)/i;

/** Whether a search shows a credential. In a `.env` file nearly any line may hold one, and elsewhere few do. */
export function showsSecret(pattern: string, source: string): boolean {
  const names = alternativesOf(pattern);
  // Up to the `=`, the pattern holds whole names.
  if (/^\^?[\w|()\\]+=$/.test(pattern))
    return names.some((name) => isSecretName(name) || (/_UR[LI]$/.test(name) && !SETTING.test(name)));
  if (!/\.env\b[^/]*$|\.vars$|container/.test(source)) return seeksSecrets(pattern);
  return names.some((name) => !SETTING.test(name) || isSecretName(name));
}
