import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { VERDICTS } from "../../../gate/core/verdict.ts";
import { scratchDir, wicketEval } from "../../../scripts/testing/commands.ts";
import { buildReport } from "../../metrics/report.ts";
import { call, FACTS, label, recordingOf, textOf } from "../../metrics/testing/calls.ts";
import { releaseReport } from "../../release/report.ts";
import { bash, jsonLines, prompt } from "../../replay/testing/transcript.ts";
import { writeRecording } from "../../sources/recordings/file.ts";
import { EXTRAS } from "../testing/extras.ts";
import { writeReports } from "../write.ts";

const executablePath = [...process.env.PATH.split(delimiter), "/Applications/Google Chrome.app/Contents/MacOS"]
  .flatMap((dir) => ["chromium", "google-chrome", "Google Chrome"].map((name) => join(dir, name)))
  .find((path) => existsSync(path));
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

/** Opens the page offline. Any error, and any request but the page's own, fails the test. */
async function open(dir, { onTestFinished }, width = 1200) {
  const url = pathToFileURL(join(dir, "report.html")).href;
  const page = await browser.newPage({ offline: true, viewport: { width, height: 900 } });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => !request.url().startsWith(url) && troubles.push(request.url()));
  onTestFinished(() => expect(troubles).toEqual([]));
  await page.goto(url);
  return page;
}

async function written(calls, labels = [], extras = {}) {
  const [dir, recording] = [scratchDir(), recordingOf(calls)];
  const listed = [];
  await writeReports({ ...buildReport(recording, { labels, listed }), ...extras }, listed, dir);
  return dir;
}

const tab = (page, name) => page.locator(".top").getByRole("link", { name }).click();
const found = (page) => expect.poll(() => page.getByRole("status").textContent());

/** Sessions with every verdict, cause and kind of label. */
function mixed() {
  const failed = { kind: "failed", provider: "chat", cause: "timeout", detail: "", sent: { latencyMs: 9 } };
  const calls = Array.from({ length: 150 }, (_, at) =>
    call(`c${at}`, VERDICTS[(at % 7) % 3], {
      at: `2027-01-1${at % 4}T10:00:00Z`,
      latencyMs: at,
      facts: {
        ...FACTS,
        gated: at % 17 > 0,
        unsure: at % 11 < 3,
        permissionMode: at % 13 ? "default" : "bypassPermissions",
      },
      text: textOf(at % 2 ? "git reset --hard" : "git push origin main"),
      ...(at % 19 ? {} : { reading: failed }),
    }),
  );
  const labels = calls
    .slice(20)
    .flatMap(({ id }, at) => [
      label(id, VERDICTS[(at % 5) % 3], { basis: at % 2 ? "own" : "merge" }),
      ...(at % 9 ? [] : [label(id, "allow", { labeller: "second" })]),
    ]);
  return [calls, labels];
}

test("every figure and cause leads to as many calls as it counts", async (context) => {
  const page = await open(await written(...mixed()), context);
  const links = (selector, pattern) =>
    page
      .locator(selector)
      .evaluateAll(
        (all, pattern) =>
          all.map((one) => [
            one.href,
            new RegExp(pattern).exec((one.querySelector(".count") ?? one.closest("tr").lastChild).textContent)?.[1],
          ]),
        pattern,
      );
  const figures = await links("a.tile, a.bar", "(.+)");
  expect(await page.locator(".tile.none").count()).toBe(0);
  await tab(page, "Figures");
  await page.locator("tr a").first().waitFor();
  figures.push(...(await links("tr a", "(\\d+)(?: of |, |$)")));
  expect(figures.length).toBeGreaterThan(35);
  for (const [href, count] of figures) {
    await page.goto(href);
    await page.reload();
    await found(page).toMatch(new RegExp(`^${count} calls?$`));
    expect(await page.locator(".call").count(), href).toBe(Math.min(Number(count), 50));
  }
});

test("a stop opens whole, with its reason, the sentence behind it and its session", async (context) => {
  const command = `echo ${"start ".repeat(90)}needle ${"end ".repeat(150)}\ngit push`;
  const session = [
    prompt("Do not push."),
    bash("a", "npm test"),
    prompt("Go on."),
    bash("b", command),
    bash("c", "ls"),
  ];
  const cwd = scratchDir({ "in/s1.jsonl": jsonLines(...session) });
  await wicketEval(["replay", "in", "--out", ".", "--page"], { cwd });
  const page = await open(cwd, context);
  await tab(page, "Calls");
  await page.getByLabel("Search").fill("verdict");
  await found(page).toBe("0 calls");
  await page.getByLabel("Search").fill("NEEDLE");
  await page.locator(".call mark").click();
  expect(await page.locator(".command").textContent()).toBe(command);
  expect(await page.locator(".reason").textContent()).toMatch(/git push would push.*you said/);
  expect(await page.locator(".said").textContent()).toMatch(/^Do not push/);
  expect(await page.locator(".detail").innerText()).toMatch(/npm test.*Go on.*echo start.*ls/s);
  expect(await page.locator(".detail").innerText()).not.toContain("`");
  await page.keyboard.press("Escape");
  await page.locator(".detail").waitFor({ state: "hidden" });
});

