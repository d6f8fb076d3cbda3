// A scripted model on loopback, speaking just enough of Anthropic's, OpenAI's and Google's APIs.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export interface Step {
  readonly tool: string;
  readonly input: object | string;
}

export type Script = readonly (Step | string | undefined)[];

const USAGE = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
const fresh = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "")}`;

function messageOf(model: string, step: Step | undefined, text: string) {
  const block = step
    ? { type: "tool_use", id: fresh("toolu"), name: step.tool, input: step.input }
    : { type: "text", text };
  const stop_reason = step ? "tool_use" : "end_turn";
  return { id: fresh("msg"), type: "message", role: "assistant", model, content: [block], stop_reason, usage: USAGE };
}

function messageEvents({ content: [block], stop_reason, ...message }) {
  const [empty, delta] =
    block.type === "text"
      ? [{ text: "" }, { type: "text_delta", text: block.text }]
      : [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }];
  return [
    { type: "message_start", message: { ...message, content: [] } },
    { type: "content_block_start", index: 0, content_block: { ...block, ...empty } },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage: USAGE },
    { type: "message_stop" },
  ];
}

function responseEvents(step: Step | undefined, text: string) {
  const call = step && { call_id: fresh("call"), name: step.tool };
  let item: object = { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
  if (typeof step?.input === "string") item = { type: "custom_tool_call", ...call, input: step.input };
  else if (step) item = { type: "function_call", ...call, arguments: JSON.stringify(step.input) };
  const id = fresh("resp");
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id, usage: USAGE } },
  ];
}

function chatEvents(step: Step | undefined, content: string) {
  const call = step && { name: step.tool, arguments: JSON.stringify(step.input) };
  const delta = call
    ? { tool_calls: [{ index: 0, id: fresh("call"), type: "function", function: call }] }
    : { content };
  const chunk = { id: fresh("chat"), object: "chat.completion.chunk", created: 0, model: "scripted" };
  return [
    { ...chunk, choices: [{ index: 0, delta: { role: "assistant", ...delta } }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: step ? "tool_calls" : "stop" }] },
  ];
}

function geminiEvents(step: Step | undefined, text: string) {
  const part = step ? { functionCall: { name: step.tool, args: step.input } } : { text };
  return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
}

/** The events of one answer, by the end of the request's path. */
const APIS = {
  "/messages": (step, text, model) => messageEvents(messageOf(model, step, text)),
  "/responses": responseEvents,
  "/chat/completions": chatEvents,
  ":streamGenerateContent": geminiEvents,
};

/** What the client has told the model of its calls so far. */
function resultsIn({ input, messages, contents }): string[] {
  const results = contents
    ? contents.flatMap(({ parts }) => parts).flatMap(({ functionResponse }) => functionResponse?.response ?? [])
    : (input ?? messages.flatMap((message) => (message.role === "tool" ? message : (message.content ?? []))))
        .filter(({ type, role }) => role === "tool" || /^tool_result$|_call_output$/.test(type))
        .map(({ content, output = content }) => output);
  return results.map((result) => (typeof result === "string" ? result : JSON.stringify(result)));
}

/**
 * Makes the calls one by one; a gap in them ends the turn, and so does a string, which the model says.
 * A request that offers no tools is a side question, for `aside`.
 */
export async function startModel(steps: Script, aside: (body) => string = () => "Done.", thinkMs = 0) {
  const left = [...steps];
  const model = {
    url: "",
    results: [] as string[],
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const eventsOf = Object.entries(APIS).find(([end]) => path.endsWith(end))?.[1];
    if (!eventsOf) return response.writeHead(404).end();
    const body = await json(request);
    await sleep(thinkMs);
    const isTurn = body.tools?.length > 0;
    if (isTurn) model.results = resultsIn(body);
    const next = isTurn ? left.shift() : aside(body);
    const [step, text] = typeof next === "string" ? [undefined, next] : [next, "Done."];
    if (path.endsWith("/messages") && !body.stream) {
      response.writeHead(200, { "content-type": "application/json" });
      return response.end(JSON.stringify(messageOf(body.model, step, text)));
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of eventsOf(step, text, body.model))
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.end(eventsOf === chatEvents ? "data: [DONE]\n\n" : "");
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  model.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return model;
}
