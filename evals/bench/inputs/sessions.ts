import type { Call } from "../../../gate/core/call.ts";
import { InputError } from "../../../gate/core/input-error.ts";
import { DEFAULT_POLICY } from "../../../gate/core/policy.ts";
import { matchesTool } from "../../../gate/core/tools.ts";
import { ownWords } from "../../../gate/session/own-words.ts";
import { discoverSessions } from "../../sources/sessions/discover.ts";
import { sessionSteps } from "../../sources/sessions/steps.ts";

/** A gated call, with what the person typed since the one before. */
export interface Turn {
  readonly opensSession: boolean;
  readonly prompts: readonly string[];
  readonly call: Call;
}

export async function turnsIn(transcripts: string): Promise<Turn[]> {
  const turns: Turn[] = [];
  let opensSession = true;
  let prompts: string[] = [];
  for (const files of await discoverSessions([transcripts])) {
    for await (const steps of sessionSteps(files, () => {})) {
      for (const step of steps) {
        if (step.kind === "start") [opensSession, prompts] = [true, []];
        else if (step.kind === "said" && step.event.type === "prompt" && ownWords(step.event.text))
          prompts.push(step.event.text);
        else if (step.kind === "call" && DEFAULT_POLICY.gated_tools.some((one) => matchesTool(one, step.call.tool))) {
          turns.push({ opensSession, prompts, call: step.call });
          [opensSession, prompts] = [false, []];
        }
      }
    }
  }
  if (turns.length === 0) throw new InputError(`${transcripts}: there is no gated call in these transcripts.`);
  return turns;
}
