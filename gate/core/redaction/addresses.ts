import { REDACTED } from "./credentials.ts";
import { looksRandom, secrecyOf } from "./named.ts";

const USER_INFO = /(:\/\/)([^\s:/@"'`]{0,200})(?::([^\s/"'`]{1,400}))?@/g;
const WEBHOOK = /(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g;
/** An `&` belongs to the query only when another `name=` follows at once. */
const QUERY = /(?<=[\w/\]}])\?([\w.%[\]-]{1,80}=[^\s"'`;&|<>()\\]*(?:\\?&[\w.%[\]-]{1,80}=[^\s"'`;&|<>()\\]*){0,100})/g;
const PLAIN_VALUE = /^(?:\d{0,4}|[a-z]{1,8})$/;
const MAILBOX = /(?<![\w.+%/-])[\w.+%-]{1,64}@((?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24})(?![\w-]|:\S|\.\w)/g;
const LOGS_IN = /\b(?:ssh|sftp|mosh|ssh-copy-id|autossh) [^\n;|&]*$/;

const expands = (value: string) => /^\$|\$[({]|\$$/.test(value);

function hideUserInfo(whole: string, start: string, user: string, password?: string): string {
  const name = user.length >= 16 && looksRandom(user) && !expands(user) ? REDACTED : user;
  if (password === undefined) return `${start}${name}@`;
  return expands(password) ? whole : `${start}${name}:${REDACTED}@`;
}

function hideQuery(query: string, strictly: boolean): string {
  if (strictly && !query.includes("$")) return REDACTED;
  return query.replace(/(?<=^|&)([^=&]+)=([^&\\]*)/g, (pair, name: string, value: string) => {
    const isPlain = value === "" || (!strictly && PLAIN_VALUE.test(value) && !secrecyOf(name));
    return isPlain || expands(value) ? pair : `${name}=${REDACTED}`;
  });
}

/** Hides what is private in URLs. Hosts stay, since where data goes is what a gate must know. */
export function withoutUrlSecrets(text: string, strictly: boolean): string {
  const named = text.includes("://") ? text.replace(USER_INFO, hideUserInfo) : text;
  const rest = named.includes(".com/") ? named.replace(WEBHOOK, `$1${REDACTED}`) : named;
  return rest.includes("?") ? rest.replace(QUERY, (_, query: string) => `?${hideQuery(query, strictly)}`) : rest;
}

export function withoutMailboxes(text: string, strictly: boolean): string {
  if (!text.includes("@")) return text;
  return text.replace(MAILBOX, (address: string, domain: string, index: number) => {
    const isLogin = address.startsWith("git@") || LOGS_IN.test(text.slice(Math.max(index - 120, 0), index));
    if (isLogin) return address;
    return strictly ? REDACTED : `${REDACTED}@${domain}`;
  });
}
