import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_DIALOGUE, withEvent } from "./dialogue.ts";
import { merge, NOTHING_MERGED } from "./merge.ts";

const prompt = (text) => ({ type: "prompt", text });

test("however far the transcript lags, and whatever the host leaves unannounced, each event counts once and in order", () => {
  const step = fc.record({
    type: fc.constantFrom("prompt", "message", "plan"),
    isAnnounced: fc.boolean(),
    lags: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const events = steps.map(({ type }, at) => ({ type, text: `text ${at}` }));
      let merged = NOTHING_MERGED;
      let shown = 0;
      for (const [at, { isAnnounced, lags }] of steps.entries()) {
        const upTo = lags ? shown : at + 1;
        merged = merge(merged, isAnnounced ? [{ ...events[at] }] : [], events.slice(shown, upTo), false);
        shown = upTo;
      }
      merged = merge(merged, [], events.slice(shown), false);
      expect(merged).toEqual({ dialogue: events.reduce(withEvent, NO_DIALOGUE), ahead: [] });
    }),
  );
});

test("a transcript that only confirms a prompt folds nothing again", () => {
  const before = merge(NOTHING_MERGED, [prompt("Do not push.")], [], false);
  expect(merge(before, [], [prompt("Do not push.")], false).dialogue).toBe(before.dialogue);
});

test("a yes that the transcript never shows does not answer a later question", () => {
  const before = merge(NOTHING_MERGED, [prompt("yes")], [], false);
  const { dialogue } = merge(before, [], [{ type: "message", text: "Shall I force-push?" }], false);
  expect(dialogue.turns.map(({ repliesTo }) => repliesTo)).toEqual([undefined]);
});
