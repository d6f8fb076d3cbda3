import { type Script, type Step, startModel } from "./model.ts";
import { client, DUMMY_KEY, type Scratch } from "./scratch.ts";

const COPILOT = client(`@github/copilot-linux-${process.arch}/copilot`);

export const bash = (command: string): Step => ({ tool: "bash", input: { command, description: "A step" } });

const envFor = (url: string) => ({
  COPILOT_OFFLINE: "true",
  COPILOT_AUTO_UPDATE: "false",
  COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
  COPILOT_PROVIDER_API_KEY: DUMMY_KEY,
  COPILOT_MODEL: "scripted",
});

/** One headless turn, in which Copilot itself approves every call. */
export async function copilotRun(scratch: Scratch, steps: Script, prompt = "Look over the project.", args = []) {
  const model = await startModel(steps);
  await scratch
    .run(COPILOT, ["--allow-all-tools", "--allow-all-paths", ...args, "-p", prompt], { env: envFor(model.url) })
    .finally(model.close);
  return model;
}
