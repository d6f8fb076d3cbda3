import { InputError } from "../../core/input-error.ts";
import { type Policy, PROVIDERS } from "../../core/policy.ts";
import { QUESTIONS, WANTS_STOP } from "../../core/questions.ts";
import { LABELS } from "../../core/second-opinion.ts";
import { keysAt, POLICY_SCHEMA } from "./schema.ts";
import { type Fault, faultsOf, nameOf, type Path, parseYaml, unknownKey } from "./yaml.ts";

/** Room for two thousand rules. The parser's time grows with the square of the number of keys. */
const MAX_POLICY_CHARS = 200_000;

/** With the built-in ones, under the 64 that every System One server takes. */
const MAX_QUESTIONS = 50;

/** The policy with its defaults filled in. Throws an `InputError` that lists every fault with its line. */
export function parsePolicy(text: string, fileName: string): Policy {
  if (text.length > MAX_POLICY_CHARS) throw new InputError(`${fileName}: a policy may hold at most 200 KB.`);
  const { data, errorFor } = parseYaml(text, fileName);
  const { data: policy, error } = POLICY_SCHEMA.safeParse(data);
  const faults = policy ? inconsistencies(policy) : error.issues.flatMap((issue) => faultsOf(issue, data, keysAt));
  if (policy && faults.length === 0) return policy;
  throw errorFor(faults);
}

/** Faults that no single value shows. */
function inconsistencies({ thresholds, calibration, questions }: Policy): Fault[] {
  const faults: Fault[] = [];
  const checkKeys = (path: Path, entries: object, valid: readonly string[]) => {
    for (const key of Object.keys(entries)) if (!valid.includes(key)) faults.push(unknownKey(path, key, valid));
  };
  const checkOrder = (path: Path, { ask = thresholds.ask, deny = thresholds.deny }) => {
    if (ask <= deny) return;
    faults.push({
      path: [...path, "ask"],
      message: `${nameOf(path)}: ask (${ask}) is above deny (${deny}); lower ask or raise deny.`,
    });
  };
  const known = [...QUESTIONS, WANTS_STOP, ...Object.keys(questions)];
  for (const [at, name] of Object.keys(questions).entries()) {
    const path = ["questions", name];
    if (!/^[a-z][\w.-]{0,99}$/i.test(name) || name in Object.prototype || LABELS.some((label) => label === name)) {
      faults.push({
        path,
        message: `${JSON.stringify(name)} cannot name a question; use a name such as touches_billing.`,
      });
    }
    if (at === MAX_QUESTIONS) faults.push({ path, message: `a policy may hold at most ${MAX_QUESTIONS} questions.` });
  }
  checkOrder(["thresholds"], thresholds);
  const risks = known.filter((question) => question !== "authorized");
  checkKeys(["thresholds", "questions"], thresholds.questions, risks);
  for (const [question, own] of Object.entries(thresholds.questions))
    checkOrder(["thresholds", "questions", question], own);
  checkKeys(["calibration"], calibration, [...PROVIDERS, "recorded", "command", "session"]);
  for (const [provider, maps] of Object.entries(calibration))
    checkKeys(["calibration", provider], maps, [...known, ...LABELS]);
  return faults;
}
