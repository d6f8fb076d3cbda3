import type { Policy } from "#gate/core";
import { named, redactorOf } from "#gate/effects";
import { type Examination, examine, isNotable, NO_DIALOGUE, questionsOf, scoreOf } from "#gate/engine";
import type { NotableEffect, RecordedCall } from "../sources/recordings/recording.ts";

/** No sensible threshold stops a call for less. */
const LEAST_SCORE = 0.1;

export function notableIn({ call, analysis, local }: Examination): NotableEffect[] | undefined {
  const findings = local.findings.filter((one) => isNotable(one) || scoreOf(one.features) >= LEAST_SCORE);
  if (findings.length === 0) return undefined;
  const redact = redactorOf(call);
  const all = findings.map((finding): NotableEffect => {
    const { effect, limit, features } = finding;
    const isSpelt = /^[\w -]+$/.test(effect.entry) && ` ${effect.command} `.includes(` ${effect.entry} `);
    return {
      ...named(effect, analysis.place, redact),
      program: isSpelt ? redact(effect.entry) : undefined,
      scores: Object.fromEntries(questionsOf(finding).map((question) => [question, scoreOf(features)])),
      limit: limit && true,
    };
  });
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

/** An audit log and a 0.1.0 recording name no effects, so they are read again from the redacted input. */
export function withNotable(call: RecordedCall, policy: Policy): RecordedCall {
  const { tool, text } = call;
  if (!text || text.notable) return call;
  const examination = examine(
    { tool, input: text.input, cwd: text.cwd },
    { task: NO_DIALOGUE, branch: text.branch },
    policy,
  );
  return { ...call, text: { ...text, notable: notableIn(examination) } };
}
