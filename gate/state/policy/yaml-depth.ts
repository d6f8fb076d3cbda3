import { Lexer } from "yaml";
import { InputError } from "../../core/input-error.ts";

const MAX_YAML_DEPTH = 200;

/** The parser takes a kilobyte for each open bracket or dash, and would run out of memory before it complained. */
export function refuseDeepYaml(text: string, fileName: string): void {
  let brackets = 0;
  let indicators = 0;
  let line = 1;
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") brackets++;
    else if (token === "]" || token === "}") brackets = Math.max(brackets - 1, 0);
    else if (brackets === 0 && (token === "-" || token === "?" || token === ":")) indicators++;
    else if (token.includes("\n")) {
      indicators = 0;
      line += token.split("\n").length - 1;
    }
    if (brackets + indicators > MAX_YAML_DEPTH)
      throw new InputError(`${fileName}:${line}: this nests more than ${MAX_YAML_DEPTH} levels deep.`);
  }
}
