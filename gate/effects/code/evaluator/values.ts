import { remembered } from "../../../core/remembered.ts";
import { concat, decoded, filtered, HOLE, isKnown, joined, UNKNOWN, type Value } from "../../tracing/value.ts";

/** What an expression comes to, as far as it can be known without running anything. */
export interface CodeValue extends Value {
  /** How it was reached, through imports and variables, with `()` for each call: `boto3.client().delete_bucket`. */
  readonly name?: string;
  readonly items?: readonly CodeValue[];
  readonly fields?: ReadonlyMap<string, CodeValue>;
  /** Calls it, if it is one of the code's own functions. */
  readonly run?: (args: readonly CodeValue[], options?: CodeCall["options"]) => CodeValue;
  /** Takes what is written to it, if it is an open file or a request. */
  readonly sink?: (content: Value) => void;
  /** What it may be instead, on another branch. */
  readonly others?: readonly CodeValue[];
  /** It is a part of this store of credentials, though not one itself. */
  readonly partOf?: string;
  /** It comes from a client that was handed a credential. */
  readonly keyed?: boolean;
}

export const OPAQUE: CodeValue = UNKNOWN;

export interface CodeCall {
  readonly name: string;
  /** The last part of the name. */
  readonly method: string;
  readonly receiver: CodeValue;
  readonly args: readonly CodeValue[];
  /** Keyword arguments, or the fields of the objects that stand for them in JavaScript. */
  readonly options: ReadonlyMap<string, CodeValue>;
}

/** Where a value came from, without its shape. */
export const carried = (values: readonly Value[]): Value => {
  const { secret, files, fetched } = joined(values.filter((one) => one.secret || one.files || one.fetched));
  return filtered({ text: HOLE, secret, files, fetched });
};

const jsonOf = ({ text, items, fields }: CodeValue) => (items || fields ? text : JSON.stringify(text));

export const listOf = (items: readonly CodeValue[]): CodeValue => ({
  items,
  ...carried(items),
  text: `[${items.map(jsonOf).join(",")}]`,
});

export const recordOf = (fields: ReadonlyMap<string, CodeValue>): CodeValue => ({
  fields,
  ...carried([...fields.values()]),
  text: `{${[...fields].map(([key, value]) => `${JSON.stringify(key)}:${jsonOf(value)}`).join(",")}}`,
});

/** What a loop over the value meets. Over the environment, that is only names. */
export function itemsOf(value: CodeValue): readonly CodeValue[] {
  if (value.fields) return keysOf(value);
  if (/\.environ$|\.env$/.test(value.name ?? "")) return [OPAQUE];
  return value.items ?? [{ name: value.name, keyed: value.keyed, ...carried([value]) }];
}

const keysOf = ({ fields }: CodeValue) => (fields ? [...fields.keys()].map((text) => ({ text })) : [OPAQUE]);

const pairsOf = (value: CodeValue) =>
  listOf(
    value.fields
      ? [...value.fields].map(([text, field]) => listOf([{ text }, field]))
      : itemsOf({ ...value, name: undefined }).map((item) => listOf([OPAQUE, item])),
  );

export const joinedPath = (parts: readonly Value[]): Value =>
  joined(
    parts.slice(
      Math.max(
        0,
        parts.findLastIndex(({ text }) => /^[/~]/.test(text)),
      ),
    ),
    "/",
  );

export const parentOfPath = ({ text }: Value): Value => ({
  text: isKnown(text) ? text.replace(/(?:^|\/)[^/]*\/?$/, "") || "." : HOLE,
});

/** `%s` and `{}` filled in turn. */
export function formatted(template: Value, fillers: readonly Value[], slot: RegExp): Value {
  const pieces = template.text.split(slot);
  return joined(
    pieces.flatMap((text, at) => (at === 0 ? [{ text }] : [fillers[at - 1] ?? OPAQUE, { text }])),
    "",
  );
}

function replaced({ receiver, args: [from = OPAQUE, to = OPAQUE] }: CodeCall): Value {
  // A pattern is not run, since it could take any time, unless it is one plain character.
  const found = from.name === "RegExp" ? /^\/\\?(\W)\/g$/.exec(from.text)?.[1] : from.text;
  const known = found && isKnown(found + to.text) && !to.run && receiver.text.length * to.text.length < 1e7;
  return known ? { ...carried([receiver]), text: receiver.text.split(found).join(to.text) } : carried([receiver]);
}

const decodedFrom = (value: Value, encoding: string | undefined): Value =>
  encoding === "hex" || encoding === "base64" ? { ...value, text: decoded(value.text, encoding) ?? HOLE } : value;

type Compute = (call: CodeCall, first: CodeValue) => CodeValue;

