// What each service documents that it accepts, written from the services' side and shared with no client.
import { z } from "zod";

const criteria = z.strictObject({ true: z.string(), false: z.string() });
const options = z
  .record(z.string(), z.string())
  .refine((all) => Object.keys(all).length >= 2 && Object.keys(all).length <= 26);
const question = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("noul"), instructions: z.string().min(1), criteria: criteria.optional() }),
  z.strictObject({ type: z.literal("choice"), instructions: z.string().min(1), criteria: options }),
]);

/** The part of the schema that all System One servers share. */
export const SYSTEM_ONE = z.strictObject({
  model: z.string().min(1),
  state: z.union([z.string().min(1), z.record(z.string(), z.unknown()), z.array(z.unknown())]),
  questions: z
    .record(z.string().regex(/^[\w.-]{1,100}$/), question)
    .refine((all) => Object.keys(all).length >= 1 && Object.keys(all).length <= 64),
});

export const CLASSIFY = z.strictObject({
  labels: z
    .array(z.string().min(1).max(200))
    .min(2)
    .max(100)
    .refine((all) => new Set(all).size === all.length),
  inputs: z.array(z.string().min(1).max(32_000)).min(1).max(1000),
  instructions: z.string().max(4000).optional(),
  tier: z.enum(["fast", "smart"]).optional(),
  multi: z.boolean().optional(),
  model: z.string().optional(),
});

const field = z.union([
  z.strictObject({ type: z.enum(["number", "string", "boolean"]), enum: z.array(z.string()).optional() }),
  z.strictObject({ type: z.literal("array"), items: z.lazy(() => closedObject) }),
]);
const closedObject = z
  .strictObject({
    type: z.literal("object"),
    properties: z.record(z.string(), field),
    required: z.array(z.string()),
    additionalProperties: z.literal(false),
  })
  .refine(({ properties, required }) => Object.keys(properties).every((name) => required.includes(name)));
const messages = (...roles) => z.array(z.strictObject({ role: z.enum(roles), content: z.string().min(1) })).min(1);

export const CHAT = z.strictObject({
  model: z.string().min(1),
  messages: messages("system", "user"),
  max_completion_tokens: z.int().positive().optional(),
  max_tokens: z.int().positive().optional(),
  logprobs: z.boolean().optional(),
  top_logprobs: z.int().min(0).max(20).optional(),
  response_format: z
    .strictObject({
      type: z.literal("json_schema"),
      json_schema: z.strictObject({ name: z.string(), strict: z.literal(true), schema: closedObject }),
    })
    .optional(),
});

export const MESSAGES = z.strictObject({
  model: z.string().min(1),
  max_tokens: z.int().positive(),
  system: z.string().optional(),
  messages: messages("user"),
  output_config: z.strictObject({ format: z.strictObject({ type: z.literal("json_schema"), schema: closedObject }) }),
});
