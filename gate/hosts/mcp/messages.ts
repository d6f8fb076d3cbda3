// The little of JSON-RPC and MCP that the proxy reads and writes.
import { randomUUID } from "node:crypto";
import { type Fields, fieldsOf, isFields, parseJson } from "../../core/fields.ts";

export type Id = string | number;
export const isId = (value: unknown): value is Id => typeof value === "string" || typeof value === "number";

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

/** Since 2026-07-28 there is no handshake: each message carries what it used to settle. */
export const metaOf = (
  body: unknown,
  key: "protocolVersion" | "clientCapabilities" | "serverInfo" | "related-task",
): unknown => fieldsOf(fieldsOf(body)._meta)[`io.modelcontextprotocol/${key}`];

export const isModern = (params: Fields): boolean => metaOf(params, "protocolVersion") !== undefined;

/** An empty capability means forms, as it did before there were modes. */
export function offersForms(capabilities: unknown): boolean {
  const { elicitation } = fieldsOf(capabilities);
  return isFields(elicitation) && (elicitation.form !== undefined || elicitation.url === undefined);
}

/** An error that belongs to no request has no id at all. */
export const errorOf = (id: unknown, code: number, message: string) => ({
  id: isId(id) ? id : undefined,
  error: { code, message: `Wicket: ${message}` },
});

/** A result rather than an error, so that the model reads the reason. */
export const refusalOf = (id: Id, params: Fields, text: string) => ({
  id,
  result: { resultType: isModern(params) ? "complete" : undefined, content: [{ type: "text", text }], isError: true },
});

export const questionOf = (message: string) => ({
  method: "elicitation/create",
  params: {
    mode: "form",
    message,
    requestedSchema: {
      type: "object",
      properties: { allow: { type: "boolean", title: "Allow this call" } },
      required: ["allow"],
    },
  },
});

export const isYes = (reply: unknown): boolean =>
  fieldsOf(reply).action === "accept" && fieldsOf(fieldsOf(reply).content).allow === true;

/** The id of a message that cannot be parsed, if it stands first or last. */
export function idAtEitherEnd(text: string): unknown {
  const first = /^\{\s*(?:"jsonrpc":\s?"2\.0",\s?)?"id":\s?(\d+|"[^"\\]*")\s*,/.exec(text.slice(0, 256));
  const last = /,\s?"id":\s?(\d+|"[^"\\]*")\s*\}\s*$/.exec(text.slice(-256));
  return parseJson((first ?? last)?.[1] ?? "");
}

/** A key that is one of `names` in another letter case. Go's decoder would take it for the real one. */
export const lookalikeIn = (fields: Fields, names: readonly string[]): string | undefined =>
  Object.keys(fields).find((key) => !names.includes(key) && names.includes(key.toUpperCase().toLowerCase()));

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/gs;
const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}([^"]*)"`, "g");

/**
 * The line written again as it was understood, so that a repeated key or a stray carriage return cannot make the server
 * read another message than the one judged. Numbers keep their digits: a 64-bit id does not survive a double.
 */
export function rewritten(line: string, message: Fields, params?: Fields): string {
  if (!params && JSON.stringify(message) === line) return line;
  const marked = line.replace(STRING_OR_NUMBER, (token) =>
    token[0] === '"' || String(Number(token)) === token ? token : `"${MARK}${token}"`,
  );
  const exact = fieldsOf(JSON.parse(marked));
  const whole = params ? { ...exact, params: { ...fieldsOf(exact.params), ...params } } : exact;
  return JSON.stringify(whole).replace(MARKED, "$1");
}
