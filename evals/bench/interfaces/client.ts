import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Invocation } from "../../../gate/hosts/clients/client.ts";
import { CLIENTS, launchOf } from "../../../gate/hosts/clients/launch.ts";
import type { ClientQuestion } from "../../../gate/providers/clients/general.ts";
import type { ClientName } from "../../../gate/providers/routes.ts";
import { ROOT } from "../../base/files/root.ts";
import { warn } from "../../base/text/warn.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { compared, type Pair } from "../figure.ts";
import { instantModel } from "../inputs/instant-model.ts";
import { requireJudged } from "../judged.ts";
import { requireCount, WICKET, type Workbench } from "../workbench.ts";

const ROUNDS = 15;
/** The end-to-end tests' own copies, which get a scratch home and a dummy key. */
const PROGRAMS: Readonly<Record<ClientName, string>> = {
  "claude-cli": `@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
  "codex-cli": "@openai/codex/bin/codex.js",
};

/** A second opinion from an instant model, beside the client making that call by itself. */
export async function client(bench: Workbench): Promise<Figure[]> {
  const figures: Figure[] = [];
  if (Object.keys(networkInterfaces()).join() !== "lo") {
    warn("Left out: real clients run only in a network namespace with nothing but loopback. See docs/speed.md.");
    return figures;
  }
  for (const provider of Object.keys(PROGRAMS) as ClientName[]) {
    const program = join(ROOT, "e2e/clients/node_modules", PROGRAMS[provider]);
    if (existsSync(program)) figures.push(...(await timeClient(bench, provider, program)));
    else warn(`Left out ${provider}: pnpm test:e2e fetches its client.`);
  }
  return figures;
}

async function timeClient(bench: Workbench, provider: ClientName, program: string): Promise<Figure[]> {
  const agent = CLIENTS[provider];
  const model = await instantModel({ quote: "", reason: "", basis: "harmless", wants_stop: 0 });
  const [home, plainHome] = [bench.folder(`${provider}/.wicket`), bench.folder("no-client/.wicket")];
  bench.file(`${provider}/.wicket/policy.yaml`, `backend: { provider: ${provider}, escalate: always }`);
  const saved = { [agent.pathName]: program, [agent.endpointName]: model.url, [agent.keyName]: "dummy" };
  bench.file(
    `${provider}/.wicket/env`,
    Object.entries(saved)
      .map((pair) => `${pair.join("=")}\n`)
      .join(""),
  );
  const [added, whole]: [Pair[], Pair[]] = [[], []];
  const rounds = bench.options.rounds ?? ROUNDS;
  try {
    // The first round fills the caches.
    for (let round = 0; round <= rounds; round++) {
      const tool_input = { command: `frob sync ${round}` };
      const event = { hook_event_name: "PreToolUse", session_id: "s", cwd: bench.dir, tool_name: "Bash", tool_input };
      const hook = (dir: string) =>
        bench.node([WICKET, "hook", "--host", "claude-code", "--home", dir], JSON.stringify(event));
      const [asked, plain] = [await hook(home), await hook(plainHome)];
      const { stdout } = await bench.node([WICKET, "check", tool_input.command, "--offline", "--json", "--home", home]);
      const question: ClientQuestion = JSON.parse(stdout).request.bodies[0];
      const dir = bench.folder(`${provider}/alone-${round}`);
      let aloneMs = 0;
      const run: Invocation["run"] = async (args, env, stdin) => {
        const running = promisify(execFile)(program, args, { cwd: dir, env, maxBuffer: 2 ** 24 });
        const startedMs = performance.now();
        running.child.stdin?.end(stdin);
        const printed = (await running).stdout;
        aloneMs = performance.now() - startedMs;
        return printed;
      };
      const { CLAUDE_CODE_OAUTH_TOKEN, ...variables } = launchOf(agent, home).variables;
      await agent.ask(question, { dir, home, program, variables, run });
      if (round === 0) continue;
      added.push([asked.ms - plain.ms, aloneMs]);
      whole.push([asked.ms, aloneMs]);
    }
    requireJudged(home, rounds + 1);
    requireCount("requests", model.requests.length, 2 * (rounds + 1));
  } finally {
    model.close();
  }
  const baseline = "the client alone";
  return [
    compared(
      { id: provider, name: `second opinion through ${provider}, added to a hook`, target: 1.3 },
      "x",
      baseline,
      added,
    ),
    compared({ id: `${provider}-hook`, name: `the whole hook with ${provider}` }, "x", baseline, whole),
  ];
}
