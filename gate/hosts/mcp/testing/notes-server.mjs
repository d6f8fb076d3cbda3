// A server of both protocol eras, on the official SDK. Its tools only say what they were sent.
import { inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

serveStdio(() => {
  const server = new McpServer({ name: "notes", version: "1" });
  const inputSchema = z.object({ text: z.string() });
  const said = (fields) => ({ content: [{ type: "text", text: JSON.stringify(fields) }] });
  server.registerTool("save_note", { inputSchema }, ({ text }, { mcpReq }) =>
    said({ text, answered: Object.keys(mcpReq.inputResponses ?? {}) }),
  );
  server.registerTool("sign_note", { inputSchema }, ({ text }, { mcpReq }) => {
    if (mcpReq.inputResponses?.who) return said({ text, answered: Object.keys(mcpReq.inputResponses) });
    const who = inputRequired.elicit({ message: "Sign it?", requestedSchema: z.object({ allow: z.boolean() }) });
    return inputRequired({ inputRequests: { who } });
  });
  return server;
});
