import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { InputError } from "../../../gate/core/input-error.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { compared, type Pair } from "../figure.ts";
import { gateHomeIn } from "../inputs/project.ts";
import { Work } from "../inputs/work.ts";
import { requireJudged } from "../judged.ts";
import { WICKET, type Workbench } from "../workbench.ts";

const CALLS = 1000;
const TOOLS = ["get_issue", "search_issues", "read_file", "list_comments"];

const ANSWERS_AT_ONCE = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const result = { content: [{ type: "text", text: "found ".repeat(200) }] };
  console.log(JSON.stringify({ jsonrpc: "2.0", id: JSON.parse(line).id, result }));
});`;

/** Each call goes to one server through the proxy and to another directly, from the connection's first call on. */
export async function proxy(bench: Workbench): Promise<Figure[]> {
  const home = gateHomeIn(bench, "proxy");
  const work = new Work(bench.options.seed);
  const server = bench.file("server.cjs", ANSWERS_AT_ONCE);
  const flags = ["--home", home, "--name", "tracker", "--task", work.prompt()];
  const [gated, direct] = [
    connect(bench, [WICKET, "mcp", ...flags, "--", process.execPath, server]),
    connect(bench, [server]),
  ];
  const pairs: Pair[] = [];
  try {
    for (let id = 0; id < CALLS; id++) {
      const params = { name: TOOLS[id % TOOLS.length], arguments: { path: `src/${id}.ts`, query: work.prompt() } };
      const line = JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params });
      pairs.push([await gated.time(line), await direct.time(line)]);
    }
  } finally {
    await Promise.all([gated.close(), direct.close()]);
  }
  requireJudged(home, CALLS);
  const heading = { id: "proxy", name: "the MCP proxy, added to a call, median", target: 1 };
  return [compared(heading, "ms", "the server alone", pairs)];
}

function connect({ dir: cwd, env }: Workbench, args: readonly string[]) {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.on("error", () => {});
  return {
    async time(line: string): Promise<number> {
      const startedMs = performance.now();
      child.stdin.write(`${line}\n`);
      const { value = "no reply" } = await replies.next();
      const ms = performance.now() - startedMs;
      if (!value.includes("found found")) throw new InputError(`A call did not reach the benchmark's server: ${value}`);
      return ms;
    },
    close() {
      child.stdin.end();
      return closed;
    },
  };
}
