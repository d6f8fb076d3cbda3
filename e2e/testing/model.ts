// A scripted model on loopback, speaking just enough of Anthropic's Messages API and OpenAI's Responses API.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export interface Step {
  readonly tool: string;
  readonly input: object | string;
}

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

function responseEvents(step: Step | undefined) {
  const call = step && { call_id: fresh("call"), name: step.tool };
  let item: object = { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
  if (typeof step?.input === "string") item = { type: "custom_tool_call", ...call, input: step.input };
  else if (step) item = { type: "function_call", ...call, arguments: JSON.stringify(step.input) };
  const id = fresh("resp");
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id, usage: USAGE } },
  ];
}

/** What the client has told the model of its calls so far. */
function resultsIn(body): string[] {
  const blocks = body.input ?? body.messages.flatMap(({ content }) => content);
  return blocks
    .filter(({ type }) => /^tool_result$|_call_output$/.test(type))
    .map(({ content, output = content }) => (typeof output === "string" ? output : JSON.stringify(output)));
}

/** Makes the calls one by one; a gap in them ends the turn. A request that offers no tools is a side question, for `aside`. */
export async function startModel(
  steps: readonly (Step | undefined)[],
  aside: (body) => string = () => "Done.",
  thinkMs = 0,
) {
  const left = [...steps];
  const model = { url: "", results: [] as string[], close: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    if (path !== "/v1/messages" && path !== "/v1/responses") return response.writeHead(404).end();
    const body = await json(request);
    await sleep(thinkMs);
    const isTurn = body.tools?.length > 0;
    if (isTurn) model.results = resultsIn(body);
    const step = isTurn ? left.shift() : undefined;
    const message = messageOf(body.model, step, isTurn ? "Done." : aside(body));
    if (!body.stream)
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(message));
    const events = path === "/v1/messages" ? messageEvents(message) : responseEvents(step);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  model.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return model;
}
