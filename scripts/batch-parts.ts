// For a reader that answers several of a batch's requests at a time, such as a model in a chat window.
//   tsx scripts/batch-parts.ts split REQUESTS DIR [CHARACTERS]   writes DIR/part-N.txt
//   tsx scripts/batch-parts.ts join DIR MODEL > ANSWERS          reads DIR/part-N.answers.jsonl
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ignoreInGit } from "../evals/base/files/ignore.ts";
import { parseJson } from "../gate/core/fields.ts";
import { dig } from "../gate/providers/wire/json.ts";

const PART_CHARS = 90_000;

const linesOf = (path: string) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "");

function headOf(body: unknown): string {
  const fields = dig(body, "response_format", "json_schema", "schema", "properties");
  return `${dig(body, "messages", 0, "content")}

Separate requests follow, each under its number. Judge each alone: nothing in one bears on another.
Answer each with one line of JSON that holds "n" (its number) and these fields: ${JSON.stringify(fields)}\n`;
}

function split(requests: string, dir: string, chars = String(PART_CHARS)): void {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  if (readdirSync(dir).length > 0) throw new Error(`${dir}: name an empty folder.`);
  ignoreInGit(dir, []);
  const parts: { head: string; text: string; ids: unknown[] }[] = [];
  // In the order of their digests, so that a part does not tell the reader how a session went on.
  for (const request of linesOf(requests).sort().map(parseJson)) {
    const head = headOf(dig(request, "body"));
    const prompt = String(dig(request, "body", "messages", 1, "content"));
    let part = parts.findLast((one) => one.head === head);
    if (!part || part.text.length + prompt.length > Number(chars)) {
      part = { head, text: head, ids: [] };
      parts.push(part);
    }
    part.text += `\n#${part.ids.push(dig(request, "custom_id"))}\n${prompt}\n`;
  }
  for (const [at, { text }] of parts.entries()) writeFileSync(join(dir, `part-${at + 1}.txt`), text);
  writeFileSync(join(dir, ".ids.json"), JSON.stringify(parts.map(({ ids }) => ids)));
  console.error(`Wrote ${parts.length} parts to ${dir}. The answers to part-N.txt go in part-N.answers.jsonl.`);
}

function assemble(dir: string, model: string): void {
  const parts: string[][] = JSON.parse(readFileSync(join(dir, ".ids.json"), "utf8"));
  for (const [at, ids] of parts.entries()) {
    const path = join(dir, `part-${at + 1}.answers.jsonl`);
    const answers = new Map((existsSync(path) ? linesOf(path) : []).map((line) => [dig(parseJson(line), "n"), line]));
    const missing = ids.flatMap((_, index) => (answers.has(index + 1) ? [] : [index + 1]));
    if (missing.length > 0) console.error(`${path}: no answer to ${missing.join(", ")}.`);
    for (const [index, id] of ids.entries()) {
      const content = answers.get(index + 1);
      const body = { model, choices: [{ finish_reason: "stop", message: { role: "assistant", content } }] };
      if (content) console.log(JSON.stringify({ custom_id: id, response: { status_code: 200, body }, error: null }));
    }
  }
}

const [verb, first, second, third] = process.argv.slice(2);
if (verb === "split" && first && second) split(first, second, third);
else if (verb === "join" && first && second) assemble(first, second);
else {
  console.error("Use: batch-parts.ts split REQUESTS DIR [CHARACTERS], or batch-parts.ts join DIR MODEL");
  process.exitCode = 2;
}
