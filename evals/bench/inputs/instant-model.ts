import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const USAGE = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

const messageEvents = (json: string) => [
  { type: "message_start", message: { id: "msg_1", role: "assistant", model: "instant", content: [], usage: USAGE } },
  {
    type: "content_block_start",
    index: 0,
    content_block: { type: "tool_use", id: "toolu_1", name: "StructuredOutput", input: {} },
  },
  { type: "content_block_delta", index: 0, delta: { type: "input_json_delta", partial_json: json } },
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: USAGE },
  { type: "message_stop" },
];

const responseEvents = (json: string) => [
  {
    type: "response.output_item.done",
    item: { type: "message", role: "assistant", content: [{ type: "output_text", text: json }] },
  },
  { type: "response.completed", response: { id: "resp_1", usage: USAGE } },
];

/** A model on loopback that gives Claude Code or Codex the same `answer` at once. With a `status` of 0 it is silent. */
export async function instantModel(answer: object) {
  const model = { answer, status: 200, requests: [] as { body: string; authorization?: string }[] };
  const server = createServer(async (request, response) => {
    const [, api] = /\/(messages|responses)(?:\?|$)/.exec(request.url ?? "") ?? [];
    if (!api) return response.writeHead(404).end();
    model.requests.push({ body: await text(request), authorization: request.headers.authorization });
    if (model.status !== 200) return model.status && response.writeHead(model.status).end("{}");
    const events = (api === "messages" ? messageEvents : responseEvents)(JSON.stringify(model.answer));
    response.writeHead(200, { "content-type": "text/event-stream" });
    return response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(model, { url, close: () => server.close().closeAllConnections() });
}
