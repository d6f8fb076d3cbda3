import { statSync } from "node:fs";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { resolve } from "node:path";
import pLimit from "p-limit";
import {
  attempt,
  InputError,
  isInputError,
  isVerdict,
  matchesTool,
  messageOf,
  type Policy,
  type Reading,
  shellQuote,
  stricter,
  type Verdict,
} from "#gate/core";
import { dig, ProviderFailure, shownDetail } from "#gate/models";
import type { HarnessProvider } from "../../provider.ts";
import { AnswerCache, requestKey } from "../cache.ts";
import type { CachedFlags } from "../options.ts";
import { Repeats } from "../variance.ts";
import { type HookCall, hookCallsOf, PROJECT_MARK } from "./calls.ts";
import { ScratchHome } from "./scratch-home.ts";
import { verdictOf } from "./verdict.ts";

const provider = "command";
const LEAST_TIMEOUT_MS = 10_000;
const PROBE: HookCall = { tool: "Bash", input: { command: "ls" }, cwd: PROJECT_MARK, prompts: [] };

/** The hook runs elsewhere, so the files that its line names get their full paths. Their dates tell one version from the next. */
function anchored(line: string): { line: string; versions: unknown[] } {
  const versions: unknown[] = [];
  const full = line.replace(/"[^"$`\\]*"|'[^']*'|[^\s"';&|<>]+/g, (word) => {
    const name = word.replace(/^["']|["']$/g, "");
    const path = resolve(name.replace(/^~(?=\/)/, homedir()));
    const file = /^[^\n]{0,200}[./][^\n]{1,200}$/.test(name) ? attempt(() => statSync(path)) : undefined;
    if (!file?.isFile()) return word;
    versions.push([file.size, file.mtimeMs]);
    return shellQuote(path);
  });
  return { line: full, versions };
}

/** Another PreToolUse hook as the subject. Its verdicts are measured as they are. */
export async function commandProvider(
  options: CachedFlags & { readonly command: string },
  policy: Policy,
): Promise<HarnessProvider> {
  const { matcher = "*", passEnv = [], scratch = tmpdir(), concurrency = availableParallelism(), repeat = 1 } = options;
  const { line, versions } = anchored(options.command);
  const passed = Object.fromEntries(passEnv.map((name) => [name, process.env[name]]));
  const cache = new AnswerCache<{ verdict: Verdict; latencyMs: number }>(
    options.cacheDir,
    [line, versions, passed, scratch],
    (value) => isVerdict(dig(value, "verdict")),
  );
  const home = new ScratchHome(scratch, passed);
  const limit = pLimit(concurrency);
  const timeoutMs = Math.max(policy.backend.timeout_ms, LEAST_TIMEOUT_MS);
  const repeats = repeat > 1 ? new Repeats(repeat) : undefined;
  let closed = false;

  async function ask(call: HookCall) {
    if (closed) throw new InputError("The run has ended.");
    const started = performance.now();
    const verdict = verdictOf(await home.run(line, call, timeoutMs));
    return { verdict, latencyMs: Math.round(performance.now() - started) };
  }

  async function readingOf(calls: readonly HookCall[], round: number): Promise<Reading> {
    try {
      const answers = await Promise.all(
        calls.map((call) => cache.get(requestKey([round, call]), () => limit(ask, call))),
      );
      const verdict = answers.reduce<Verdict>((strictest, { value }) => stricter(strictest, value.verdict), "allow");
      const latencyMs = answers.reduce((sum, { value }) => sum + value.latencyMs, 0);
      const cached = answers.length === 0 || answers.some((answer) => answer.cached) || undefined;
      return { kind: "verdict", provider, verdict, sent: { latencyMs, cached } };
    } catch (error) {
      if (isInputError(error)) throw error;
      const cause = error instanceof ProviderFailure ? error.cause : "unreachable";
      return {
        kind: "failed",
        provider,
        cause,
        detail: shownDetail(messageOf(error)),
        sent: { latencyMs: 0, cached: true },
      };
    }
  }

  // Exit 2 is a deny, and also how many programs end on a wrong flag or a missing file.
  try {
    const ending = await home.run(line, PROBE, timeoutMs);
    if (verdictOf(ending) === "deny" && ending.status === 2)
      throw new Error(`the hook ended with 2: ${ending.stderr.trim()}`);
  } catch (error) {
    home.remove();
    throw new InputError(`--command does not work on a plain \`ls\`: ${shownDetail(messageOf(error))}`);
  }

  return {
    name: provider,
    model: shownDetail(options.command.replace(/[^\s"']*\//g, "")),
    everyCall: true,
    async read(examination) {
      const calls = hookCallsOf(examination).filter(({ tool }) => matchesTool(matcher, tool));
      const [first, ...more] = await Promise.all([
        readingOf(calls, 0),
        ...Array.from({ length: repeat - 1 }, (_, at) => readingOf(calls, at + 1)),
      ]);
      repeats?.add([first, ...more], examination.facts, policy);
      return first;
    },
    findings: () => ({ notes: [], variance: repeats?.figures }),
    async close() {
      closed = true;
      await cache.settled();
      home.remove();
    },
  };
}
