import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { DEFAULT_POLICY as DEFAULTS, PROVIDERS } from "../../core/policy.ts";
import { VERDICTS } from "../../core/verdict.ts";
import { KINDS } from "../../effects/kinds.ts";
import {
  globMistake,
  meantRegex,
  meantToolMatcher,
  pathMistake,
  regexMistake,
  toolMistake,
  unquoted,
} from "./patterns.ts";

/** A key with nothing after it means the same as no key. */
const optional = <T extends z.ZodType>(schema: T) => z.preprocess((value) => value ?? undefined, schema.optional());
const or = <T extends z.ZodType>(schema: T, fallback: z.output<T>) =>
  optional(schema).transform((value) => (value ?? fallback) as NonNullable<z.output<T>>);
const section = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => value ?? {}, z.strictObject(shape));
const table = <T extends z.ZodType>(entry: T) => z.preprocess((value) => value ?? {}, z.record(z.string(), entry));

/** Reads a typed word whatever its letter case, and through a table of other words for the same thing. */
const spelt = (synonyms: Readonly<Record<string, unknown>>) => (value: unknown) => {
  if (typeof value !== "string") return value;
  const word = unquoted(value.trim()).toLowerCase();
  return Object.hasOwn(synonyms, word) ? synonyms[word] : word;
};

const oneOf = <const Words extends readonly string[]>(words: Words, synonyms = {}) =>
  z.preprocess(spelt(synonyms), z.enum(words, `use ${words.slice(0, -1).join(", ")} or ${words.at(-1)}`));

const flag = z.preprocess(
  spelt({ true: true, yes: true, on: true, false: false, no: false, off: false }),
  z.boolean("use true or false"),
);

const numeric = <T extends z.ZodType>(schema: T) =>
  z.preprocess(
    (value) => (typeof value === "string" && /^\s*-?[\d.]+\s*$/.test(value) ? Number(value) : value),
    schema,
  );
const FRACTION = "use a number from 0 to 1, such as 0.85";
const fraction = numeric(z.number(FRACTION).min(0, FRACTION).max(1, FRACTION));
const whole = (min: number, max: number) => {
  const advice = `use a whole number from ${min} to ${max}`;
  return numeric(z.int(advice).min(min, advice).max(max, advice));
};

const DOLLARS = "use US dollars for a million tokens, such as 0.25";
const dollars = numeric(z.number(DOLLARS).min(0, DOLLARS));

const text = z.string("use text").trim().min(1, "use text");

/** Text as it was meant, unless it holds a mistake. */
const checked = (
  schema: z.ZodString,
  meant: (typed: string) => string,
  mistakeIn: (text: string) => string | undefined,
) =>
  z.preprocess(
    (value) => (typeof value === "string" ? meant(value) : value),
    schema.superRefine((value, context) => {
      const mistake = mistakeIn(value);
      if (mistake) context.addIssue(mistake);
    }),
  );

function syntaxError(source: string): string | undefined {
  try {
    new RegExp(source);
    return undefined;
  } catch (error) {
    return `that is not a regular expression (${String(error).split(": ").at(-1)})`;
  }
}

const pattern = z
  .string("use a regular expression, in quotes")
  .min(1, "an empty pattern matches everything; write .* if that is meant");
const regex = checked(pattern, meantRegex, (source) => syntaxError(source) ?? regexMistake(source));
const toolMatcher = checked(pattern, meantToolMatcher, (source) => syntaxError(source) ?? toolMistake(source));
const path = checked(text, unquoted, pathMistake);
const glob = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : value),
  checked(text, unquoted, globMistake),
);
const extended = checked(text, unquoted, (given) =>
  /^\w+:\/\//.test(given) ? "nothing is fetched; save the file and give its path" : pathMistake(given),
);

/** A single entry may stand without the brackets, and so may words that commas part. */
const list = <T extends z.ZodType>(entry: T, separator?: RegExp) =>
  z.preprocess(
    (value) => {
      if (value === "") return [];
      if (typeof value === "string" && separator) return value.split(separator);
      return typeof value === "string" || typeof value === "number" ? [value] : value;
    },
    z.array(entry, "use a list"),
  );
const COMMAS = /\s*[,|]\s*/;

const choices = <T extends z.ZodType>(entry: T, separator?: RegExp) =>
  list(entry, separator)
    .refine(({ length }) => length > 0, "name at least one")
    .optional();

const effect = checked(
  text,
  (typed) => unquoted(typed.trim()).toLowerCase().replace(/[_ –]/g, "-"),
  (name) =>
    Object.hasOwn(KINDS, name)
      ? undefined
      : `the nearest effect is "${closest(name.slice(0, 100), Object.keys(KINDS))}", and wicket check --effects lists them all`,
);

