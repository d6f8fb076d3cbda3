import { dirname } from "node:path";
import { type Script, startModel } from "./model.ts";
import { client, DUMMY_KEY, type Scratch } from "./scratch.ts";

const OPENCODE = {
  1: client(`opencode-linux-${process.arch}/bin/opencode`),
  2: client(`@opencode/cli-linux-${process.arch}/bin/opencode`),
};

const OFFLINE = {
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
  npm_config_offline: "true",
  npm_config_fetch_retries: "0",
};

/** `wicket init` asks the `opencode` on the PATH for its version. */
export function putOnPath(scratch: Scratch, version: 1 | 2) {
  scratch.env.PATH = `${dirname(OPENCODE[version])}:${scratch.env.PATH}`;
}

function configure(scratch: Scratch, url: string, more = {}) {
  const options = { baseURL: `${url}/v1`, apiKey: DUMMY_KEY };
  const provider = { scripted: { npm: "@ai-sdk/openai-compatible", options, models: { m: {} } } };
  scratch.write(".config/opencode/opencode.json", JSON.stringify({ model: "scripted/m", provider, ...more }));
}

/** One headless turn. */
export async function opencodeRun(
  scratch: Scratch,
  version: 1 | 2,
  steps: Script,
  { prompt = "Look over the project.", args = [], config = {}, thinkMs = 0 } = {},
) {
  const model = await startModel(steps, undefined, thinkMs);
  configure(scratch, model.url, config);
  await scratch
    .run(OPENCODE[version], ["run", ...(version === 2 ? ["--standalone"] : []), ...args], {
      env: OFFLINE,
      stdin: prompt,
    })
    .finally(model.close);
  return model;
}
