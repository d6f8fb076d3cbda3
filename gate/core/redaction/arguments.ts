// Secrets among a command's words, by the place in which each stands.
import { isReference, namesSecret, secrecyOf } from "./names.ts";
import { baseOf, PASSWORD_PLACES_OF, programOf, TAKES_NAMES } from "./programs.ts";
import { isOrdinary } from "./prose.ts";
import type { Exposure } from "./shapes.ts";
import { matchesOf, type Span, shifted } from "./span.ts";
import { secretValue, textSecrets } from "./text.ts";

const SETS =
  /^(?:\S*[:-])?(?:set|setx|setenv|add|put|create|store|update|write|insert|patch|encrypt|login|config)(?:[-_]\S*)?$/i;
const STORES = /secret|vault|passw|keyring|keychain|credential|^(?:ssm|login)$/i;
const VALUE_OPTION = /^(?:-[bpvw]|--?(?:value|body|data|plaintext|text|string)|--from-literal)$/i;
const USER_OPTION = /^(?:-[uU]|--?user(?:name)?|--login|--email)(?:=|$)/;
/** What is typed into a page or a terminal is as likely a password as anything else. */
const TYPES = /^(?:fill|type|send-keys|keystroke|text)$/;
const TYPISTS = /browser|playwright|puppeteer|dotool|^(?:adb|tmux|cliclick|wtype)$/;

const isOption = (word: string) => /^--?[A-Za-z]/.test(word);

function afterUser(value: string, start = 0): Span[] {
  const cut = value.search(/[:,%=/]/) + 1;
  return cut === 0 || isReference(value) ? [] : secretValue(value.slice(cut).replace(/@[\w.:/-]+$/, ""), start + cut);
}

/** What the table says of one word. */
function inListedPlace(words: readonly string[], at: number, places: readonly string[], isLast: boolean): Span[] {
  const word = words[at] ?? "";
  return places.flatMap((place) => {
    const option = place.replace(/[:=]$/, "");
    const secret = place.endsWith(":") ? afterUser : secretValue;
    if (option === "1") return isLast ? secret(word) : [];
    const before = words[at - 1] ?? "";
    // As in `curl -su`.
    const endsGroup = option.length === 2 && /^-[a-zA-Z]{2,4}$/.test(before) && before.endsWith(option.charAt(1));
    if (!place.endsWith("=") && (before === option || (endsGroup && !isOption(word)))) return secret(word);
    const attached = option.length === 2 || place.endsWith("=") ? option : `${option}=`;
    const isOwnWord = !place.endsWith("=") && /^-[a-z]+$/.test(word);
    return word.startsWith(attached) && !isOwnWord ? secret(word.slice(attached.length), attached.length) : [];
  });
}

