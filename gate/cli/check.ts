import { resolve } from "node:path";
import { type Command, Option } from "commander";
import type { Call } from "../core/call.ts";
import { isFields, parseJson } from "../core/fields.ts";
import { InputError } from "../core/input-error.ts";
import { type Policy, PROVIDERS, type ProviderName } from "../core/policy.ts";
import { printable } from "../core/redact.ts";
import { canonicalTool } from "../core/tools.ts";
import { KINDS, type Kind } from "../effects/kinds.ts";
import { conclude } from "../engine/engine.ts";
import { actOf, matchesOf, matchText } from "../engine/rules/effect-names.ts";
import { isGrave } from "../engine/rules/match-effect.ts";
import { applyRules } from "../engine/rules/rules.ts";
import { MissedDeadline } from "../hosts/live/answer.ts";
import { withDeadline } from "../hosts/live/deadline.ts";
import { examineLive } from "../hosts/live/examine.ts";
import { readingOf } from "../hosts/live/provider.ts";
import { type RequestPreview, requestPreview } from "../providers/connect.ts";
import { needsReading } from "../providers/escalation.ts";
import { unansweredQuestions } from "../providers/inquiry.ts";
import { dialogueOf } from "../session/dialogue.ts";
import { auditRowOf } from "../state/audit/row.ts";
import { gateHome } from "../state/home.ts";
import { keysOf } from "../state/keys.ts";
import { policyId } from "../state/policy/id.ts";
import { explainRow } from "./explain-row.ts";
import { homeOption, policyOf, policyOption } from "./options.ts";

interface CheckOptions {
  readonly task?: readonly string[];
  readonly tool: string;
  readonly input?: string;
  readonly cwd?: string;
  readonly permissionMode?: string;
  readonly provider?: ProviderName;
  readonly offline?: boolean;
  readonly effects?: boolean;
  readonly json?: boolean;
  readonly home?: string;
  readonly policy?: string;
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("judge a call without running or logging it, and explain the verdict")
    .argument("[command]", "a shell command in quotes; with --tool, that tool's path, URL or query")
    .option("--task <text>", "what the person asked for; repeat it for several prompts, oldest first", collect)
    .option("--tool <name>", "the tool", "Bash")
    .option("--input <json>", "the tool's whole input, as a JSON object")
    .option("--cwd <dir>", "where the call would run (default: here)")
    .option("--permission-mode <mode>", "the host's mode, such as bypassPermissions")
    .addOption(new Option("--provider <name>", "in place of the policy's").choices(PROVIDERS))
    .option("--offline", "show what a model provider would be sent, and send nothing")
    .option("--effects", "list every effect that a rule can name")
    .option("--json", "print JSON")
    .addOption(homeOption())
    .addOption(policyOption())
    .showHelpAfterError("Put the whole command in quotes: wicket check 'COMMAND'. See --help for the flags.")
    .action(check);
}

const collect = (text: string, earlier: readonly string[] = []) => [...earlier, text];

/** The field that a bare argument fills. */
const MAIN_FIELD: Readonly<Record<string, string>> = {
  Bash: "command",
  Read: "file_path",
  Write: "file_path",
  Edit: "file_path",
  WebFetch: "url",
  WebSearch: "query",
};

function callOf(argument: string | undefined, { tool, input, cwd = ".", permissionMode }: CheckOptions): Call {
  const text = input ?? argument;
  if (!text?.trim() || (input !== undefined && argument !== undefined)) {
    throw new InputError("Give one call: wicket check 'COMMAND', or wicket check --tool NAME --input JSON.");
  }
  const field = MAIN_FIELD[canonicalTool(tool)];
  const isJson = field === undefined || (input !== undefined && /^\s*\{\s*"/.test(input));
  const fields = isJson ? parseJson(text) : { [field]: text };
  if (!isFields(fields)) throw new InputError(`The input of ${printable(tool)} must be a JSON object.`);
  // A Windows folder is taken as typed on any system.
  return { tool, input: fields, cwd: /^[a-z]:[\\/]/i.test(cwd) ? cwd : resolve(cwd), permissionMode };
}

function examined(call: Call, options: CheckOptions, home: string, policy: Policy) {
  const situation = { task: dialogueOf(options.task ?? []) };
  try {
    return withDeadline(() => examineLive(call, situation, home, policy));
  } catch (error) {
    throw error instanceof MissedDeadline ? new InputError(`The hook would ask: ${error.message}.`) : error;
  }
}

async function check(argument: string | undefined, options: CheckOptions): Promise<void> {
  if (options.effects) return listEffects(options.json);
  const home = gateHome(options.home);
  const own = policyOf(home, options.policy);
  const policy = { ...own, backend: { ...own.backend, provider: options.provider ?? own.backend.provider } };
  const startedMs = performance.now();
  const examination = examined(callOf(argument, options), options, home, policy);
  const reading =
    !options.offline && needsReading(examination)
      ? await readingOf(examination, policy, home, { isTyped: true })
      : undefined;
  const row = auditRowOf(
    conclude(examination, policy, reading),
    { ...policy, audit: { ...policy.audit, log_input: true } },
    {
      at: new Date().toISOString(),
      host: "check",
      policyId: policyId(policy),
      latencyMs: performance.now() - startedMs,
    },
  );
  const request = requestPreview(examination, policy, keysOf(home));
  const { call, use, analysis } = examination;
  const matches = matchesOf(call, analysis);
  const allowed = matchesOf(call, { ...analysis, effects: [...applyRules(call, use, analysis, policy).allowed] });
  const unanswered = unansweredQuestions(policy);
  if (options.json) {
    const probabilities = row.reading.kind === "scored" ? row.reading.scores : undefined;
    console.log(
      JSON.stringify({
        ...row,
        format: undefined,
        version: undefined,
        id: undefined,
        probabilities,
        matches,
        allowed,
        request,
        unanswered,
      }),
    );
    return;
  }
  const mode = policy.mode === "shadow" ? "shadow, so the host would be told nothing" : undefined;
  console.log(
    `${explainRow(row, { "to match": matches.map(matchText), "rules allow": allowed.map(matchText), mode, unanswered })}\n\n${requestText(request, options.offline)}`,
  );
}

function listEffects(asJson = false): void {
  const phrases = (Object.keys(KINDS) as Kind[]).map((kind) => [kind, actOf(kind)] as const);
  const lines = phrases.map(([kind, phrase]) => `${kind.padEnd(20)}${phrase}${isGrave(kind) ? " (grave)" : ""}`);
  console.log(asJson ? JSON.stringify(Object.fromEntries(phrases)) : lines.join("\n"));
}

function requestText({ sent, because, url, bodies }: RequestPreview, offline = false): string {
  const lines = bodies.flatMap((body) => JSON.stringify(body, null, 2).split("\n"));
  const heading = sent
    ? `${offline ? "The hook would send this" : "The request"} to ${url}:`
    : `Nothing leaves this machine: ${because}.${url ? ` Otherwise this would go to ${url}:` : ""}`;
  return [heading, ...lines].map(printable).join("\n");
}
