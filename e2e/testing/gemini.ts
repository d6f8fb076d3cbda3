import { onTestFinished } from "vitest";
import { type Script, type Step, startModel } from "./model.ts";
import { client, DUMMY_KEY, type Scratch } from "./scratch.ts";
import { terminal } from "./terminal.ts";

const GEMINI = [client("@google/gemini-cli/bundle/gemini.js"), "-m", "gemini-2.5-flash"];
export const SETTINGS = { security: { auth: { selectedType: "gemini-api-key" } } };

export const shell = (command: string): Step => ({ tool: "run_shell_command", input: { command } });
const envFor = (url: string) => ({ GEMINI_API_KEY: DUMMY_KEY, GOOGLE_GEMINI_BASE_URL: url });

/** One headless turn, in which Gemini itself approves every call. */
export async function geminiRun(scratch: Scratch, steps: Script, prompt = "Look over the project.") {
  const model = await startModel(steps);
  await scratch
    .run(process.execPath, [...GEMINI, "--skip-trust", "--yolo", "-p", prompt], { env: envFor(model.url) })
    .finally(model.close);
  return model;
}

export async function geminiTerminal(scratch: Scratch, steps: Script) {
  const model = await startModel(steps);
  onTestFinished(model.close);
  return terminal(scratch, [process.execPath, ...GEMINI], envFor(model.url), /Type your message/);
}
