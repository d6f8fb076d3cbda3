// Which tokens are known to be harmless by their look: words, numbers, paths, versions and names made of them.
import { matchesOf, type Span } from "./span.ts";

/**
 * How likely a place is to hold a secret, and so how little may stay there.
 * - `name`: a path, a branch or prose. Whatever people would call a thing stays.
 * - `value`: anything handed to a program. Of letters with digits, only `web-2` and the like stay.
 * - `suspect`: beside a hint such as `key` or `-p`. Only plain words, numbers and paths stay.
 */
export type Exposure = "name" | "value" | "suspect";

const TOKEN = /[^\s"'`()[\]{}<>,;=:|\\\u2000-\uffff]{6,}={0,2}/g;
/** Every token that could go has a digit beside a letter or a sign, a sign between letters, or a long run of letters. */
const UNUSUAL = /[a-z][_!@#$%^&*+?.-]{0,3}\d|\d[_!@#$%^&*+?.-]{0,3}[a-z]|[a-z][!@#$%^&*]+[a-z]|[a-z+]{16}/i;

const RUN = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const UNSPEAKABLE = /^[^aeiouy]+$|[^aeiouy]{6}|q[^ul]|[jvx][^aeiouyspctm]{2}/i;
/** Technical words with digits in them, and numbers with their units. */
const TERM =
  /(?:sha|utf|base|u?int|float|aes|rsa|win|arm|amd|aarch|x86_|(?<![a-z\d])(?:md|[hr]s|[biufx]))-?(?:5|8|16|32|64|86|128|256|384|512)(?!\d)|(?:python|pip|sqlite|oauth|ipv|http|boto|psycopg|argon|pbkdf|pkcs|gpt|web|flake|system|(?<![a-z\d])(?:ext|mp|ec))\d{1,2}(?!\d)|(?:ed|x)25519|x509|i18n|l10n|a11y|e2e|k[38]s|(?:neo|log)4j|(?<![a-z\d])(?:s3|v\d+(?:(?:alpha|beta)\d)?|\d+(?:[kmgt]i?b?|m?s|[hdpx]|px|r?em|min|days?|(?:\.\d+)+\w{0,4})|\d{4}-?\d\d-?\d\dT[\d-]+Z?)(?![a-z\d])/gi;
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;
const FILE_OR_HOST = /\.[a-z][a-z\d]{0,7}$|^\.[a-z]/;
/** A folder on this machine, or a branch, may well have a random part. */
const LOCAL_PATH = /^(?:~|\.{1,2}|\/(?:var|private|tmp|Users|home))\/|^refs\/|^[a-z]+\/[a-z]+-[a-z]+-/;
/** A short hash that ends a name, or the id of a cloud resource. */
const HASH_ENDING = /(?<=^[a-z][a-z\d_-]*)-(?:[0-9a-f]{6,12}|0[0-9a-f]{16})$/;
/** A long option, a variable, a date's format, or ranges of characters. */
const NOTATION = /^(?:--[a-z\d-]+|\$[A-Z_]+\d*|\+%.*|(?:\w-\w)+[_-]*)$/;
/** Things that people number. */
const NUMBERED =
  /^(?:issue|ticket|sprint|phase|stage|release|version|feature|hotfix|bugfix|patch|branch|build|chapter|round|batch|server|worker|cluster|ubuntu|debian|postgres|windows|backup|migration|report|table|user)s?\d/;
const SIGN = /[!@#$%^&*]/;
/** `left-pad@1.3.0`, `root@web-2`, `repo#12`, `HEAD^2`, `#main2`, `.*`. */
const SIGNED_NAME =
  /@(?:[\^~v]?\d+(?:\.[\w.-]+)?|latest|next)$|^[a-z-]*#\d+$|^[a-z]{3,}@[a-z][a-z\d-]+$|^(?:PR|HEAD)\W|^[$#@%*^][\w-]+$|\.\*/;
/** Words after which a hash or an odd name is that of a revision. */
const NAMES_REVISION = /\b(?:git|gh|jj|commits?|sha(?:1|256)?|revision|blob|tree|branch|origin|tag)\b[^\n;|&]*$/i;

/** Whether letters and digits are mixed as no one would mix them in a name. */
function isScrambled(atom: string): boolean {
  const runs = atom.match(RUN) ?? [];
  const spoken = runs.filter((run) => run.length > 2 && !/\d/.test(run) && !UNSPEAKABLE.test(run));
  const share = spoken.join("").length / atom.length;
  const numbers = runs.filter((run) => /\d/.test(run)).length;
  if (numbers > 1) return share < 0.7 || /\d[a-z]/.test(atom);
  if (runs.length > 3) return share < 0.55 || (atom.length >= 16 && atom.length / runs.length < 3);
  return atom.length >= 16 && share < 0.4 && /[a-z]{4}/i.test(atom);
}

const scrambledIn = (token: string, least: number): boolean =>
  token.split(/[^A-Za-z0-9]+/).some((atom) => atom.length >= least && isScrambled(atom));

/** Base64 has slashes too, but few of its parts are words. */
const isEncoded = (token: string): boolean =>
  token.length >= 16 &&
  /^[\w+/-]+=*$/.test(token) &&
  /[A-Z]/.test(token) &&
  token.replace(/[A-Z]?[a-z]{4,}|(?<![^/_-])(?:[a-z\d]+|[A-Z\d]+)(?![^/_-])/g, "").length > 0.55 * token.length &&
  isScrambled(token.replace(/[^A-Za-z0-9]/g, ""));

/** For a token that is no path. */
function isHarmless(token: string, exposure: Exposure): boolean {
  if (/^[0-9a-f]{6,12}(?:[~^]\d*|\.{2,3}\w+)?$/.test(token)) return exposure !== "suspect" || !/\d/.test(token);
  const named = exposure === "suspect" || token.length > 200 ? token : token.replace(HASH_ENDING, "");
  const bare = (exposure === "name" ? named.replace(UUID, "") : named).replace(TERM, "_");
  if (scrambledIn(bare, 8)) return false;
  const isSigned = SIGN.test(bare) && !SIGNED_NAME.test(token);
  const isMixedCase = /[a-z]/.test(bare) && /[A-Z]/.test(bare);
  if (!/\d/.test(bare)) return !(isSigned && exposure !== "name" && /[a-z][!#$%^&]+[a-z]/i.test(bare) && isMixedCase);
  if (!/[a-z]{2}|[a-z]\d+[a-z]/i.test(bare)) return true;
  if (exposure === "suspect" || (isSigned && (isMixedCase || exposure === "value"))) return false;
  const atoms = bare.split(/[^A-Za-z0-9]+/);
  if (exposure === "value") {
    const isSlug = !isMixedCase || /^[A-Z]+-\d+/.test(bare);
    return isSlug && atoms.every((atom) => atom.length < 6 || !/\d/.test(atom) || /^\d+$/.test(atom));
  }
  if (/^[a-z]{5,}\d{2,}!?$/.test(bare)) return NUMBERED.test(bare);
  // `Winter2024` and `s3cretWord`, but not `Phase2` or `parseV2Header`.
  return !atoms.some((atom) => atom.length >= 8 && /[A-Z]/.test(atom) && /[a-z]/.test(atom) && /\d[\da-z]/.test(atom));
}

/** The tokens that are not known to be harmless. `strictly`, the hash of a revision goes too. */
export function unusualTokens(text: string, exposureAt: (index: number) => Exposure, strictly = false): Span[] {
  if (!UNUSUAL.test(text)) return [];
  return matchesOf(TOKEN, text).flatMap(({ 0: whole, index }): Span[] => {
    if (LOCAL_PATH.test(whole) || !UNUSUAL.test(whole)) return [];
    // A sentence's last mark and an option's letter are no part of it.
    const lead = /^(?:-[a-zA-Z](?=[^a-z-])|[*_]*)/.exec(whole)?.[0].length ?? 0;
    const token = whole.slice(lead).replace(/[.?*]{1,3}$/, "");
    const start = index + lead;
    const all = [{ start, end: start + token.length }];
    const isRevision = (part: string, at: number) =>
      !strictly &&
      /^(?:[0-9a-f]{13,31}|[0-9a-f]{40}|[0-9a-f]{64})$/.test(part) &&
      NAMES_REVISION.test(text.slice(Math.max(at - 160, 0), at));
    if (token.length < 6 || NOTATION.test(token)) return [];
    if (isEncoded(token.replace(UUID, ""))) return all;
    if (token.includes("/") || token.includes("..") || FILE_OR_HOST.test(token)) {
      // A link that needs no login has its secret in its path.
      const [origin = "", login = ""] = /^\/\/([^/@]*@)?[^/]*/.exec(token) ?? [];
      return matchesOf(/[^/.~^@?&#]{8,}/g, token).flatMap(({ 0: part, index: at }) => {
        const isHost = at >= login.length + 2 && at < origin.length;
        const isKnown = /^[0-9a-f]{8,12}$/.test(part) || isRevision(part, start + at);
        const goes = !isHost && !isKnown && scrambledIn(part.replace(TERM, "_"), origin ? 8 : 16);
        return goes ? { start: start + at, end: start + at + part.length } : [];
      });
    }
    return isRevision(token.replace(/[~^]\d*$/, ""), start) || isHarmless(token, exposureAt(start)) ? [] : all;
  });
}
