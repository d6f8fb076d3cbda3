import { type Fields, fieldsOf, isFields, MAX_DEPTH, nestsWithin, parseJson } from "../../core/fields.ts";
import { Calls, isOurs } from "./calls.ts";
import type { McpGate } from "./gate.ts";
import type { LineReader } from "./lines.ts";
import {
  errorOf,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  INVALID_REQUEST,
  idAtEitherEnd,
  isId,
  isModern,
  lookalikeIn,
  metaOf,
  offersForms,
  PARSE_ERROR,
  rewritten,
} from "./messages.ts";

/** The requests whose results tell the server's name and its tools. */
const DESCRIBING = new Set<unknown>(["initialize", "server/discover", "tools/list"]);
const MAX_NAME_CHARS = 256;
export const MAX_CLIENT_BYTES = 8 << 20;
/** Results carry whole files and images. */
const MAX_SERVER_BYTES = 64 << 20;
const overLimit = (bytes: number) => `the message is over the limit of ${bytes >> 20} MB.`;
const utf8 = new TextDecoder();

/** Each takes one line, without its newline. */
export interface Outlets {
  toClient(line: string | Buffer): void;
  toServer(line: string): void;
  warn(line: string): void;
}

/** Sorts the traffic of one connection: `tools/call` goes to the gate, and the rest goes through. */
export class Relay {
  readonly #gate: McpGate;
  readonly #out: Outlets;
  readonly #calls: Calls;
  readonly #describing = new Set<unknown>();
  #capabilities: unknown;

  constructor(gate: McpGate, out: Outlets) {
    this.#gate = gate;
    this.#out = out;
    this.#calls = new Calls(gate, { toClient: (message) => this.#reply(message), toServer: out.toServer });
  }

  /** Settles once every call so far has been judged. */
  get judged(): Promise<void> {
    return this.#calls.judged;
  }

  readonly client: LineReader = {
    maxBytes: MAX_CLIENT_BYTES,
    line: (bytes) => {
      const line = utf8.decode(bytes).trim();
      if (line === "") return;
      const message = parseJson(line);
      if (!nestsWithin(message))
        this.#reject(idAtEitherEnd(line), INVALID_REQUEST, `the message nests more than ${MAX_DEPTH} levels deep.`);
      else if (isFields(message)) this.#fromClient(line, message);
      else if (Array.isArray(message)) this.#rejectBatch(message);
      else if (message === undefined) this.#reject(idAtEitherEnd(line), PARSE_ERROR, "the message is not JSON.");
      else this.#reject(undefined, INVALID_REQUEST, "the message is not an object.");
    },
    tooLong: (ends) => this.#reject(idAtEitherEnd(ends), INVALID_REQUEST, overLimit(MAX_CLIENT_BYTES)),
  };

  readonly server: LineReader = {
    maxBytes: MAX_SERVER_BYTES,
    line: (bytes) => {
      // The client is not kept waiting: its next message is not read until this has returned.
      this.#out.toClient(bytes);
      if (this.#describing.size === 0 && !this.#calls.areOpen) return;
      const message = fieldsOf(parseJson(bytes.toString()));
      this.#calls.followTasks(message);
      if (message.method !== undefined) return;
      if (this.#describing.delete(message.id)) this.#gate.learn(fieldsOf(message.result));
      else this.#calls.finish(message);
    },
    tooLong: (ends) => {
      const id = idAtEitherEnd(ends);
      this.#calls.cancel(id);
      this.#reject(id, INTERNAL_ERROR, `the server answered, but ${overLimit(MAX_SERVER_BYTES)}`);
    },
  };

  #fromClient(line: string, message: Fields): void {
    const { id, method } = message;
    const params = fieldsOf(message.params);
    const lookalike =
      lookalikeIn(message, ["id", "method", "params"]) ??
      (method === "tools/call" ? lookalikeIn(params, ["name", "arguments"]) : undefined);
    if (lookalike !== undefined) this.#reject(id, INVALID_REQUEST, `the key "${lookalike}" must be in lower case.`);
    else if (method === "tools/call") this.#call(line, message, params);
    else if (method === undefined && isOurs(id)) this.#calls.answer(id, message.result);
    else if (method !== undefined && typeof method !== "string")
      this.#reject(id, INVALID_REQUEST, "the method is not a string.");
    else if (method !== "notifications/cancelled" || !this.#calls.cancel(params.requestId)) {
      if (method === "initialize") this.#capabilities = params.capabilities;
      if (DESCRIBING.has(method) && isId(id)) this.#describing.add(id);
      this.#out.toServer(rewritten(line, message));
    }
  }

  #call(line: string, message: Fields, params: Fields): void {
    const { id } = message;
    const { name } = params;
    const capabilities = isModern(params) ? metaOf(params, "clientCapabilities") : this.#capabilities;
    if (!isId(id)) this.#out.warn("Wicket: a tools/call with no id was dropped.");
    else if (this.#calls.has(id)) this.#reject(id, INVALID_REQUEST, "another call with this id is still open.");
    else if (typeof name !== "string" || name.length > MAX_NAME_CHARS || !/^.+$/.test(name))
      this.#reject(id, INVALID_PARAMS, `a tool's name must be one line of 1 to ${MAX_NAME_CHARS} characters.`);
    else this.#calls.arrive(id, line, message, offersForms(capabilities));
  }

  #rejectBatch(messages: readonly unknown[]): void {
    const ids = messages.map(fieldsOf).flatMap(({ id, method }) => (method !== undefined && isId(id) ? [id] : []));
    for (const id of ids.length > 0 ? ids : [undefined])
      this.#reject(id, INVALID_REQUEST, "batches are not passed on; send one message a line.");
  }

  #reject(id: unknown, code: number, cause: string): void {
    const response = errorOf(id, code, cause);
    // No client can show an error that belongs to no request.
    if (response.id === undefined) this.#out.warn(response.error.message);
    this.#reply(response);
  }

  #reply(message: object): void {
    this.#out.toClient(JSON.stringify({ jsonrpc: "2.0", ...message }));
  }
}
