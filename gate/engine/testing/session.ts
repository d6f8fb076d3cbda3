import { DEFAULT_POLICY } from "../../core/policy.ts";
import { dialogueOf, NO_DIALOGUE, withEvent, withPrompt } from "../../session/dialogue.ts";
import { Ledger } from "../../session/ledger.ts";
import { conclude, examine, proposalOf } from "../engine.ts";

export const CWD = "/home/dev/app";

export const bash = (command) => ({ tool: "Bash", input: { command } });
export const write = (path, content) => ({ tool: "Write", input: { file_path: `${CWD}/${path}`, content } });
export const edit = (path, before, after) => ({
  tool: "Edit",
  input: { file_path: `${CWD}/${path}`, old_string: before, new_string: after },
});

const callOf = (given) => ({ cwd: CWD, ...(typeof given === "string" ? bash(given) : given) });

/** One call, or one command, outside any session. */
export function judged(given, prompts = [], policy = {}, context = {}) {
  const whole = { ...DEFAULT_POLICY, ...policy };
  return conclude(examine(callOf(given), { task: dialogueOf(prompts), ...context }, whole), whole);
}

export const verdictOf = (...args) => judged(...args).decision.verdict;

/** Calls that share a ledger. `run` gives the verdict, and then settles the call as told. */
export function session(context = {}) {
  const ledger = new Ledger();
  let task = NO_DIALOGUE;
  let calls = 0;
  let last = null;
  return {
    ledger,
    say(prompt) {
      task = withPrompt(task, prompt);
    },
    hear(event) {
      task = withEvent(task, event);
    },
    /** The judgement on the last call. */
    get last() {
      return last;
    },
    run(given, outcome = "confirmed") {
      const judgement = conclude(examine(callOf(given), { task, ledger, ...context }, DEFAULT_POLICY), DEFAULT_POLICY);
      const callId = `call ${calls++}`;
      const proposal = proposalOf(judgement, callId, DEFAULT_POLICY, true);
      if (proposal) ledger.apply(proposal);
      if (outcome !== "pending") ledger.apply({ type: "settled", callId, outcome });
      last = judgement;
      return judgement.decision.verdict;
    },
  };
}
