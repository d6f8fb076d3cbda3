import { fieldsOf, parseJson } from "../../core/fields.ts";
import { nonsense } from "../../providers/wire/failure.ts";
import { asAmount, asText } from "../../providers/wire/json.ts";
import { type AgentClient, clientFailure, inert } from "./client.ts";

const FLAGS = [
  // No hook, plugin or CLAUDE.md, so no recursion. `--bare` would also drop a subscription's login.
  ...["-p", "--safe-mode", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"],
  // The person's own settings may hold their gateway or key helper. A project's could redirect the call.
  ...["--setting-sources", "user", "--tools", "", "--permission-mode", "dontAsk"],
  ...["--max-turns", "1", "--effort", "low", "--output-format", "json"],
];

const VARIABLES = {
  CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
  CLAUDE_CODE_MAX_RETRIES: "0",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
};

export const CLAUDE: AgentClient = {
  title: "Claude Code",
  command: "claude",
  pathName: "WICKET_CLAUDE",
  endpointName: "ANTHROPIC_BASE_URL",
  keyName: "ANTHROPIC_API_KEY",
  variables: /^(?:ANTHROPIC_\w+|CLAUDE_(?:CONFIG_DIR|CODE_OAUTH_TOKEN|CODE_USE_\w+)|AWS_\w+|CLOUD_ML_REGION)$/,
  loginStatus: ["auth", "status"],
  async ask({ model, system, prompt, schema }, { run, variables }) {
    const args = [...FLAGS, "--model", model, "--system-prompt", system, "--json-schema", JSON.stringify(schema)];
    const reply = fieldsOf(parseJson(await run(args, { ...variables, ...VARIABLES }, inert(prompt))));
    // Its `subtype` says "success" even then.
    if (reply.is_error && asText(reply.result))
      throw clientFailure("claude", String(reply.result), asAmount(reply.api_error_status));
    if (!reply.structured_output) throw nonsense("claude did not answer in the form that was asked for");
    return { text: JSON.stringify(reply.structured_output), model: Object.keys(fieldsOf(reply.modelUsage))[0] };
  },
};