/** For each word, the part that goes whatever it looks like. */
function placedSecrets(words: readonly string[], isProse = false): Span[][] {
  const takesNames = TAKES_NAMES.has(programOf(words)) && !words.includes("config");
  const verb = takesNames || isProse ? -1 : words.findIndex((word) => SETS.test(word));
  const stores = verb >= 0 && words.slice(0, verb + 2).some((word) => STORES.test(word) && !/[\s./]/.test(word));
  const isMarked = words.includes("set") && words.includes("--secret");
  const namesOne = verb >= 0 && words.some((word) => /^[\w/][\w./-]*$/.test(word) && namesSecret(word));
  const hasUser = !takesNames && words.some((word) => USER_OPTION.test(word));
  const types = !isProse && words.some((word) => TYPES.test(word)) && words.some((word) => TYPISTS.test(word));
  const isOperand = (at: number) => !isOption(words[at] ?? "-a") && !/^--/.test(words[at - 1] ?? "");
  const last = words.findLastIndex((word) => !isOption(word) && !/^(?:Enter|C-m|\/add)$/.test(word));
  let places: readonly string[] = [];
  return words.map((word, at) => {
    const listed = inListedPlace(words, at, places, at === last && !isProse);
    if (!takesNames)
      places = PASSWORD_PLACES_OF.get(baseOf(word)) ?? PASSWORD_PLACES_OF.get(`${words[at - 1]}+${word}`) ?? places;
    if (listed.length > 0) return listed;
    const before = (words[at - 1] === "=" ? words[at - 2] : words[at - 1]) ?? "";
    const [pair, name = ""] = /^((?:--[\w-]+=)?[\w.:/-]+?)=(?!=*$)/.exec(word) ?? [];
    if (pair && !isProse) {
      const isStored = stores && at > verb && (!isOption(name) || VALUE_OPTION.test(name.split("=")[0] ?? ""));
      const isSecret = (namesSecret(name) && !takesNames) || isStored;
      if (isSecret && !/[&;][\w ]+=/.test(word)) return secretValue(word.slice(pair.length), pair.length);
    }
    if (/^--|^-[a-zA-Z]{1,12}$|^=$/.test(word)) return [];
    if (/^--?\w[\w.-]+$/.test(before) && namesSecret(before)) return secretValue(word);
    if (hasUser && /^-[pPw]$/.test(before) && !/^[\d:.]+$|^\//.test(word)) return secretValue(word);
    if (takesNames || isProse || pair) return [];
    if ((stores || namesOne) && VALUE_OPTION.test(before)) return secretValue(word);
    // `config set db.password x`, but not `create secret generic x` or `env add DB_PASSWORD production`.
    const follows = /^[\w.:$/-]+$/.test(before) && !/^(?:secrets?|credentials?|tokens?|pass|pin)$/i.test(before);
    const isSet = words[at - 1] === "=" || (verb >= 0 && at > verb) || /^[a-z]*(?:pass(?:word)?|_pw)$/.test(before);
    const isStage = /^(?:prod(?:uction)?|preview|staging|dev(?:elopment)?)$/.test(word);
    if (follows && isSet && namesSecret(before) && !isStage && !isOrdinary(word)) return secretValue(word);
    const isValue = stores && at > verb + 1 && isOperand(at) && isOperand(at - 1) && before !== "generic";
    const isTyped = types && !/\s/.test(word) && !TYPES.test(word);
    return at === last && !isStage && (isValue || isTyped || isMarked) ? secretValue(word) : [];
  });
}

/** How one word of a command is read: `within` is for those that hold a program of their own. */
export function argumentSecrets(words: readonly string[], within?: (at: number) => Span[] | undefined): Span[][] {
  const program = programOf(words);
  const takesNames = TAKES_NAMES.has(program);
  return placedSecrets(words).map((placed, at) => {
    const inner = within?.(at);
    if (inner) return [...placed, ...inner];
    const word = words[at] ?? "";
    const before = words[at - 1] ?? "";
    const isSuspect = /^-[pPkw]$/.test(before) || (isOption(before) && secrecyOf(before) !== undefined);
    const isName =
      takesNames || word === program || /\s\S+\s/.test(word) || /^--(?:branch|head|base|ref)$/.test(before);
    const exposure: Exposure = isName ? "name" : isSuspect ? "suspect" : "value";
    // The parts of `s/old/new/` are no path.
    const delimiter = program === "sed" || program === "perl" ? /^s([/|#])/.exec(word)?.[1] : undefined;
    const spans = freeSecrets(delimiter ? word.replaceAll(delimiter, "\n") : word, exposure);
    const isRevision = ({ start, end }: Span) =>
      /^(?:git|gh|jj)$/.test(program) && /^(?:[0-9a-f]{13,31}|[0-9a-f]{40})$/.test(word.slice(start, end));
    return [...placed, ...spans.filter((span) => !isRevision(span))];
  });
}

const WORD = /(?<![^\s,[(])(["'])([^\n"']{0,400})\1|[^\s"'`,()[\]]+/g;

/** Text that was not parsed, though it may quote commands. */
export function freeSecrets(text: string, exposure: Exposure, strictly = false): Span[] {
  const spans = textSecrets(text, exposure, strictly);
  if (!/[\s"']--?[a-zA-Z]/.test(text)) return spans;
  const quoted = matchesOf(/(?:[^\n;|`\\]|\\\r?\n|\\){1,4096}/g, text).flatMap(({ 0: line, index }) => {
    if (!/[\s"']-/.test(line)) return [];
    const found = matchesOf(WORD, line.replaceAll("[redacted]", "$REDACTED_")).filter(([word]) => word !== "\\");
    const words = found.map((match) => match[2] ?? match[0]);
    return placedSecrets(words, true).flatMap((placed, at) => {
      const match = found[at];
      const stays =
        !match || (!match[1] && placed[0]?.start === 0 && isOrdinary(match[0])) || match[0].includes("$REDACTED_");
      return stays ? [] : shifted(placed, index + match.index + (match[1] ? 1 : 0));
    });
  });
  return [...spans, ...quoted];
}