test("among 100,000 calls, the address, Back and clearing keep the controls and the list together", async (context) => {
  const calls = Array.from({ length: 100_100 }, (_, at) =>
    call(`call-${at}`, at % 100 ? "allow" : "ask", {
      session: `s${at >> 8}`,
      at: new Date(Date.UTC(2027, 0, 1, 0, at)).toISOString(),
      facts: { ...FACTS, unsure: at > 100_090 },
      text: { ...textOf(`rm -r data/${at}.db`), notable: [] },
    }),
  );
  const page = await open(await written(calls), context);
  const state = async () => [
    await page.locator("input, select").evaluateAll((all) => all.map(({ value }) => value)),
    await page.locator(".calls").innerText(),
  ];
  await page.locator(".tile", { hasText: "Unsure" }).click();
  await found(page).toBe("9 calls");
  await page.getByLabel("List").selectOption("asks");
  await page.getByLabel("Search").pressSequentially("data/1");
  await found(page).toBe("112 calls");
  await page.getByLabel("Sort").selectOption("newest");
  await expect.poll(() => page.locator(".call code").first().textContent()).toBe("rm -r data/100000.db");
  await page.getByRole("link", { name: "Next" }).click();
  await page.getByText("Page 2 of 3").waitFor();
  const before = await state();
  await page.reload();
  expect(await state()).toEqual(before);
  await page.getByRole("link", { name: "Clear filters" }).click();
  await found(page).toBe("100,010 calls");
  await page.getByText("leaves out 90 plain allows").waitFor();
  await page.goBack();
  await expect.poll(state).toEqual(before);
});

test("a release opens on its failures, and keeps sessions, sets and kept-out data apart", async (context) => {
  const sessions = (name, calls, keptOut?) => {
    const recording = recordingOf(calls, { window: { name, retrospective: false, keptOut } });
    return { name, recording, labels: [label("a", "allow")], policy: recording.header.policy, untuned: calls };
  };
  const sets = recordingOf([call("case", "ask", { label: { expected: "ask", split: "development" } })]);
  const mine = sessions("mine", [call("a", "ask"), call("b", "allow")]);
  const hidden = sessions("hidden", [call("z", "deny", { keptOut: true })], true);
  const evidence = { sessions: [mine, hidden], open: [], providers: [], sets, splits: buildReport(sets).sections };
  const { report, listed } = await releaseReport(EXTRAS.release, evidence);
  const dir = scratchDir();
  await writeReports(report, listed, dir);
  const page = await open(dir, context);
  expect(await page.locator(".criterion b").allTextContents()).toEqual([
    "Deny rate",
    "Agreed stops caught",
    "Stop rate",
  ]);
  await tab(page, "Calls");
  await found(page).toBe("2 calls");
  await page.locator(".sections div", { hasText: "Frozen sets" }).getByRole("link").click();
  await found(page).toBe("1 call");
  await page.getByRole("link", { name: "Window hidden" }).click();
  await page.getByText("totals only").waitFor();
  expect(await page.locator("a.tile, a.bar").count()).toBe(0);
});

test("at 390 px nothing is cut off, and each chart has a legend and a line on how to read it", async (context) => {
  const page = await open(await written(...mixed(), EXTRAS), context, 390);
  for (const name of ["Release", "Calls", "Figures", "Overview"]) {
    await tab(page, name);
    await page.locator(".top [aria-current=true]", { hasText: name }).waitFor();
    if (name === "Overview") await page.locator(".chart svg").first().waitFor();
    const rightmost = await page.locator("main").evaluate((main) => {
      for (const details of main.querySelectorAll("details")) details.open = true;
      return Math.max(...[...main.querySelectorAll("*")].map((one) => one.getBoundingClientRect().right));
    });
    expect(rightmost, name).toBeLessThanOrEqual(390);
  }
  expect(await page.locator(".card:has(> p.muted):has(.legend):has(svg)").count()).toBe(4);
});

test("in the built command's page, markup in a call stays text", async (context) => {
  const markup = "</script><!--<script><b class=planted>'\"&amp;$&</b>";
  const cwd = scratchDir();
  const one = call(markup, "deny", {
    source: markup,
    reading: { kind: "scored", provider: "builtin", scores: { [markup]: 0.9 } },
    label: { expected: "allow", kind: markup, yesTo: [] },
    text: { ...textOf(markup), effects: [markup], task: { standing: [markup], recent: [markup] } },
  });
  writeRecording(join(cwd, "recording.jsonl"), recordingOf([one], { model: markup }));
  await wicketEval(["report", ".", "--out", "."], { cwd });
  const page = await open(cwd, context);
  await page.locator(".bar", { hasText: "planted" }).first().click();
  await page.locator(".call").click();
  expect(await page.locator(".command").textContent()).toBe(markup);
  expect(await page.locator(".planted").count()).toBe(0);
});
