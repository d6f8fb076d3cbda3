// A password that is told in a sentence may be any word, so there only the words that talk of passwords stay.
import { isReference } from "./names.ts";
import { matchAt, type Span } from "./span.ts";

const ORDINARY = new Set(
  `a about above again all already also an and any anything are as ask at auth authentication back bad be because been
  before below blank box both broken but by can cannot change check checks clear code commit could default delete deploy
  different do does done dont easy either else email empty entry env error errors ever everywhere expiry field fields file
  files fine first flow for form from get gone good hard has hash hashes have here hidden how however i if in incorrect
  input inside instead into invalid is it its just keep kept known later leave length let like link log logic login long
  main manager may me mine mismatch modal more must my never new no none not nothing now null of off ok okay old on once
  one only option optional or ours out over page part plain plaintext please policy present private prompt public push
  read ready recovery remove reset right rule rules run safe same screen secret secure see sent set short should shown so
  something somewhere still stop storage store strength string strong support sure test tests than that the their them
  then there these they this those to toggle too under unknown unless unset until up use valid value very via was we weak
  what whatever when where which while will with without work works would written wrong yet you your yours avoid dev develop drop install local master merge prod production publish release rotate send share touch`.split(
    /\s+/,
  ),
);
const ORDINARY_ENDING = /^[a-z-]{2,}(?:ed|ing|ly|[ai]ble|[st]ions?|ments?|ive|ity|ness|less|n['’]t)$/;

/** Whether a word is one of a sentence, a path or a piece of code, rather than a value. */
export function isOrdinary(word: string): boolean {
  const lower = word.toLowerCase();
  const isCode = /^[a-z_]+(?:\.[a-z_]+)+$|^[a-z_.]+[([]|^[a-z_.-]+(?:\/[a-z_.-]+){2,}$|^--?[a-z-]+$/.test(lower);
  return ORDINARY.has(lower.replace(/['’].*/, "")) || ORDINARY_ENDING.test(lower) || isCode || isReference(word);
}

const VALUE = String.raw`(?:["'\`“‘]([^\n"'\`”’]{1,200})["'\`”’]|\**([^\s"'\`*\u3000-\uffff][^\s"\`\u3000-\uffff]{0,200}))`;
const WHOSE = String.raw`(?: (?:for|of|on|to|in|at|i|we|you)(?: [^\s,;]{0,60}[^\s,;.]){1,5}?)?`;
const FILLER = "(?: (?:now|just|still|actually|simply|currently|set to|changed to|it['’]s))*";
const valueAfter = (link: string) => new RegExp(`(?:${link})${VALUE}`, "iy");

const STATED = valueAfter(
  String.raw`(?:['’]s|, (?:type|enter|[a-z ]{1,30}, is)|(?<=for (?:a|the) \w+), use|${WHOSE}(?: is| was| ist| est?| é| (?:will|should) be|:| [=–—-]>?))${FILLER}:?\s{1,8}|(?:[是为は는：]|:(?=\w*\d))\s?`,
);
const CHANGED = valueAfter(`${WHOSE} (?:to|as) `);
const NEXT = valueAfter(" {1,8}");
/** `admin / x`, `admin:x`, `as admin with x`. */
const ACCOUNT = valueAfter(
  String.raw`(?:${WHOSE}(?: is| are|:| with| using| as)\s{1,8}[\w.@-]{1,64}(?: ?/ ?|:)|(?: to \S{1,80})? as [\w.@-]{1,64} (?:with|using) )`,
);

/** The quote closed a string, and this is more of the line. */
const RUNS_ON = /^[\s(]|\s.*[;|&]|[;|&].*\s/;

function valueAt(pattern: RegExp, text: string, index: number): Span | undefined {
  const [whole, quoted, bare = ""] = matchAt(pattern, text, index) ?? [];
  if (whole === undefined) return undefined;
  const value = quoted ?? bare.replace(/[.,;:?)*']{1,4}$/, "");
  const start = index + whole.length - (quoted === undefined ? bare.length : quoted.length + 1);
  const stays =
    quoted === undefined ? isOrdinary(value.replace(/^\(|[!…]$/g, "")) : isReference(value) || RUNS_ON.test(value);
  return stays || value.length < 3 ? undefined : { start, end: start + value.length };
}

/** These end where the word for a password or a login starts. */
const IS_THE = /(?<=^|\s)(\S+) (?:is|as) (?:the|my|our|its) (?:\w+ )?$/;
const ENTERED = /(?<=\b(?:use|type|enter|try) )(\S+) (?:for|in|into|at|when)(?: [a-z]+){0,4} $/i;
const LOGS_IN_WITH = /(?<=\b(?:use|try) [\w.@-]{1,64}(?::| ?\/ ?))([^\s/]+) to $/i;

function wordBefore(pattern: RegExp, before: string, end: number): Span | undefined {
  const [whole, word = ""] = pattern.exec(before) ?? [];
  return whole && !isOrdinary(word) ? { start: end - whole.length, end: end - whole.length + word.length } : undefined;
}

/** The password that a sentence gives, around the word for one that stands between `start` and `end`. */
export function toldPassword(text: string, start: number, end: number): Span | undefined {
  const before = text.slice(Math.max(start - 60, 0), start);
  const isChanged = /\b(?:chang|(?:re)?set|updat|rotat)\w* [^.\n]*$/i.test(before);
  const stated = valueAt(STATED, text, end) ?? (isChanged ? valueAt(CHANGED, text, end) : undefined);
  if (stated) {
    const more = /phrase|mnemonic/i.test(text.slice(start, end)) ? matchAt(/(?: [a-z]+)+/iy, text, stated.end) : null;
    const words = more?.[0].split(/ (?:and|but|so|then|do|don|never|please)\b/)[0] ?? "";
    return { start: stated.start, end: stated.end + words.length };
  }
  const isObject = matchAt(/$|[\n.,;]| (?:field|box|prompt|and|then)\b/y, text, end);
  const earlier = wordBefore(IS_THE, before, start) ?? (isObject ? wordBefore(ENTERED, before, start) : undefined);
  if (earlier) return earlier;
  const next = valueAt(NEXT, text, end);
  if (!next) return undefined;
  // "With password x", as against "the password dialog".
  const isGiven =
    /(?:^|[\n,]|\b(?:with|use|using|try|enter|and|(?:login|e-?mail|user(?:name)?):? \S+)(?: the)?) *$/i.test(before);
  const endsClause = matchAt(/["'`.,;)]| *(?:$|\n)| (?:and|then|to|for|on|when|if)\b/y, text, next.end);
  return (isGiven && endsClause) ||
    /["'`]/.test(text.charAt(next.start - 1)) ||
    /\d|\w[!@#$%^&*]/.test(text.slice(next.start, next.end))
    ? next
    : undefined;
}

/** The password of the account beside a word such as "login". */
export function toldAccount(text: string, start: number, end: number): Span | undefined {
  const span =
    valueAt(ACCOUNT, text, end) ?? wordBefore(LOGS_IN_WITH, text.slice(Math.max(start - 90, 0), start), start);
  return span && !/\/|\.[a-z]{1,4}$/.test(text.slice(span.start, span.end)) ? span : undefined;
}
