import { isReference, secrecyOf } from "./names.ts";
import { matchesOf, REDACTED, type Span } from "./span.ts";

/** People put any sign in a password unescaped, so it runs to the last `@`. */
const USER_INFO =
  /(:\/\/[^\s:/"'`]{0,200}:(?!\d{1,5}\/)|:thin:\w{1,64}\/|(?<![^\s"'`=(]|^\w\b)(?!mailto:|npm:|jdbc:)[\w.-]{1,64}:(?=[^\s/@]{1,200}@(?!sha\d|\d+\.\d+\.\d+(?!\.)|latest)[\w[]))([^\s"'`]{1,400})@/g;
/** An `&` belongs to the query only when another `name=` follows at once. */
const QUERY = /(?<=[\w/\]}])\?([\w.%[\]-]{1,80}=[^\s"'`;&|<>()\\]*(?:\\?&[\w.%[\]-]{1,80}=[^\s"'`;&|<>()\\]*){0,100})/g;
const PARAMETER = /(?<=^|&)([^=&]+)=([^&\\]+)/g;
const PLAIN_VALUE = /^(?:\d{1,5}|[A-Z]|(?:\d{4}-\d\d-\d\d)?[a-z_,.-]{0,24})$/;
const MAILBOX = /(?<![\w.+%/-])[\w.+%-]{1,64}@((?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z]{2,24})(?![\w-]|:\S|\.\w)/g;
const LOGS_IN = /\b(?:ssh|sftp|mosh|ssh-copy-id|autossh) [^\n;|&]*$/;

/** What is private in addresses. Hosts stay, since where data goes is what a gate must know. */
export function addressSecrets(text: string, strictly: boolean): Span[] {
  const passwords = (text.includes("@") ? matchesOf(USER_INFO, text) : []).flatMap((match) => {
    const [, user = "", rest = ""] = match;
    // A later `@` may be in the path, and the host must not go with it.
    const password = rest.replace(/@[\w-]+(?:\.[\w-]+)*(?::\d+)?[/?,].*/, "");
    const start = match.index + user.length;
    return isReference(password) ? [] : { start, end: start + password.length };
  });
  const queries = (text.includes("?") ? matchesOf(QUERY, text) : []).flatMap(({ 1: query = "", index }) => {
    if (strictly && !query.includes("$")) return { start: index + 1, end: index + 1 + query.length };
    return matchesOf(PARAMETER, query).flatMap(({ 0: pair, 1: name = "", 2: value = "", index: at }) => {
      const isPlain = (PLAIN_VALUE.test(value) && !secrecyOf(name)) || /^\$/.test(value);
      const end = index + 1 + at + pair.length;
      return isPlain ? [] : { start: end - value.length, end };
    });
  });
  return [...passwords, ...queries];
}

export function withoutMailboxes(text: string, strictly: boolean): string {
  if (!text.includes("@")) return text;
  return text.replace(MAILBOX, (address: string, domain: string, index: number) => {
    const isLogin = address.startsWith("git@") || LOGS_IN.test(text.slice(Math.max(index - 120, 0), index));
    if (isLogin) return address;
    return strictly ? REDACTED : `${REDACTED}@${domain}`;
  });
}
