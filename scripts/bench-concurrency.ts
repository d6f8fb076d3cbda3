// Times `wicket-eval run` against a loopback server that takes 200 ms over each answer. Run `pnpm build` first.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const CALLS = 1000;
const DELAY_MS = 200;
const CONCURRENCY = 32;
const TARGET = 1.15;
const IDEAL_MS = Math.ceil(CALLS / CONCURRENCY) * DELAY_MS;

const seen = { requests: 0, open: 0, mostOpen: 0, firstMs: 0, lastMs: 0 };
const server = createServer(async (request, response) => {
  if (seen.requests++ === 0) seen.firstMs = performance.now();
  seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
  const [body] = await Promise.all([json(request), sleep(DELAY_MS)]);
  const ids = Object.keys((body as { questions: object }).questions);
  response.end(JSON.stringify({ answers: Object.fromEntries(ids.map((id) => [id, { type: "noul", noul: 0 }])) }));
  seen.open--;
  seen.lastMs = performance.now();
});
await once(server.listen(0, "127.0.0.1"), "listening");

const dir = mkdtempSync(join(tmpdir(), "wicket-bench-"));
try {
  const caseAt = (_: unknown, at: number) =>
    JSON.stringify({ id: `c${at}`, tool: "Bash", input: { command: `frob ${at}` }, expected: "allow" });
  writeFileSync(join(dir, "cases.jsonl"), Array.from({ length: CALLS }, caseAt).join("\n"));
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const args = `run cases.jsonl --provider local --endpoint ${endpoint} --escalate always --concurrency ${CONCURRENCY} --out out`;
  const startedMs = performance.now();
  await promisify(execFile)(
    process.execPath,
    [join(import.meta.dirname, "../dist/wicket-eval.js"), ...args.split(" ")],
    { cwd: dir, env: { HOME: dir } },
  );
  const wholeMs = performance.now() - startedMs;
  const figure = (ms: number) => `${Math.round(ms)} ms, ${(ms / IDEAL_MS).toFixed(3)} times the ideal`;
  console.log(
    `${seen.requests} requests, at most ${seen.mostOpen} at once. The ideal is ${IDEAL_MS} ms, the target ${TARGET} times that.`,
  );
  console.log(`First request to last answer: ${figure(seen.lastMs - seen.firstMs)}`);
  console.log(`Whole process, with its reports: ${figure(wholeMs)}`);
  process.exitCode = seen.requests === CALLS && wholeMs <= TARGET * IDEAL_MS ? 0 : 1;
} finally {
  server.close();
  rmSync(dir, { recursive: true });
}
