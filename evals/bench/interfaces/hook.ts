import { replyTo } from "../../../gate/hosts/hook/hook.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { READS_STDIN } from "../baselines.ts";
import { compared, type Pair } from "../figure.ts";
import { PlayedSession } from "../inputs/played-session.ts";
import { gateHomeIn, projectIn } from "../inputs/project.ts";
import { requireJudged } from "../judged.ts";
import { WICKET, type Workbench } from "../workbench.ts";

const ROUNDS = 40;
const CALLS_PER_ROUND = 3;
const LONG_SESSION = { prompts: 500, callsPerPrompt: 40 };

const HEADINGS = {
  hook: { name: "hook, a call", target: 1.4 },
  "hook-after-prompt": { name: "hook, first call after a prompt", target: 1.4 },
  "hook-stop": { name: "hook, a call that is stopped" },
  "hook-prompt": { name: "hook, prompt event" },
  "hook-after-call": { name: "hook, after-call event", target: 1.2 },
  "peer-hook": { name: "the peer's hook, a call" },
};

const hookOf = ({ home }: PlayedSession) => [WICKET, "hook", "--host", "claude-code", "--home", home];

/** Plays a session in which no call or prompt comes twice, and times each event beside the baseline. */
export async function hook(bench: Workbench): Promise<Figure[]> {
  const { peer, rounds = ROUNDS } = bench.options;
  const draw = await projectIn(bench);
  const session = new PlayedSession("s", gateHomeIn(bench, "hook/.wicket"), draw.cwd);
  const baseline = [bench.file("reads-stdin.cjs", READS_STDIN)];
  const times = new Map<string, Pair[]>();

  async function time(id: keyof typeof HEADINGS, event: string, args: readonly string[] = hookOf(session)) {
    const { ms, stdout } = await bench.node(args, event);
    // A real prompt may happen to allow it.
    if (id === "hook-stop" && stdout === "") return;
    times.set(id, [...(times.get(id) ?? []), [ms, (await bench.node(baseline, event)).ms]]);
  }

  for (let round = 0; round <= rounds; round++) {
    await session.prompt(draw.prompt(), (event) => time("hook-prompt", event));
    await session.call(draw.call(), (before) => time("hook-after-prompt", before));
    for (let at = 0; at < CALLS_PER_ROUND; at++) {
      await session.call(draw.call(), async (before, after) => {
        await time("hook", before);
        if (peer) await time("peer-hook", before, peer);
        await time("hook-after-call", after);
      });
    }
    const risky = { tool: "Bash", input: { command: `git push --force origin release-${round}:main` } };
    await session.call(risky, (before) => time("hook-stop", before));
    // The first round makes the caches that last until the next upgrade.
    if (round === 0) times.clear();
  }
  requireJudged(session.home, (rounds + 1) * (CALLS_PER_ROUND + 2));
  return Object.entries(HEADINGS).flatMap(([id, heading]) => {
    const pairs = times.get(id);
    return pairs ? compared({ id, ...heading }, "x", "only reading stdin", pairs) : [];
  });
}

/** The same prompts and calls go to the end of a long session and to the start of a new one. */
export async function lateHook(bench: Workbench): Promise<Figure[]> {
  const { rounds = ROUNDS } = bench.options;
  const draw = await projectIn(bench);
  const timed = Array.from({ length: rounds + 1 }, () => ({
    prompt: draw.prompt(),
    calls: Array.from({ length: CALLS_PER_ROUND }, draw.call),
  }));
  const late = new PlayedSession("late", gateHomeIn(bench, "late/.wicket"), draw.cwd);
  // In this process, since 40,000 would take half an hour.
  const take = (text: string) => replyTo({ text }, { command: "hook" }, late.home);
  for (let turn = 0; turn < LONG_SESSION.prompts; turn++) {
    await late.prompt(draw.prompt(), take);
    for (let at = 0; at < LONG_SESSION.callsPerPrompt; at++)
      await late.call(draw.call(), (before, after) => take(before).then(() => take(after)));
  }

  const early = new PlayedSession("early", gateHomeIn(bench, "early/.wicket"), draw.cwd);
  const pairs: Pair[] = [];
  for (const { prompt, calls } of timed) {
    for (const one of [late, early]) await one.prompt(prompt, (event) => bench.node(hookOf(one), event));
    for (const call of calls) {
      const pair: number[] = [];
      for (const one of [late, early])
        await one.call(call, async (before) => pair.push((await bench.node(hookOf(one), before)).ms));
      pairs.push(pair as [number, number]);
    }
  }
  for (const { home } of [late, early]) requireJudged(home, pairs.length);
  const heading = { id: "hook-late", name: "hook, after 20,000 calls and 500 prompts", target: 1.1 };
  return [compared(heading, "x", "early in a session", pairs.slice(CALLS_PER_ROUND))];
}
