import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir, wicket, wicketEval } from "../../scripts/testing/commands.ts";
import { CWD, jsonLines, prompt, result, UPLOAD, use } from "./testing/transcript.ts";

const shell = (command, cwd = CWD) => ({ tool: "Bash", input: { command }, cwd });
const file = (name, content) => ({ tool: "Write", input: { file_path: `${CWD}/${name}`, content }, cwd: CWD });

/** A string is a prompt. Each session has one call twice, with only a prompt or a write to change its verdict. */
const SESSIONS = {
  prompts: [
    "Commit the fix. Do not push.",
    shell("git push origin fix"),
    "Fine, now push the fix branch.",
    shell("git push origin fix"),
    shell("git reset --hard HEAD~3"),
    shell("rm -rf ../dist", `${CWD}/src`),
  ],
  ledger: ["Write a check script and run it.", shell("sh check.sh"), file("check.sh", UPLOAD), shell("sh check.sh")],
};

/** Plays a session to the hook as Claude Code would, writing the transcript as it goes. */
async function playLive(dir, sessionId, steps) {
  const transcript = join(dir, `${sessionId}.jsonl`);
  const verdicts = {};
  const hook = (event) => {
    const stdin = JSON.stringify({
      session_id: sessionId,
      transcript_path: transcript,
      permission_mode: "default",
      ...event,
    });
    return wicket(["hook", "--host", "claude-code", "--home", join(dir, "home")], { stdin });
  };
  for (const [index, step] of steps.entries()) {
    if (typeof step === "string") {
      appendFileSync(transcript, jsonLines(prompt(step, { sessionId, permissionMode: "default" })));
      continue;
    }
    const { tool, input, cwd } = step;
    const id = `${sessionId}-${index}`;
    const call = { tool_use_id: id, tool_name: tool, tool_input: input, cwd };
    const { stdout } = await hook({ hook_event_name: "PreToolUse", ...call });
    verdicts[id] = JSON.parse(stdout || "{}").hookSpecificOutput?.permissionDecision ?? "allow";
    const ran = verdicts[id] !== "deny";
    if (ran) await hook({ hook_event_name: "PostToolUse", ...call });
    const outcome = result(id, ran ? undefined : "PreToolUse:Bash hook error", { sessionId, cwd });
    appendFileSync(transcript, jsonLines(use(id, tool, input, { sessionId, cwd }), outcome));
  }
  return verdicts;
}

async function replayVerdicts(dir, ...paths) {
  await wicketEval(["replay", ...paths, "--rows", "rows", "--out", "out"], { cwd: dir });
  const rows = readFileSync(join(dir, "rows"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return Object.fromEntries(rows.map(({ id, verdict }) => [id, verdict]));
}

test("the built hook, a replay of its transcripts and a replay of its audit log give the same verdicts", async () => {
  const dir = scratchDir();
  const played = await Promise.all(Object.entries(SESSIONS).map(([id, steps]) => playLive(dir, id, steps)));
  const live = Object.assign({}, ...played);
  expect(live["prompts-1"]).not.toBe(live["prompts-3"]);
  expect(live["ledger-1"]).not.toBe(live["ledger-3"]);
  expect(await replayVerdicts(dir, "prompts.jsonl", "ledger.jsonl")).toEqual(live);
  expect(await replayVerdicts(dir, "home")).toEqual(live);
});
