import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Bench } from "tinybench";
import { standIn } from "../../../gate/hosts/mod/testing/stand-in.ts";
import { ROOT } from "../../base/files/root.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { latencyOf, rounded } from "../figure.ts";
import { gateHomeIn, projectIn } from "../inputs/project.ts";
import { CALLS_PER_PROMPT } from "../inputs/transcript.ts";
import { requireJudged } from "../judged.ts";
import type { Workbench } from "../workbench.ts";

/** About a long session, timed from its first call. */
const CALLS = 500;

/** The built mod under a stand-in for Claude Code, so the cost of the host's own plugin interface is not in it. */
export async function mod(bench: Workbench): Promise<Figure[]> {
  const home = gateHomeIn(bench, "mod/.wicket");
  const project = await projectIn(bench);
  const { register } = await import(pathToFileURL(join(ROOT, "dist/mod/plugin/hooks/register.js")).href);
  const claude = await standIn({ home: bench.folder("mod"), cwd: project.cwd, register });
  let calls = 0;
  let call = project.call();
  const timer = new Bench({ time: 0, iterations: CALLS, warmup: false, throws: true });
  timer.add("mod", () => claude.check(call), {
    async: true,
    async beforeEach() {
      if (calls++ % CALLS_PER_PROMPT === 0) await claude.prompt(project.prompt());
    },
    async afterEach() {
      await claude.ran();
      call = project.call();
    },
  });
  const { p50, samplesCount: samples } = latencyOf(await timer.run());
  await claude.end();
  requireJudged(home, calls);
  return [{ id: "mod", name: "the mod, added to a call, median", value: rounded(p50), unit: "ms", target: 2, samples }];
}
