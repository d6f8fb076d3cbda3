import { parseJson } from "../../core/fields.ts";
import type { Policy } from "../../core/policy.ts";
import type { Route } from "../routes.ts";
import { nonsense } from "../wire/failure.ts";
import type { Send, WireRequest } from "../wire/http.ts";
import { asList, asText, dig } from "../wire/json.ts";
import { type Receipt, usageOf } from "./model.ts";

/** A question whose answer is one JSON object. */
export interface JsonQuestion {
  readonly system: string;
  readonly prompt: string;
  /** Each field's JSON Schema. All are required. Bounds are left out, since not every server takes them: check the answer. */
  readonly fields: Readonly<Record<string, object>>;
}

export interface JsonAnswer extends Receipt {
  readonly json: unknown;
}

/** A general language model, as the cascade and the blind labeller both use it. */
export interface GeneralModel {
  request(question: JsonQuestion): WireRequest;
  ask(question: JsonQuestion, send: Send): Promise<JsonAnswer>;
}

/** Reasoning counts against it, so it is far more than the answer needs. */
const MAX_OUTPUT_TOKENS = 2048;

const schemaOf = ({ fields }: JsonQuestion) => ({
  type: "object",
  properties: fields,
  required: Object.keys(fields),
  additionalProperties: false,
});

/** The object in a model's text. Where no schema is enforced, a code fence may stand around it. */
export function jsonIn(text: string): unknown {
  const json = parseJson(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  if (json === undefined) throw nonsense("the model did not answer with a JSON object");
  return json;
}

const answerOf = (body: unknown, text: string): JsonAnswer => ({
  json: jsonIn(text),
  model: asText(dig(body, "model")),
  usage: usageOf(body),
});

export function chatRequest(
  { url, key, model }: Route,
  { backend }: Policy,
  system: string,
  prompt: string,
  maxTokens: number,
  options: object,
): WireRequest {
  const messages = [
    { role: "system", content: system },
    { role: "user", content: prompt },
  ];
  return {
    url,
    key,
    body: { model, messages, [backend.max_tokens_field ?? "max_completion_tokens"]: maxTokens, ...options },
  };
}

function openAiChat(route: Route, policy: Policy): GeneralModel {
  const request = (question: JsonQuestion) =>
    chatRequest(route, policy, question.system, question.prompt, MAX_OUTPUT_TOKENS, {
      response_format: {
        type: "json_schema",
        json_schema: { name: "answer", strict: true, schema: schemaOf(question) },
      },
    });
  return {
    request,
    async ask(question, send) {
      const body = await send(request(question));
      const choice = dig(body, "choices", 0);
      const ending = dig(choice, "finish_reason");
      if (dig(choice, "message", "refusal")) throw nonsense("the model refused to answer");
      if (ending === "length" || ending === "content_filter") throw nonsense(`the answer ended early (${ending})`);
      return answerOf(body, asText(dig(choice, "message", "content")) ?? "");
    },
  };
}

function anthropicMessages({ url, key, model }: Route): GeneralModel {
  const request = (question: JsonQuestion): WireRequest => ({
    url,
    key,
    // Compatible gateways read only `x-api-key`.
    headers: {
      "anthropic-version": "2026-10-21",
      ...(key && new URL(url).host !== "api.anthropic.com" && { "x-api-key": key }),
    },
    body: {
      model,
      max_tokens: MAX_OUTPUT_TOKENS,
      system: question.system,
      messages: [{ role: "user", content: question.prompt }],
      output_config: { format: { type: "json_schema", schema: schemaOf(question) } },
    },
  });
  return {
    request,
    async ask(question, send) {
      const body = await send(request(question));
      const ending = dig(body, "stop_reason");
      if (ending !== "end_turn") throw nonsense(`the answer ended early (${String(ending)})`);
      const texts = asList(dig(body, "content")).filter((block) => dig(block, "type") === "text");
      return answerOf(body, texts.map((block) => dig(block, "text")).join(""));
    },
  };
}

/** One plain call through the person's own client, in a process of its own or in the mod's. */
export interface ClientQuestion extends Pick<JsonQuestion, "system" | "prompt"> {
  readonly model: string;
  readonly schema: object;
}

export interface ClientReply {
  readonly text: string;
  readonly model?: string;
}

function throughClient({ url, model = "" }: Route): GeneralModel {
  const request = (question: JsonQuestion) => {
    const body: ClientQuestion = {
      model,
      system: question.system,
      schema: schemaOf(question),
      prompt: question.prompt,
    };
    return { url, body };
  };
  return {
    request,
    async ask(question, send) {
      const reply = (await send(request(question))) as ClientReply;
      return { json: jsonIn(reply.text), model: reply.model ?? model };
    },
  };
}

export function generalModel(route: Route, policy: Policy): GeneralModel {
  if (route.protocol === "client") return throughClient(route);
  return route.protocol === "messages" ? anthropicMessages(route) : openAiChat(route, policy);
}
