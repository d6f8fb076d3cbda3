// The harness's own YAML files. Every value is read as text, so that `1.0` and a commit hash stay as they were typed.
import * as z from "zod";
import { fieldsOf, InputError, isFields } from "#gate/core";
import { faultsOf, parseYaml, unknownKey } from "#gate/policy-file";
import { keyOf } from "./key.ts";
import { requireVersion } from "./problems.ts";
import { readText } from "./text.ts";

const MAX_MB = 1;
const VERSION = 1;

/** Throws an `InputError` that lists every fault with its line. */
export function readYaml<T>(path: string, format: string, schema: z.ZodType<T>): T {
  const { data: typed, errorFor } = parseYaml(readText(path, MAX_MB), path, { schema: "failsafe" });
  if (!typed) throw new InputError(`${path}: this ${format} is empty.`);
  if (Array.isArray(typed))
    throw new InputError(`${path}: this is a list, such as a set of cases, and not a ${format}.`);
  const data = tidy(typed);
  const { version = VERSION, ...rest } = fieldsOf(data);
  requireVersion(Number(version) || version, VERSION, path, format);
  const parsed = schema.safeParse(isFields(data) ? rest : data);
  if (parsed.success) return parsed.data;
  throw errorFor(
    parsed.error.issues.flatMap((issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => unknownKey(issue.path, key, issue.message.split(" ")))
        : faultsOf(issue, data, () => []),
    ),
  );
}

/** Keys in our spelling, text trimmed, and no key without a value. */
function tidy(value: unknown): unknown {
  if (typeof value === "string") return value.trim();
  if (Array.isArray(value)) return value.map(tidy);
  if (!isFields(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => [keyOf(key), tidy(inner)]);
  return Object.fromEntries(entries.filter(([, inner]) => inner !== "" && inner !== null));
}

/** A mapping with no other keys. Its error for another key carries the valid ones, for `readYaml` to suggest from. */
export const fields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) => (code === "unrecognized_keys" ? Object.keys(shape).join(" ") : undefined),
  });

export const text = z.string("give some text");

export const oneOf = <const Choice extends string>(choices: readonly Choice[]) =>
  z.preprocess(
    (value) => choices.find((choice) => keyOf(choice) === keyOf(String(value))) ?? value,
    z.enum(choices as readonly [Choice], `use one of ${choices.join(", ")}`),
  );

export const yesOrNo = oneOf(["true", "yes", "false", "no"]).transform((word) => word === "true" || word === "yes");

const COUNT = "give a whole number from 1";
export const count = z
  .string(COUNT)
  .regex(/^[1-9](?:\d{0,8}|\d{0,2}(?:[, _]\d{3}){1,2})$/, COUNT)
  .transform((digits) => Number(digits.replace(/\D/g, "")));

/** A list, or its only item. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (value) => (value === undefined || Array.isArray(value) ? value : [value]),
    z.array(item, "give a list").min(1, "give at least one"),
  );
