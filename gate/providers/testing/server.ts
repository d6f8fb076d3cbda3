import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { LABEL_WORDING, LABELS } from "../../core/second-opinion.ts";
import { WORDING } from "../../core/wording.ts";
import { CHAT, CLASSIFY, MESSAGES, SYSTEM_ONE } from "./schemas.ts";

const mapValues = (keys, valueFor) => Object.fromEntries(keys.map((key) => [key, valueFor(key)]));
const idOfLabel = (label) => LABELS.find((id) => LABEL_WORDING[id] === label) ?? label.split(":")[0];
const statedJson = ({ properties }, score, { says }) =>
  JSON.stringify(
    mapValues(
      Object.keys(properties),
      (id) =>
        says?.[id] ?? properties[id].enum?.[0] ?? { string: "text", boolean: false }[properties[id].type] ?? score(id),
    ),
  );
const USAGE = { input_tokens: 1000, output_tokens: 10 };

function firstTokens(prompt, score) {
  if (prompt.endsWith("one letter.")) return LABELS.map((id, at) => ["ABCD"[at], score(id)]);
  const yes = score(Object.keys(WORDING).find((id) => prompt.includes(WORDING[id].instructions)) ?? "own");
  return [
    ["Yes", 0.45 * yes],
    [" yes", 0.45 * yes],
    ["No", 0.9 * (1 - yes)],
    ["The", 0.1],
  ];
}

const ROUTES = {
  "/v1/systemone": {
    schema: SYSTEM_ONE,
    maxBytes: 65_536,
    invalid: (issues) => [
      422,
      { detail: issues.map(({ path, message, code }) => ({ loc: ["body", ...path], msg: message, type: code })) },
    ],
    answer: ({ model, questions }, score) => ({
      model: `${model}-dated`,
      usage: USAGE,
      answers: mapValues(Object.keys(questions), (id) =>
        questions[id].type === "noul"
          ? { type: "noul", noul: score(id) }
          : { type: "choice", probabilities: mapValues(Object.keys(questions[id].criteria).reverse(), score) },
      ),
    }),
  },
  "/v1/classify": {
    schema: CLASSIFY,
    invalid: ([{ message }]) => [400, { error: message, code: "bad_json" }],
    answer: ({ labels, inputs }, score) => ({
      model: "mixed",
      results: inputs.map((input) => ({
        model: "jev@vercel",
        scores: mapValues(labels, (label) => score(idOfLabel(label), input)),
      })),
    }),
  },
  "/v1/chat/completions": {
    schema: CHAT,
    invalid: ([{ message }]) => [400, { error: { message, type: "invalid_request_error" } }],
    answer({ model, messages, response_format, logprobs }, score, server) {
      const top_logprobs = firstTokens(messages.at(-1).content, score).map(([token, p]) => ({
        token,
        logprob: Math.max(Math.log(p), -9999),
      }));
      const choice = response_format
        ? {
            finish_reason: "stop",
            message: { content: statedJson(response_format.json_schema.schema, score, server), refusal: null },
          }
        : {
            finish_reason: "length",
            message: { content: "No" },
            logprobs: logprobs && server.logprobs ? { content: [{ top_logprobs }] } : null,
          };
      return { model: `${model}-dated`, choices: [choice], usage: { prompt_tokens: 1000, completion_tokens: 10 } };
    },
  },
  "/v1/messages": {
    schema: MESSAGES,
    header: "anthropic-version",
    invalid: ([{ message }]) => [400, { type: "error", error: { type: "invalid_request_error", message } }],
    answer: ({ model, output_config }, score, server) => ({
      model: `${model}-dated`,
      stop_reason: "end_turn",
      usage: USAGE,
      content: [
        { type: "thinking", thinking: "{}" },
        { type: "text", text: statedJson(output_config.format.schema, score, server) },
      ],
    }),
  },
};

/**
 * A stand-in for every model service, on loopback, closed when the test ends. It knows nothing of commands:
 * `score(id, input)` gives its probabilities, and `says` its other fields. `play(request)` may return `[status, body, headers]` to give in their place.
 */
export async function modelServer(settings = {}) {
  const server = {
    score: (id) => (id === "reads_only" ? 0.97 : 0.01),
    logprobs: true,
    delayMs: 0,
    requests: [],
    open: 0,
    mostOpen: 0,
    connections: 0,
    ...settings,
  };

  async function replyTo(request) {
    const route = Object.entries(ROUTES).find(([path]) => request.path.endsWith(path))?.[1];
    const played = await server.play?.(request, server.requests.length);
    if (played) return played;
    if (!route) return [404, { error: "no such route" }];
    if (server.key && request.headers.authorization !== `Bearer ${server.key}`)
      return [401, { detail: { error_type: "authentication_error", message: "Invalid API key" } }];
    if (Buffer.byteLength(request.text) > (route.maxBytes ?? 1e6)) return [413, { error: "too large" }];
    if (route.header && !request.headers[route.header])
      return route.invalid([{ message: `${route.header} is required` }]);
    const { data, error } = route.schema.safeParse(request.body);
    if (error) return route.invalid(error.issues);
    const answer = route.answer(data, (id, input = request.text) => server.score(id, input), server);
    server.spoil?.(answer);
    return [200, answer];
  }

  const http = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => "null");
    const request = {
      path: incoming.url,
      headers: incoming.headers,
      text: body,
      body: JSON.parse(body),
      atMs: performance.now(),
    };
    server.requests.push(request);
    server.mostOpen = Math.max(server.mostOpen, ++server.open);
    const [status, reply, headers] = await replyTo(request);
    await sleep(server.delayMs);
    server.open--;
    const isText = typeof reply === "string";
    response
      .writeHead(status, { "content-type": isText ? "text/html" : "application/json", ...headers })
      .end(isText ? reply : JSON.stringify(reply));
  });
  http.on("connection", () => server.connections++);
  await once(http.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    http.closeAllConnections();
    http.close();
  };
  onTestFinished(close);
  return Object.assign(server, { url: `http://127.0.0.1:${http.address().port}`, close });
}
