import { expect, test } from "vitest";
import { dialogueOf } from "../../../session/dialogue.ts";
import { promptsOf } from "./prompts.ts";
import { keepPrompts } from "./saved.ts";

const TURNS = ["Delete the old logs, but do not push.", "Ask me before you deploy to staging.", "yes"];

function shelfWith(...saves) {
  const read = (turns) => {
    const task = dialogueOf(turns);
    keepPrompts(task, { load: () => saves.at(-1), save: (text) => saves.push(text) });
    return promptsOf(task);
  };
  return { saves, read };
}

test("prompts come back from saving just as they were read, and are saved again only when one is new", () => {
  const { saves, read } = shelfWith();
  read(TURNS);
  expect(read(TURNS)).toEqual(promptsOf(dialogueOf(TURNS)));
  expect(saves).toHaveLength(1);
  expect(read([...TURNS, "Now push."])).toEqual(promptsOf(dialogueOf([...TURNS, "Now push."])));
  expect(saves).toHaveLength(2);
});

test("a damaged shelf is passed over", () => {
  expect(shelfWith('[["yes",{}]]').read(TURNS)).toEqual(promptsOf(dialogueOf(TURNS)));
});
