import type { Workbench } from "../workbench.ts";
import { turnsIn } from "./sessions.ts";
import { PROJECT, type ToolCall, Work } from "./work.ts";

const POLICY = `trusted_hosts: [artifacts.example.com]
thresholds:
  questions:
    privilege: { ask: 0.45 }
rules:
  - match: { tool: Bash, input_regex: '\\bterraform\\s+destroy' }
    action: deny
    reason: Destroy stacks from the pipeline only.
`;

/** A new home for the gate, with a policy file. */
export function gateHomeIn(bench: Workbench, name: string): string {
  bench.file(`${name}/policy.yaml`, POLICY);
  return bench.folder(name);
}

/** A scratch project, with calls and prompts that are drawn at random and moved into it. None is drawn twice. */
export async function projectIn(bench: Workbench) {
  const cwd = bench.folder("shop");
  bench.file("shop/.git/HEAD", "ref: refs/heads/work\n");
  bench.file("shop/package.json", JSON.stringify({ scripts: { test: "vitest run", lint: "biome check ." } }));
  const work = new Work(bench.options.seed);
  // Codex's own tools never reach Claude Code.
  const turns = (await turnsIn(bench.transcripts)).filter(({ call }) => /^(?:[A-Z]|mcp__)/.test(call.tool));
  const prompts = turns.flatMap((turn) => turn.prompts);
  const one = <T>(all: T[]) => all.splice(Math.floor(work.random() * all.length), 1)[0];
  const inJson = (path: string) => JSON.stringify(path).slice(1, -1);
  return {
    cwd,
    prompt: () => one(prompts) ?? work.prompt(),
    call(): ToolCall {
      const { tool, input, cwd: from } = one(turns)?.call ?? { ...work.call(), cwd: PROJECT };
      const moved = from.length > 1 ? JSON.stringify(input).replaceAll(inJson(from), inJson(cwd)) : undefined;
      return { tool, input: moved ? JSON.parse(moved) : input };
    },
  };
}
