import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, scratchDir, wicketEval } from "../../../scripts/testing/commands.ts";
import { buildReport } from "../../metrics/report.ts";
import { call, label, recordingOf, textOf } from "../../metrics/testing/calls.ts";
import { writeRecording } from "../../recording/file.ts";
import { EXTRAS } from "../testing/extras.ts";
import { writeReports } from "../write.ts";

const INSTALLED = [
  "/usr/bin/chromium",
  "/usr/bin/google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];
let browser: Browser;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: INSTALLED.find((path) => existsSync(path)) });
});
afterAll(() => browser?.close());

/** Opens the page offline, and gathers every error and every request but the page's own. */
async function open(dir: string) {
  const url = pathToFileURL(join(dir, "report.html")).href;
  const page = await browser.newPage({ offline: true, viewport: { width: 1200, height: 900 } });
  const troubles: string[] = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url() !== url && troubles.push(request.url()));
  await page.goto(url);
  return { page, troubles };
}

test("the page shows the verdict, then the charts, and filters 100,000 calls a page at a time", async () => {
  const calls = Array.from({ length: 100_000 }, (_, at) =>
    call(`call-${at}`, at % 100 ? "allow" : "ask", {
      session: `s${at >> 8}`,
      at: `2027-01-${10 + (at % 13)}T12:00:00Z`,
      latencyMs: 0.05 + (at % 70) / 100,
      text: { ...textOf(`rm -r data/${at}.db`), effects: [`deletes data/${at}.db`] },
    }),
  );
  const recording = recordingOf(calls);
  const labels = [label("call-7", "deny"), label("call-100", "ask"), label("call-9", "allow")];
  const dir = scratchDir();
  await writeReports({ ...buildReport(recording, { labels }), ...EXTRAS }, recording, dir, { labels });
  const { page, troubles } = await open(dir);

  const parts = await page
    .locator("section")
    .evaluateAll((all) => all.map((one) => [one.id, one.querySelectorAll("svg").length]));
  expect(parts).toEqual([
    ["release", 0],
    ["summary", 0],
    ["frontier", 1],
    ["reliability", 1],
    ["days", 1],
    ["latency", 1],
    ["figures", 0],
    ["calls", 0],
  ]);
  const rows = page.locator(".calls tbody tr");
  const status = () => page.getByRole("status").textContent();
  expect(await rows.count()).toBe(50);
  expect(await rows.first().innerText()).toMatch(
    /deletes data\/7.db[\s\S]*0.10 destructive[\s\S]*first \(model\): deny/,
  );
  await page.screenshot({ path: join(ROOT, "out/screenshots/report.png"), fullPage: true });

  await page.getByLabel("verdict").selectOption("ask");
  await page.getByRole("button", { name: "Next" }).click();
  expect(await status()).toBe("51–100 of 1,000");
  await page.getByLabel("Search").fill("DATA/99900.");
  expect(await status()).toBe("1–1 of 1");
  await page.getByLabel("verdict").selectOption("allow");
  expect(await status()).toBe("No call matches");
  expect(troubles).toEqual([]);
});

test("in the built command's page, markup in a call stays text", async () => {
  const markup = "</script><!--<script><b class=planted>'\"&amp;$&</b>";
  const cwd = scratchDir();
  const one = call(markup, "deny", {
    source: markup,
    tool: markup,
    reading: { kind: "scored", provider: "builtin", scores: { [markup]: 0.9 } },
    label: { expected: "allow", kind: markup, yesTo: [] },
    text: { ...textOf(markup), effects: [markup] },
  });
  writeRecording(join(cwd, "recording.jsonl"), recordingOf([one, call("plain", "allow")], { model: markup }));
  await wicketEval(["report", ".", "--out", "."], { cwd });
  const { page, troubles } = await open(cwd);
  expect(await page.locator(".command").first().textContent()).toBe(markup);
  expect(await page.locator(".planted").count()).toBe(0);
  expect(troubles).toEqual([]);
});
