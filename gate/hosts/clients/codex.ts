import { copyFileSync, lstatSync, mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf, parseJson } from "../../core/fields.ts";
import { nonsense, ProviderFailure } from "../../providers/wire/failure.ts";
import { asList, asText, dig } from "../../providers/wire/json.ts";
import { readCache, writeCache } from "../../state/cache.ts";
import { cachePath } from "../../state/home.ts";
import { type AgentClient, clientFailure, type Environment, type Invocation, inert } from "./client.ts";

const FLAGS = "exec --ephemeral --ignore-user-config --ignore-rules --skip-git-repo-check -s read-only --json";
const FEATURES =
  "hooks plugins apps shell_tool unified_exec view_image multi_agent goals image_generation sleep_tool " +
  "tool_suggest shell_snapshot memories unbounded_connection_retries";
const SWITCHES =
  "include_environment_context include_permissions_instructions include_apps_instructions " +
  "include_collaboration_mode_instructions skills.include_instructions skills.bundled.enabled agents.enabled " +
  "tools.update_plan.enabled tools.experimental_request_user_input.enabled analytics.enabled";

const SETTINGS = {
  ...Object.fromEntries(FEATURES.split(" ").map((name) => [`features.${name}`, false])),
  ...Object.fromEntries(SWITCHES.split(" ").map((name) => [name, false])),
  web_search: "disabled",
  project_doc_max_bytes: 0,
  approval_policy: "never",
  model_reasoning_effort: "low",
  // The built-in provider retries for half a minute, and cannot be told not to.
  model_provider: "wicket",
  "model_providers.wicket.name": "wicket",
  "model_providers.wicket.wire_api": "responses",
  "model_providers.wicket.requires_openai_auth": true,
  "model_providers.wicket.request_max_retries": 0,
  "model_providers.wicket.stream_max_retries": 0,
};

/** Some tools come with the model's entry in the catalog, and no setting removes them. */
async function catalogWithoutTools(model: string, { home, program, run }: Invocation, variables: Environment) {
  const [path, key] = [cachePath(home, "codex-catalog"), `${program} ${statSync(program).ctimeMs} ${model}`];
  const cached = readCache(path, key);
  if (cached) return cached;
  const models = asList(dig(parseJson(await run(["debug", "models", "--bundled"], variables)), "models"));
  const entry = models.find((one) => dig(one, "slug") === model) ?? models[0];
  if (!entry) throw new ProviderFailure("refused", "codex lists no models; upgrade it", { fatal: true });
  const { tool_mode, multi_agent_version, ...kept } = fieldsOf(entry);
  const toolless = { apply_patch_tool_type: null, experimental_supported_tools: [], supports_search_tool: false };
  const catalog = Buffer.from(JSON.stringify({ models: [{ ...kept, slug: model, ...toolless }] }));
  writeCache(path, key, catalog);
  return catalog;
}

export const CODEX: AgentClient = {
  title: "Codex",
  command: "codex",
  pathName: "WICKET_CODEX",
  endpointName: "OPENAI_BASE_URL",
  keyName: "CODEX_API_KEY",
  variables: /^(?:CODEX_(?:HOME|API_KEY|CA_CERTIFICATE)|OPENAI_BASE_URL)$/,
  loginStatus: ["login", "status"],
  async ask({ model, system, prompt, schema }, invocation) {
    const { dir, run, variables } = invocation;
    // In its own home, Codex would send the person's AGENTS.md and skills. This one holds only a link to the login.
    const own = { ...variables, HOME: dir, CODEX_HOME: join(dir, "codex") };
    const login = join(variables.CODEX_HOME ?? join(variables.HOME ?? "", ".codex"), "auth.json");
    const link = join(own.CODEX_HOME, "auth.json");
    mkdirSync(own.CODEX_HOME);
    symlinkSync(login, link);
    const file = (name: string, content: string | Buffer) => {
      writeFileSync(join(dir, name), content);
      return join(dir, name);
    };
    const settings = Object.entries({
      ...SETTINGS,
      ...(variables.OPENAI_BASE_URL && { "model_providers.wicket.base_url": variables.OPENAI_BASE_URL }),
      model_instructions_file: file("instructions.txt", system),
      model_catalog_json: file("catalog.json", await catalogWithoutTools(model, invocation, own)),
    }).flatMap(([key, value]) => ["-c", `${key}=${JSON.stringify(value)}`]);
    const args = [...FLAGS.split(" "), "-m", model, "--output-schema", file("schema.json", JSON.stringify(schema))];
    const printed = await run([...args, ...settings, "-"], own, inert(prompt)).finally(() => {
      // A renewed login ends the old one, so it must not go with this folder if it has replaced the link.
      if (lstatSync(link, { throwIfNoEntry: false })?.isFile()) copyFileSync(link, login);
    });
    const events = printed.split("\n").map(parseJson);
    const ofType = (type: string) => events.find((event) => dig(event, "type") === type);
    const failure = asText(dig(ofType("turn.failed"), "error", "message"));
    if (failure) throw clientFailure("codex", failure);
    const message = events.findLast((event) => dig(event, "item", "type") === "agent_message");
    const text = asText(dig(message, "item", "text"));
    if (!text || !ofType("turn.completed")) throw nonsense("codex did not finish its answer");
    return { text, model };
  },
};