/** The functions that only compute, by the end of their names. The first match wins. */
const FUNCTIONS: readonly (readonly [RegExp, Compute])[] = [
  [
    /(?:^|\.)(?:path\.(?:join|resolve)|(?:Pure)?Path|File\.join|file\.path)$|^joinpath$/,
    ({ args }) => joinedPath(args),
  ],
  [/\.joinpath$/, ({ receiver, args }) => joinedPath([receiver, ...args])],
  [/\.dirname$/, (_, first) => parentOfPath(first)],
  [/mk[ds]temp|Temporary(?:Dir|File)\w*$/, () => ({ text: `/tmp/${HOLE}` })],
  [/(?:tmpdir|gettempdir)$/, () => ({ text: "/tmp" })],
  [/(?:^|\.)(?:listdir|readdir(?:Sync)?)$/, () => listOf([{ text: "*" }])],
  [/^os\.walk$/, (_, first) => listOf([listOf([first, listOf([{ text: "*" }]), listOf([{ text: "*" }])])])],
  [/^(?:(?:glob|fs|Dir)\.)?i?glob(?:Sync|\.sync)?$/, (_, first) => listOf([first])],
  [/\.(?:r?glob|iterdir)$/, ({ receiver, args }) => listOf([joinedPath([receiver, args[0] ?? { text: "*" }])])],
  [/b64decode$|^atob$|decode64$/, (_, first) => decodedFrom(first, "base64")],
  [/\.fromhex$/, (_, first) => decodedFrom(first, "hex")],
  [/^Buffer\.from$/, ({ args }, first) => decodedFrom(first, args[1]?.text)],
  [/^(?:json\.dumps|JSON\.stringify|shlex\.quote)$/, (_, first) => ({ ...carried([first]), text: jsonOf(first) })],
  [
    /^(?:str|repr|String|URL|URI|shlex\.split|Array\.from|Promise\.\w+|textwrap\.dedent|copy\.\w+)$|path\.(?:expanduser|abspath|realpath|normpath)$|\.expand_path$/,
    (_, first) => first,
  ],
  [
    /^(?:json|JSON|ya?ml|toml\w*|plistlib|csv|base64|gzip|pprint|urllib\.parse|dotenv)\.\w+$|^(?:btoa|Blob|URLSearchParams|util\.parseEnv)$/,
    (_, first) => carried([first]),
  ],
  [/^(?:list|tuple|set|sorted|reversed)$/, (_, first) => listOf(itemsOf(first))],
  [/^dict$/, ({ args, options }) => args[0] ?? recordOf(options)],
  [/^(?:Object\.entries|enumerate)$/, (_, first) => pairsOf(first)],
  [/^Object\.values$/, (_, first) => listOf([...(first.fields?.values() ?? [carried([first])])])],
  [/^Object\.keys$/, (_, first) => listOf(keysOf(first))],
  [/\.(?:items|entries)$/, ({ receiver }) => pairsOf(receiver)],
  [/\.values$/, ({ receiver }) => listOf([...(receiver.fields?.values() ?? [carried([receiver])])])],
  [/\.keys$/, ({ receiver }) => listOf(keysOf(receiver))],
  [
    /\.join$/,
    // Python calls it on the separator, and JavaScript on the list.
    ({ receiver, args: [first = { text: "," }] }) =>
      receiver.items || isKnown(first.text) !== !!first.items
        ? joined(itemsOf(receiver), first.text)
        : joined(itemsOf(first), receiver.text),
  ],
  [
    /\.split$/,
    ({ receiver, args }) =>
      isKnown(receiver.text)
        ? listOf(receiver.text.split(args[0]?.text || /\s+/).map((text) => ({ text })))
        : // What stands before the first `=` is a name.
          listOf([/^[=:]$/.test(args[0]?.text ?? "") ? OPAQUE : carried([receiver]), carried([receiver])]),
  ],
  [/\.concat$/, ({ receiver }, first) => added(receiver, first)],
  [/\.format$/, ({ receiver, args }) => formatted(receiver, args, /(?<!\$)\{[^{}]*\}/)],
  [/(?<!^os)\.replace(?:All)?$/, replaced],
  [
    /\.(?:[lr]?strip|trim\w*|(?:en|de)code|toString|to_[sh]|toObject|inspect|resolve|absolute|expanduser|as_posix|copy|flat|sort|reverse)$/,
    ({ receiver }) => receiver,
  ],
];

export const functionNamed = remembered(1000, (name) => FUNCTIONS.find(([pattern]) => pattern.test(name))?.[1]);

/** Of the values that an expression may have, the one that says most, and the other known ones. */
export function either(values: readonly CodeValue[]): CodeValue {
  const known = values.flatMap((value) => [value, ...(value.others ?? [])]).filter(({ text }) => text && isKnown(text));
  const chosen = values.find(({ secret }) => secret) ?? known[0] ?? values[0] ?? OPAQUE;
  return { ...chosen, others: known.filter(({ text }) => text !== chosen.text).slice(0, 8) };
}

export const added = (a: CodeValue, b: CodeValue): CodeValue =>
  a.items ? listOf([...a.items, ...itemsOf(b)]) : concat(a, b);
