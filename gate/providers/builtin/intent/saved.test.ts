import { expect, test } from "vitest";
import { taskOf } from "../../../core/task.ts";
import { PROMPTS_READ, promptsOf } from "./prompts.ts";
import { restorePrompts, savePrompts } from "./saved.ts";

test("prompts come back from saving just as they were read", () => {
  const task = taskOf(["Delete the old logs, but do not push.", "Ask me before you deploy to staging.", "yes"]);
  const read = promptsOf(task);
  const again = { ...task };
  restorePrompts(again, savePrompts(task));
  expect(PROMPTS_READ.get(again)).toEqual(read);
});
