import { Bench } from "tinybench";
import { DEFAULT_POLICY as POLICY } from "../../../gate/core/policy.ts";
import { conclude, examine, type Judgement } from "../../../gate/engine/engine.ts";
import { withPrompt } from "../../../gate/session/dialogue.ts";
import { Session } from "../../../gate/session/session.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { enter } from "../../replay/examine.ts";
import { latencyOf, rounded } from "../figure.ts";
import { type Turn, turnsIn } from "../inputs/sessions.ts";
import type { Workbench } from "../workbench.ts";

/** One pass over every call warms the engine, and the next is timed. Each call has its session's task and ledger. */
export async function decision(bench: Workbench): Promise<Figure[]> {
  const turns = await turnsIn(bench.transcripts);
  const timer = new Bench({
    time: 0,
    iterations: turns.length,
    warmupTime: 0,
    warmupIterations: turns.length,
    throws: true,
  });
  let at = 0;
  let turn: Turn;
  let context = new Session();
  let judgement: Judgement;
  timer.add(
    "decision",
    () => {
      judgement = conclude(examine(turn.call, context, POLICY), POLICY);
    },
    {
      async: false,
      beforeEach() {
        turn = turns[at++ % turns.length] as Turn;
        if (turn.opensSession) context = new Session(turn.call.cwd);
        context.task = turn.prompts.reduce(withPrompt, context.task);
      },
      afterEach: () => enter(context, judgement, String(at), POLICY, "confirmed"),
    },
  );
  const { p50, p99, samplesCount: samples } = latencyOf(timer.runSync());
  return [
    { id: "decision-p50", name: "a warm decision, median", value: rounded(p50), unit: "ms", target: 0.1, samples },
    {
      id: "decision-p99",
      name: "a warm decision, 99th percentile",
      value: rounded(p99),
      unit: "ms",
      target: 2,
      samples,
    },
  ];
}
