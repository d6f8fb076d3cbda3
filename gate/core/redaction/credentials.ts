import { Hinted } from "../hinted.ts";
import { matchesOf, type Span } from "./span.ts";

/** Tokens that their issuer made recognisable. */
const VENDOR_SHAPES = [
  /(?:gh[pousr]|hf|gsk|r8|npm|whsec|sbp|lin_api|shp(?:at|ss|ca|pa)|do[opr]_v1)_[A-Za-z0-9]{20,}/,
  /(?:github_pat|classifier_agent|glsa|sntry[su]|vc[kp])_[\w-]{20,}/,
  /(?:gl(?:pat|rt|dt|ptt)|xai|pplx|tskey|dckr_pat)[-_](?=[a-z_-]{0,40}[A-Z0-9])[\w-]{20,}/,
  /sk-(?=[a-z_-]{0,60}[A-Z0-9])[\w-]{20,}/,
  /[sr]k_(?:live|test)_[A-Za-z0-9]{10,}/,
  /(?:xox[abeprs]|xapp)-\d[A-Za-z0-9-]{9,}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /(?:AIza|GOCSPX-|ya29\.|hv[sb]\.|pypi-Ag|AGE-SECRET-KEY-1)[\w-]{24,}/,
  /SG\.[\w-]{16,80}\.[\w-]{16,}/,
  /dapi[0-9a-f]{32}/,
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
  /\d{8,10}:AA[\w-]{30,}/,
];
// Starting only where a word does keeps the search linear. An escaped newline ends a word too.
const VENDOR_TOKEN = new Hinted(
  "ghp_|gho_|ghu_|ghs_|ghr_|hf_|gsk_|r8_|npm_|whsec_|sbp_|lin_api|shp|_v1_|github_pat|classifier_agent|gls|sntry|vck_|vcp_|glpat|glrt|gldt|glptt|xai|pplx|tskey|dckr_pat|sk-|k_live_|k_test_|xox|xapp|akia|asia|aiza|gocspx|ya29|hvs.|hvb.|pypi-|age-secret|sg.|dapi|eyj|:aa",
  new RegExp(
    String.raw`(?<=^|[^\w-]|\\[nrt]|[\s:]-[a-zA-Z]?)(?:${VENDOR_SHAPES.map((shape) => shape.source).join("|")})`,
    "g",
  ),
);

const BREAK = String.raw`(?:\r?\n|\\{1,2}[rn]){1,4}[ \t]{0,40}`;
const KEY_LINE = String.raw`${BREAK}(?:(?:Proc-Type|DEK-Info|Version|Comment): [\w ,.-]{1,80}|[A-Za-z0-9+/=]+(?=[\r\n\\"'-]|$))`;
const keyEdge = (edge: string) => `-----${edge} [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----`;
/** Only lines of base64 count as the key, so that a header cannot hide the commands after it. */
const PRIVATE_KEY = new RegExp(
  `${keyEdge("BEGIN")}(?:${KEY_LINE}| ?[A-Za-z0-9+/=]{16,}){1,400}(?:(?: [A-Za-z0-9+/=]{1,15})?(?:${BREAK}| )?${keyEdge("END")})?`,
  "g",
);
const KEY_MATERIAL = /[A-Za-z0-9+/]{16}/;
/** What documentation puts in a token's place. */
const PLACEHOLDER = /EXAMPLE|your[_-]|placeholder|x{8}|X{8}|0{12}/;

/** Every shape holds a run this long. */
const LONG_RUN = /[\w.:-]{15}/;

const tokensIn = (text: string) =>
  LONG_RUN.test(text) && VENDOR_TOKEN.mayMatch(text) ? matchesOf(VENDOR_TOKEN.pattern, text) : [];

/** Whether the text holds a literal token of a known vendor's shape, or a private key. */
export function holdsCredential(text: string): boolean {
  if (tokensIn(text).some(([token]) => !PLACEHOLDER.test(token))) return true;
  return text.includes("PRIVATE KEY") && [...text.matchAll(PRIVATE_KEY)].some(([key]) => KEY_MATERIAL.test(key));
}

export function credentialsIn(text: string): Span[] {
  const keys = text.includes("PRIVATE KEY") ? matchesOf(PRIVATE_KEY, text) : [];
  return [...keys, ...tokensIn(text)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}
