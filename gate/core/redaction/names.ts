// What a name says about the value that goes with it.

import { remembered } from "../remembered.ts";
import { matchAt } from "./span.ts";

/** A password may be any word. Other secrets are made by machines. A `possible` one may just as well be harmless. */
export type Secrecy = "password" | "secret" | "possible";

/** Part of every name that has a secrecy. */
const CUE =
  /pass|pasw|contrase[ñn]a|senha|kennwort|пароль|密码|密碼|パスワード|비밀번호|pwd?(?![a-z])|secret|token|key|cred|auth|cookie|log[ _-]?in|sign[ _-]?(?:in|ature)|bearer|mnemonic|seed|salt|pepper|licen[cs]e|session|identified|(?<![a-z])(?:pin|psk|t?otp|pat|jwt|sig|sid|cv[cv]|[2m]fa)(?![a-z])/i;
/** Each cue, with the rest of its name. */
export const CUES = new RegExp(`(?:${CUE.source})[\\w.-]{0,80}`, "gi");
export const holdsCue = (text: string): boolean => matchAt(CUES, text, 0) !== null;

const PASSWORD =
  /pass?_?(?:w(?:or)?[dt]|phrase|code)|^(?:passe|contrase[ñn]a|senha|kennwort|[^ -~]+)$|(?:^|_)(?:pass(?:in|out)?|pwd?|pin|psk|t?otp|cv[cv]|mnemonic|seed_phrase)(?:_|\d|$)|(?:ssh|db|pg|store|key|require|root|admin|user|new|bind|smtp|hash|check)(?:pass|pwd?)$/;
const SECRET =
  /(?:secrets?|token|(?:api|app|access|private|signing|encryption|master|license|account|auth|shared)_?keys?|(?:^|_)(?:cred(?:ential)?s?|authorization|cookies?|bearer|pat|jwt|salt|pepper)|(?:_|master|cli)auth)(?:_|\d|$)/;
const POSSIBLE =
  /(?:^|_)(?:keys?|auth\w*|sig|signature|tokens|log_?in|sign_?in|seed|licen[cs]e|session\w*|sid|[2m]fa)(?:_|$)/;
/** A name that says something about a secret without holding it. */
const DESCRIBES =
  /^(?:no|non|max|min|has|is|use|with|ask|skip)_|_(?:names?|ids?|files?|path|dir|url|uri|endpoint|type|count|limit|length|size|stdin|env|var|ref|arn|helper|store|ttl|expiry|usage|budget|mode|method|provider|prefix|required|enabled|policy|exposure|rate|with_no_tests)$/;

export const secrecyOf = (name: string): Secrecy | undefined => (name.length > 120 ? undefined : secrecyOfShort(name));

const secrecyOfShort = remembered(2000, (name): Secrecy | undefined => {
  if (!/[a-z][A-Z]/.test(name) && !holdsCue(name)) return undefined;
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z0-9\u00c0-\ud7ff]+/g, "_")
    .replace(/^_|_$/g, "")
    .toLowerCase();
  if (!holdsCue(words) || DESCRIBES.test(words)) return undefined;
  if (PASSWORD.test(words)) return "password";
  if (SECRET.test(words) || /^(?:[A-Z0-9_]+_KEY|AUTH)$/.test(name)) return "secret";
  return POSSIBLE.test(words) ? "possible" : undefined;
});

export const namesSecret = (name: string): boolean => (secrecyOf(name) ?? "possible") !== "possible";

/** All that may stay in a secret's place: what points to a secret, and what is too small to be one. */
const referencePattern = () =>
  new RegExp(
    `^(?:${[
      /[^\p{L}\p{N}]*|\d{1,3}|[Tt]rue|[Ff]alse|null|[Nn]one|nil|undefined|yes|no|on|off|str(?:ing)?|number|bool(?:ean)?/u,
      /\$(?:env:)?(?:[A-Z][A-Z\d]*(?:_\w+)+|[A-Z]+\d{0,2}|[a-z_]+(?:[A-Z][a-z]+)*|\d)|\$\{[^:]*\}|\{\{.*\}\}|\{[a-zA-Z_.]+\}|<[A-Za-z_ -]+>|%\w+%|%s/u,
      /(?:process\.env|import\.meta|os\.environ|secrets|env|var|self|this|config|settings|args)[.[]\S*|(?:env|file):\S+|op:\/\/.+/u,
      /(?:@|file:\/\/)?(?:~|\.{1,2}|\ue000|\/(?:Users|[a-z]{3,8}))(?:\/[\w.\ue000-]+)+|@?[a-z_./-]+\.(?:json|txt|pem|key|ya?ml|env)/u,
    ]
      .map((kind) => kind.source)
      .join("|")})$`,
    "u",
  );

/** Made on first use: its Unicode classes are slow even to parse. */
let reference: RegExp | undefined;

export function isReference(value: string): boolean {
  if (value === "") return true;
  reference ??= referencePattern();
  return value.length < 300 && reference.test(value);
}