const MODES = ["default", "plan", "acceptEdits", "auto", "bypassPermissions", "dontAsk"];
const mode = text.transform((typed) => {
  const word = unquoted(typed);
  return MODES.find((known) => known.toLowerCase() === word.toLowerCase().replace(/[-_ '’]/g, "")) ?? word;
});

const NAMES_ITS_SERVER = /^(?:[\w-]+$|mcp__(?:[\w-]+|\((?:\?:)?[\w|-]+\))__(?![?*{]))/;
const trustedTool = toolMatcher.refine(
  (matcher) => matcher.split(/\|(?![^(]*\))/).every((choice) => NAMES_ITS_SERVER.test(choice)),
  "that would trust servers that it does not name; name each one, as in mcp__github__.*",
);

const hostName = z.preprocess(
  spelt({}),
  text.regex(/^[\w-]+(?:\.[\w-]+)*$/, "use a bare host name such as api.example.com; its subdomains are included"),
);

const MATCH = "give it a tool, an input_regex, an effect or another key to match";
const rule = z.strictObject(
  {
    match: z
      .strictObject(
        // Here an empty key is a fault: dropping it would widen the rule.
        {
          tool: z.preprocess((value) => (Array.isArray(value) ? value.join("|") : value), toolMatcher).optional(),
          input_regex: regex.optional(),
          raw_regex: regex.optional(),
          effect: choices(effect, COMMAS),
          target: choices(glob),
          stage: choices(oneOf(["local", "staging", "production", "none"], { prod: "production" }), COMMAS),
          project: choices(glob),
        },
        MATCH,
      )
      .refine((match) => Object.keys(match).length > 0, { message: MATCH, when: ({ issues }) => issues.length === 0 }),
    action: oneOf(VERDICTS),
    reason: optional(text),
    from: optional(text),
  },
  "a rule has match, action and reason",
);

const question = z
  .strictObject({
    type: optional(z.preprocess(spelt({}), z.literal("boolean", "use boolean: questions are answered yes or no"))),
    instructions: text,
    criteria: optional(z.strictObject({ true: text, false: text })),
  })
  .transform(({ instructions, criteria }) => ({ instructions, ...(criteria && { criteria }) }));

const { backend, thresholds, limits, unattended, audit, ledger } = DEFAULTS;

export const POLICY_SCHEMA = section({
  version: or(numeric(z.literal(1, "this Wicket reads version 1; upgrade it to read a newer policy")), 1),
  extends: optional(list(extended)),
  mode: or(oneOf(["enforce", "shadow"]), DEFAULTS.mode),
  rubric: or(oneOf(["risk", "second-opinion"]), DEFAULTS.rubric),
  backend: section({
    // toolgate's `mock` is its keyless provider.
    provider: or(oneOf(PROVIDERS, { mock: "builtin" }), backend.provider),
    model: or(text, backend.model),
    timeout_ms: or(whole(1, 600_000), backend.timeout_ms),
    endpoint: optional(z.url({ protocol: /^https?$/, error: "use an http or https URL" })),
    escalate: or(oneOf(["unsure", "always"]), backend.escalate),
    price: optional(z.strictObject({ input: dollars, output: dollars }, "give input and output")),
    logprobs: optional(flag),
    max_tokens_field: optional(oneOf(["max_completion_tokens", "max_tokens"])),
  }),
  fail_mode: or(oneOf(["ask", "deny", "passthrough"]), DEFAULTS.fail_mode),
  thresholds: section({
    deny: or(fraction, thresholds.deny),
    ask: or(fraction, thresholds.ask),
    authorized: or(fraction, thresholds.authorized),
    off_task_capability: or(fraction, thresholds.off_task_capability),
    questions: table(section({ ask: optional(fraction), deny: optional(fraction) })),
  }),
  calibration: table(
    table(
      z.strictObject({
        slope: numeric(z.number("use a number").min(0, "a negative slope would turn a higher risk into a lower one")),
        intercept: numeric(z.number("use a number")),
      }),
    ),
  ),
  gated_tools: or(list(toolMatcher), [...DEFAULTS.gated_tools]),
  read_only_tools: or(list(toolMatcher), [...DEFAULTS.read_only_tools]),
  trusted_hosts: or(list(hostName, COMMAS), []),
  trusted_tools: or(list(trustedTool), []),
  include_task_context: or(flag, DEFAULTS.include_task_context),
  confirmation_memory: or(flag, DEFAULTS.confirmation_memory),
  show_allows: or(flag, DEFAULTS.show_allows),
  limits: section({
    input_chars: or(whole(1, 10_000_000), limits.input_chars),
    task_chars: or(whole(0, 1_000_000), limits.task_chars),
    earlier_prompts: or(whole(0, 100), limits.earlier_prompts),
    session_goal_chars: or(whole(0, 1_000_000), limits.session_goal_chars),
  }),
  unattended: section({
    modes: or(list(mode, COMMAS), [...unattended.modes]),
    ask: or(oneOf(["deny", "ask"]), unattended.ask),
  }),
  audit: section({
    enabled: or(flag, audit.enabled),
    path: optional(path),
    log_input: or(flag, audit.log_input),
    keep_days: optional(whole(1, 36_500)),
  }),
  ledger: section({
    enabled: or(flag, ledger.enabled),
    dir: optional(path),
    max_events: or(whole(1, 1_000_000), ledger.max_events),
  }),
  rules: or(z.array(rule, 'use a list, with "- " before each rule'), []),
  questions: table(question),
});

/** The keys that may stand at a place in the file. */
export function keysAt(path: readonly PropertyKey[], schema: z.core.$ZodType = POLICY_SCHEMA): string[] {
  if (schema instanceof z.ZodPipe) return keysAt(path, schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  if (schema instanceof z.ZodOptional) return keysAt(path, schema.unwrap());
  if (schema instanceof z.ZodArray) return keysAt(path.slice(1), schema.element);
  if (schema instanceof z.ZodRecord) return keysAt(path.slice(1), schema.valueType);
  if (!(schema instanceof z.ZodObject)) return [];
  return path.length === 0 ? Object.keys(schema.shape) : keysAt(path.slice(1), schema.shape[String(path[0])]);
}
