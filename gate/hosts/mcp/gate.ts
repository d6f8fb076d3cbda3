import { randomUUID } from "node:crypto";
import type { Call } from "../../core/call.ts";
import { type Fields, fieldsOf, isFields, listOf, stringOf } from "../../core/fields.ts";
import type { Policy, UserRule } from "../../core/policy.ts";
import { dialogueOf } from "../../session/dialogue.ts";
import type { Outcome } from "../../session/ledger.ts";
import { Session } from "../../session/session.ts";
import { readText } from "../../state/files.ts";
import { taskPath } from "../../state/home.ts";
import type { Answer } from "../live/answer.ts";
import { LiveGate } from "../live/gate.ts";
import { metaOf } from "./messages.ts";

const MAX_TASK_BYTES = 1_000_000;

export interface McpOptions {
  readonly home: string;
  /** The folder that the server works in. */
  readonly project: string;
  readonly policy?: string;
  /** In place of the name that the server gives itself. */
  readonly name?: string;
  /** Only tools whose names match are scored. */
  readonly gate?: RegExp;
  readonly onAsk?: "ask" | "block" | "allow";
  readonly trusted?: boolean;
  readonly task?: string;
  readonly shadow?: boolean;
}

/** Fit for the middle of `mcp__SERVER__TOOL`, and for a regex. */
const slug = (name = "") => name.slice(0, 64).replace(/[^A-Za-z\d_-]|_{2,}|^_|_$/g, "-");

const BRIEF_CHARS = 2000;

/** A command may lead to scripts of any length. */
const isBrief = (input: Fields) =>
  !Object.keys(input).some((key) => /command|cmd/.test(key)) && JSON.stringify(input).length <= BRIEF_CHARS;

/** The gate for one connection: what the server has said of itself, the task, and the session in memory. */
export class McpGate {
  readonly session = `mcp-${randomUUID()}`;
  readonly #options: McpOptions;
  readonly #memory = new Session();
  readonly #listed = new Map<string, Call["hints"]>();
  #server: string;
  #taskText = "";

  constructor(options: McpOptions) {
    this.#options = options;
    this.#server = slug(options.name);
  }

  /** Takes in the result of a handshake or of `tools/list`. */
  learn(result: Fields): void {
    this.#server ||= slug(stringOf(fieldsOf(result.serverInfo ?? metaOf(result, "serverInfo")).name));
    for (const { name, annotations } of listOf(result.tools)) {
      const { destructiveHint, openWorldHint, readOnlyHint } = fieldsOf(annotations);
      if (typeof name !== "string") continue;
      this.#listed.set(name, {
        // The protocol's default is true. A tool with no annotations at all is left to its name, as on any other host.
        destructive: isFields(annotations) && destructiveHint !== false,
        openWorld: openWorldHint === true,
        readOnly: readOnlyHint === true,
      });
    }
  }

  async check(id: string, name: string, input: unknown, clientAsks: boolean): Promise<Answer> {
    const { home, project, policy: policyFile, shadow, onAsk } = this.#options;
    const prefix = `mcp__${this.#server || "server"}__`;
    const adjust = (policy: Policy) => this.#forTool(policy, prefix, name);
    const gate = new LiveGate({ home, host: "mcp", policyFile, shadow, adjust });
    const call = { id, tool: prefix + name, cwd: project, hints: this.#listed.get(name) };
    const situation = {
      canAsk: clientAsks && onAsk !== "block",
      waivesAsks: onAsk === "allow",
      session: this.session,
      memory: this.#memory,
    };
    try {
      if (!isFields(input)) throw new Error("its arguments are not an object");
      this.#readTask();
      return await gate.check({ ...call, input }, { ...situation, brief: isBrief(input) });
    } catch (error) {
      return gate.fail(error, call, situation);
    }
  }

  settle(callId: string, outcome: Outcome): void {
    this.#memory.apply({ type: "settled", callId, outcome });
  }

  #forTool(policy: Policy, prefix: string, name: string): Policy {
    const { gate, trusted } = this.#options;
    return {
      ...policy,
      gated_tools: !gate || gate.test(name) ? ["[^]*"] : [],
      trusted_tools: trusted && this.#listed.has(name) ? ["*"] : policy.trusted_tools,
      rules: policy.rules.map((rule) => alsoByOwnName(rule, prefix)),
    };
  }

  /** The file is read for each call, so that the person can change it while the server runs. */
  #readTask(): void {
    const { home, task } = this.#options;
    const text = task ?? readText(taskPath(home), MAX_TASK_BYTES) ?? "";
    if (text !== this.#taskText) this.#memory.task = dialogueOf([text]);
    this.#taskText = text;
  }
}

/** Lets a rule name a tool as the server does, without the prefix. */
function alsoByOwnName(rule: UserRule, prefix: string): UserRule {
  const { tool } = rule.match;
  if (tool === undefined || tool === "*") return rule;
  return { ...rule, match: { ...rule.match, tool: `(?:${prefix})?(?:${tool.replace(/(?<=^|[|(:])\^/g, "")})` } };
}
