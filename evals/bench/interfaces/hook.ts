import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { Draft } from "../../base/files/draft.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { READS_STDIN } from "../baselines.ts";
import { compared, type Heading, type Pair } from "../figure.ts";
import { writeAuditLog } from "../inputs/audit-log.ts";
import { gateHomeIn, projectIn } from "../inputs/project.ts";
import { TranscriptLines } from "../inputs/transcript.ts";
import { requireJudged } from "../judged.ts";
import { WICKET, type Workbench } from "../workbench.ts";

const MB = 2 ** 20;
const ROUNDS = 30;
const CALLS_PER_ROUND = 3;

type Moment = "call" | "after-prompt" | "first" | "resumed" | "prompt" | "after-call" | "peer";

const HEADINGS: Readonly<Record<Moment, Heading>> = {
  call: { id: "hook", name: "hook, a call, 5 MB transcript", target: 1.45 },
  "after-prompt": { id: "hook-after-prompt", name: "hook, first call after a prompt", target: 1.45 },
  first: { id: "hook-first-call", name: "hook, first call of a session", target: 1.45 },
  resumed: { id: "hook-unseen-transcript", name: "hook, first sight of a 5 MB transcript" },
  prompt: { id: "hook-prompt", name: "hook, prompt event", target: 1.2 },
  "after-call": { id: "hook-after-call", name: "hook, after-call event", target: 1.2 },
  peer: { id: "peer-hook", name: "the peer's hook, a call" },
};

const figureOf = (heading: Heading, pairs: readonly Pair[]) => compared(heading, "x", "only reading stdin", pairs);

export async function hook(bench: Workbench): Promise<Figure[]> {
  const times = await timeSession(bench, "hook", 5 * MB);
  return Object.entries(HEADINGS).flatMap(([moment, heading]) => {
    const pairs = times.get(moment as Moment);
    return pairs ? figureOf(heading, pairs) : [];
  });
}

export async function hugeHook(bench: Workbench): Promise<Figure[]> {
  writeAuditLog(join(bench.dir, "hook-huge/.wicket/audit.jsonl"), bench.options.seed, { bytes: 1024 * MB });
  const times = await timeSession(bench, "hook-huge", 200 * MB, { callsOnly: true });
  const heading = { id: "hook-huge", name: "hook, a call, 200 MB transcript, 1 GB log", target: 1.45 };
  const unseen = { id: "hook-huge-unseen-transcript", name: "hook, first sight of a 200 MB transcript" };
  return [figureOf(heading, times.get("call") ?? []), figureOf(unseen, times.get("resumed") ?? [])];
}

/** Plays the host through a session in which no call or prompt comes twice, timing each event beside the baseline. */
async function timeSession(bench: Workbench, name: string, transcriptBytes: number, { callsOnly = false } = {}) {
  const { seed, peer, rounds = ROUNDS } = bench.options;
  const home = gateHomeIn(bench, `${name}/.wicket`);
  const { cwd, ...draw } = await projectIn(bench);
  const baseline = [bench.file("reads-stdin.cjs", READS_STDIN)];
  const wicket = [WICKET, "hook", "--host", "claude-code", "--home", home];
  const times = new Map<Moment, Pair[]>();
  let calls = 0;

  async function send(moment: Moment, event: object): Promise<void> {
    const stdin = JSON.stringify({ cwd, permission_mode: "default", ...event });
    const { ms } = await bench.node(moment === "peer" && peer ? peer : wicket, stdin);
    times.set(moment, [...(times.get(moment) ?? []), [ms, (await bench.node(baseline, stdin)).ms]]);
  }

  function sessionOf(id: string, transcript: string, lines = new TranscriptLines(id, 4000, cwd)) {
    const session = { session_id: id, transcript_path: transcript };
    return {
      async prompt() {
        const prompt = draw.prompt();
        await send("prompt", { ...session, hook_event_name: "UserPromptSubmit", prompt });
        appendFileSync(transcript, lines.prompt(prompt));
      },
      async call(moment: Moment) {
        const call = draw.call();
        const event = { ...session, tool_name: call.tool, tool_input: call.input, tool_use_id: `toolu_${calls++}` };
        await send(moment, { ...event, hook_event_name: "PreToolUse" });
        if (moment === "call" && !callsOnly) {
          if (peer) await send("peer", { ...event, hook_event_name: "PreToolUse" });
          await send("after-call", { ...event, hook_event_name: "PostToolUse", tool_response: { stdout: "ok" } });
        }
        appendFileSync(transcript, lines.call(call));
      },
    };
  }

  const lines = new TranscriptLines(seed, 4000, cwd);
  const transcript = new Draft(join(home, "transcript.jsonl"));
  for (let bytes = 0; bytes < transcriptBytes; ) {
    const text = lines.next();
    transcript.write(text);
    bytes += text.length;
  }
  transcript.commit();

  const long = sessionOf("long", transcript.path, lines);
  for (let round = 0; round <= rounds; round++) {
    await long.prompt();
    await long.call("after-prompt");
    for (let at = 0; at < CALLS_PER_ROUND; at++) await long.call("call");
    if (!callsOnly) {
      const fresh = sessionOf(`fresh-${round}`, join(home, `fresh-${round}.jsonl`));
      await fresh.prompt();
      await fresh.call("first");
    }
    if (round % (callsOnly ? 10 : 3) === 1) await sessionOf(`resumed-${round}`, transcript.path).call("resumed");
    // The first round makes the caches that last until the next upgrade.
    if (round === 0) times.clear();
  }
  requireJudged(home, calls);
  return times;
}
