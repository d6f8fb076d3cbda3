import * as z from "zod";
import { matchText } from "#gate/effects";
import { fields, listOf, oneOf, readYaml, text } from "../base/files/yaml.ts";

const names = listOf(text).optional();
const ENTRY = fields({
  match: fields({
    tool: text.optional(),
    input_regex: text.optional(),
    effect: names,
    target: names,
    stage: names,
    project: names,
  }),
  allow: oneOf(["yes", "no", "y", "n", "true", "false"]).optional(),
});

export function readAnswers(path: string): Map<string, boolean> {
  const { answers = [] } = readYaml(
    path,
    "file of answers",
    fields({ answers: z.array(ENTRY, "give a list").optional() }),
  );
  return new Map(answers.flatMap(({ match, allow }) => (allow ? [[matchText(match), /^[yt]/.test(allow)]] : [])));
}
