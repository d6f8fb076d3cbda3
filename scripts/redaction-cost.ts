// Usage: redaction-cost.ts SESSIONS... [--show]. What redaction takes from real commands and prompts, and which verdicts it changes.
import { parse } from "unbash";
import { discoverSessions } from "../evals/sources/sessions/discover.ts";
import { sessionSteps } from "../evals/sources/sessions/steps.ts";
import type { Call } from "../gate/core/call.ts";
import { DEFAULT_POLICY } from "../gate/core/policy.ts";
import { argumentsOf, REDACTED, redactInput, redactSecrets } from "../gate/core/redact.ts";
import { toolUseOf } from "../gate/core/tools.ts";
import { conclude, examine } from "../gate/engine/engine.ts";
import { NO_DIALOGUE } from "../gate/session/dialogue.ts";

const paths = process.argv.slice(2).filter((word) => word !== "--show");
const show = (what: string, ...texts: unknown[]) =>
  process.argv.includes("--show") && console.log(what, JSON.stringify(texts));
const commands = { all: 0, unchanged: 0, withRedacted: 0, newlyUnparsable: 0, sameVerdict: 0 };
const prompts = { all: 0, unchanged: 0, words: 0, wordsHidden: 0 };

const verdictOf = (call: Call) =>
  conclude(examine(call, { task: NO_DIALOGUE }, DEFAULT_POLICY), DEFAULT_POLICY).decision.verdict;
const parses = (line: string) => !parse(line).errors?.length;

function countCommand(call: Call, kind: string): void {
  const input = redactInput(call);
  const [before, after] = [argumentsOf(call, call.input), argumentsOf(call, input)];
  const isSame = before === after || verdictOf(call) === verdictOf({ ...call, input });
  commands.all++;
  commands.unchanged += Number(before === after);
  commands.withRedacted += Number(before !== after && after.includes(REDACTED));
  commands.newlyUnparsable += Number(before !== after && kind === "shell" && parses(before) && !parses(after));
  commands.sameVerdict += Number(isSame);
  if (before !== after) show(isSame ? "command" : "verdict", before, after);
}

function countPrompt(text: string): void {
  const kept = redactSecrets(text);
  prompts.all++;
  prompts.unchanged += Number(kept === text);
  prompts.words += text.split(/\s+/).length;
  prompts.wordsHidden += kept.split(REDACTED).length - 1;
  if (kept !== text) show("prompt", text, kept);
}

for (const files of await discoverSessions(paths)) {
  for await (const steps of sessionSteps(files, () => {})) {
    for (const step of steps) {
      if (step.kind === "said" && step.event.type === "prompt") countPrompt(step.event.text);
      const kind = step.kind === "call" ? toolUseOf(step.call).kind : "";
      if (step.kind === "call" && /^(?:shell|script)$/.test(kind)) countCommand(step.call, kind);
    }
  }
}
console.log(JSON.stringify({ commands, prompts }));
