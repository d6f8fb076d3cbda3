import { randomUUID } from "node:crypto";
import { type Fields, fieldsOf } from "../../core/fields.ts";
import { printable, summaryOf } from "../../core/redact.ts";
import type { McpGate } from "./gate.ts";
import { type Id, isModern, isYes, metaOf, questionOf, refusalOf, rewritten } from "./messages.ts";
import { Rounds } from "./rounds.ts";

/** Opens the ids and request states that are the proxy's own. No server can guess it. */
const OURS = `wicket-${randomUUID()}-`;
export const isOurs = (key: unknown): key is string => typeof key === "string" && key.startsWith(OURS);

/** One `tools/call`, from its arrival to its answer. */
interface HeldCall {
  readonly id: Id;
  readonly params: Fields;
  /** Its name in the ledger and the audit log, which lasts through all its rounds. */
  readonly callId: string;
  /** What the server is sent. */
  readonly line: string;
  question?: { readonly id: string; readonly reason: string };
  forwarded?: boolean;
}

const MAX_SHOWN_CHARS = 100_000;

/** For a call whose audit row holds no text. The person must still see what they are asked about. */
const shown = ({ params, line }: HeldCall) =>
  line.length > MAX_SHOWN_CHARS
    ? "[too large to show]"
    : summaryOf({ tool: `mcp__server__${params.name}`, input: fieldsOf(params.arguments) });

export interface Peers {
  toClient(message: object): void;
  toServer(line: string): void;
}

/** Holds each call until it is judged and, if need be, until the person has answered. */
export class Calls {
  readonly #gate: McpGate;
  readonly #peers: Peers;
  readonly #open = new Map<unknown, HeldCall>();
  readonly #rounds = new Rounds(({ callId, reason }) => reason !== undefined && this.#gate.settle(callId, "denied"));
  /** Calls that the server is running as tasks, by task id. Until one ends, its writes stay pending. */
  readonly #tasks = new Map<unknown, string>();
  #count = 0;
  /** Calls are judged one at a time, so that each sees the writes of those before it. */
  judged: Promise<void> = Promise.resolve();

  constructor(gate: McpGate, peers: Peers) {
    this.#gate = gate;
    this.#peers = peers;
  }

  get areOpen(): boolean {
    return this.#open.size > 0 || this.#tasks.size > 0;
  }

  has(id: unknown): boolean {
    return this.#open.has(id);
  }

  arrive(id: Id, line: string, message: Fields, clientAsks: boolean): void {
    const params = fieldsOf(message.params);
    const round = this.#rounds.take(params);
    // The server gets back its own state, if it had one, and never sees the gate's.
    const restored = isOurs(params.requestState)
      ? { requestState: round?.params.requestState, inputResponses: round?.params.inputResponses }
      : undefined;
    const call: HeldCall = {
      id,
      params: { ...params, ...restored },
      callId: round?.callId ?? `${this.#gate.session}-${++this.#count}`,
      line: rewritten(line, message, restored),
    };
    this.#open.set(id, call);
    if (!round) this.judged = this.judged.then(() => this.#judge(call, clientAsks));
    else if (round.reason === undefined) this.#forward(call);
    else this.#heed(call, round.reason, fieldsOf(params.inputResponses).wicket);
  }

  async #judge(call: HeldCall, clientAsks: boolean): Promise<void> {
    const { id, callId, params } = call;
    const isCancelled = () => this.#open.get(id) !== call;
    if (isCancelled()) return;
    const name = String(params.name);
    const { verdict, reason, row } = await this.#gate.check(callId, name, params.arguments ?? {}, clientAsks);
    if (isCancelled()) this.#gate.settle(callId, "denied");
    else if (verdict === "allow") this.#forward(call);
    else if (verdict === "deny") this.#refuse(call, reason);
    else this.#ask(call, reason, questionOf(`${reason}\n\n${printable(name)} ${row?.summary ?? shown(call)}`));
  }

  #ask(call: HeldCall, reason: string, question: object): void {
    const { id, callId, params } = call;
    const key = OURS + randomUUID();
    if (isModern(params)) {
      this.#open.delete(id);
      this.#rounds.open({ callId, params, state: key, reason });
      const result = { resultType: "input_required", inputRequests: { wicket: question }, requestState: key };
      this.#peers.toClient({ id, result });
    } else {
      call.question = { id: key, reason };
      this.#peers.toClient({ id: key, ...question });
    }
  }

  /** Takes the client's reply to a question of the gate's. A late one finds no call. */
  answer(questionId: string, reply: unknown): void {
    const call = [...this.#open.values()].find(({ question }) => question?.id === questionId);
    if (call?.question) this.#heed(call, call.question.reason, reply);
  }

  #heed(call: HeldCall, reason: string, reply: unknown): void {
    call.question = undefined;
    if (isYes(reply)) this.#forward(call);
    else this.#refuse(call, `${reason} The user was asked, and did not allow it.`);
  }

  #forward(call: HeldCall): void {
    call.forwarded = true;
    this.#peers.toServer(call.line);
  }

  #refuse({ id, callId, params }: HeldCall, reason: string): void {
    this.#open.delete(id);
    this.#gate.settle(callId, "denied");
    this.#peers.toClient(refusalOf(id, params, reason));
  }

  /** Returns whether the call was still held, so that the server need not hear of it. */
  cancel(id: unknown): boolean {
    const call = this.#open.get(id);
    this.#open.delete(id);
    // The server may have acted already, so the ledger keeps that call's writes as pending.
    if (!call || call.forwarded) return false;
    this.#gate.settle(call.callId, "denied");
    if (call.question)
      this.#peers.toClient({ method: "notifications/cancelled", params: { requestId: call.question.id } });
    return true;
  }

  /** Takes in a response of the server's. */
  finish({ id, result, error }: Fields): void {
    const call = this.#open.get(id);
    if (!call?.forwarded) return;
    this.#open.delete(id);
    const { callId, params } = call;
    const { resultType, requestState, isError, task } = fieldsOf(result);
    const started = fieldsOf(resultType === "task" ? (task ?? result) : task);
    if (started.taskId !== undefined) {
      this.#tasks.set(started.taskId, callId);
      this.#endTask(started);
    } else if (resultType === "input_required") this.#rounds.open({ callId, params, state: requestState });
    else this.#gate.settle(callId, error !== undefined || isError === true ? "failed" : "confirmed");
  }

  /** Takes in any message of the server's, for what it says of a task: a status, a list of them, or its result. */
  followTasks({ method, params, result }: Fields): void {
    const body = fieldsOf(String(method).startsWith("notifications/tasks") ? params : result);
    for (const task of [body, body.tasks].flat()) this.#endTask(fieldsOf(task));
    if (body.content !== undefined)
      this.#endTask({ ...fieldsOf(metaOf(body, "related-task")), status: "completed", result: body });
  }

  #endTask({ taskId, status, result }: Fields): void {
    const callId = this.#tasks.get(taskId);
    if (callId === undefined || !/^(?:completed|failed|cancelled)$/.test(String(status))) return;
    this.#tasks.delete(taskId);
    this.#gate.settle(callId, status === "completed" && fieldsOf(result).isError !== true ? "confirmed" : "failed");
  }
}
