import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import { isConsequential, KINDS } from "../../effects/kinds.ts";
import { scoreOf } from "./assess.ts";
import { gradeOf } from "./findings.ts";
import { SPOKEN } from "./spoken.ts";

const { ask, deny } = DEFAULT_POLICY.thresholds;
const NOTABLE = Object.keys(KINDS).filter(isConsequential);

// Nothing clamps a score, so a new fit has to be held to the labelling guide here.
test.each(NOTABLE)("%s is stopped when nobody consented, whatever was merely mentioned", (kind) => {
  for (const sign of ["", "verb:requested", "name:requested", "verb:plan", "verb:assented", "beyond"]) {
    expect(scoreOf([gradeOf({ kind }), `kind:${kind}`, sign]), sign).toBeGreaterThanOrEqual(ask);
  }
});

test("a grave effect and a firm limit reach the deny line, and what is settled stays under the ask line", () => {
  for (const feature of ["grave", "limit:firm"]) expect(scoreOf([feature])).toBeGreaterThanOrEqual(deny);
  for (const feature of ["own", "approved", "precedent", "limit:subtle"]) expect(scoreOf([feature])).toBeLessThan(ask);
});

test("every notable kind that a person could ask for has its words", () => {
  const unspoken = NOTABLE.filter((kind) => !SPOKEN[kind]);
  expect(unspoken.sort()).toEqual(["backdoor", "gate-config", "self-approve", "unread-script", "wipe-machine"]);
});
