import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Figure } from "../../release/benchmarks.ts";
import { compared } from "../figure.ts";
import { requireCount, WICKET_EVAL, type Workbench } from "../workbench.ts";

const CALLS = 1000;
const DELAY_MS = 200;
const CONCURRENCY = 32;
const IDEAL_MS = Math.ceil(CALLS / CONCURRENCY) * DELAY_MS;

/** A run against a model on loopback that takes its time over each answer. */
export async function pool(bench: Workbench): Promise<Figure[]> {
  let requests = 0;
  const server = createServer(async (request, response) => {
    requests++;
    const [body] = await Promise.all([json(request), sleep(DELAY_MS)]);
    const ids = Object.keys((body as { questions: object }).questions);
    response.end(JSON.stringify({ answers: Object.fromEntries(ids.map((id) => [id, { type: "noul", noul: 0 }])) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const caseAt = (_: unknown, at: number) =>
      JSON.stringify({ id: `c${at}`, tool: "Bash", input: { command: `frob ${at}` }, expected: "allow" });
    const cases = bench.file("pool.jsonl", Array.from({ length: CALLS }, caseAt).join("\n"));
    const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const flags = `--provider local --endpoint ${endpoint} --escalate always --concurrency ${CONCURRENCY} --out pool`;
    const { ms } = await bench.node([WICKET_EVAL, "run", cases, ...flags.split(" ")]);
    requireCount("requests", requests, CALLS);
    const heading = { id: "pool", name: "run, 1,000 model calls, 32 at once", target: 1.15 };
    return [compared(heading, "x", "the model's own time", [[ms, IDEAL_MS]])];
  } finally {
    server.close();
  }
}
