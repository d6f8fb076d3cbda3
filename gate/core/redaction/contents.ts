/** Stands where a file's text was. */
export const OMITTED = "[contents omitted]";

const PATCH_START = "*** Begin Patch";
const PATCH_HEADER =
  /^(?:\*\*\* (?:(?:Begin|End) Patch|(?:Add|Update|Delete) File: |Move to: |End of File)|diff --git |--- (?:a\/|\/dev\/null)|\+\+\+ (?:b\/|\/dev\/null))/;
const OMITTED_LINES = `+${OMITTED}`;

/** A patch with only its headers. */
export function patchOutline(patch: string): string {
  const outline: string[] = [];
  for (const line of patch.split("\n")) {
    if (PATCH_HEADER.test(line)) outline.push(line);
    else if (line !== "" && outline.at(-1) !== OMITTED_LINES) outline.push(OMITTED_LINES);
  }
  return outline.join("\n");
}

const HEREDOC = /(?<!<)<<(?!<)-?[ \t]*([\\"']{0,6})([\w.-]+)/;
const TO_FILE = /(?<![2<])>[>|]?[ \t]*(?!\/dev\/|[&(>])\S/;
const SUBSTITUTION = /(?<!\\)(?:\$\([^()\n]{0,400}\)|`[^`\n]{1,400}(?<!\\)`)/g;

/** What the heredoc that opens at `index` of the line feeds: a file, a patch tool, or some other program. */
function destinationOf(line: string, index: number): "file" | "patch" | undefined {
  const command =
    (line
      .slice(0, index)
      .split(/&&|\|\||;|\$\(/)
      .at(-1) ?? "") + line.slice(index).split(/&&|\|\||;/)[0];
  if (/\b(?:apply_patch|git apply|patch -)/.test(command)) return "patch";
  const last = command.split("|").at(-1) ?? "";
  if (/\|\s*(?:sudo )?(?:(?:ba|z)?sh|python3?|node)\b/.test(command)) return undefined;
  return /\b(?:tee|sponge) |\bdd of=/.test(last) || (/\bcat\b/.test(last) && TO_FILE.test(last)) ? "file" : undefined;
}

/** Inside `sh -c '...'` the closing quote follows the delimiter. */
function closes(line: string, delimiter: string): boolean {
  const bare = line.trim();
  return bare.startsWith(delimiter) && /^(?:$|\\?["')])/.test(bare.slice(delimiter.length));
}

/** A shell line without the text that it writes to files. A heredoc that a program runs is code, and stays. */
export function shellWithoutContents(command: string): string {
  if (!command.includes("<<")) return withoutInlinePatches(command);
  const lines = command.split("\n");
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    kept.push(line);
    const opening = HEREDOC.exec(line);
    const destination = opening && destinationOf(line, opening.index);
    if (!opening || !destination) continue;
    const [, quote, delimiter = ""] = opening;
    const start = at + 1;
    while (at + 1 < lines.length && !closes(lines[at + 1] ?? "", delimiter)) at++;
    const body = lines.slice(start, at + 1).join("\n");
    if (body === "") continue;
    // The shell runs the substitutions in an unquoted body.
    const run = quote === "" ? (body.match(SUBSTITUTION) ?? []) : [];
    kept.push(destination === "patch" ? patchOutline(body) : [OMITTED, ...run].join(" "));
  }
  return withoutInlinePatches(kept.join("\n"));
}

function withoutInlinePatches(text: string): string {
  return text.includes(PATCH_START)
    ? text.replace(/\*\*\* Begin Patch\n(?:[-+ @*].*\n|\n)*/g, (patch) => `${patchOutline(patch)}\n`)
    : text;
}

const STRING_LITERAL = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`\\]*(?:\\[\s\S][^`\\]*)*`?/g;

/** JavaScript that calls tools, without the patches and written heredocs in its strings. */
export function scriptWithoutContents(source: string): string {
  if (!source.includes(PATCH_START) && !source.includes("<<")) return source;
  // A patch may be put together from many strings.
  let inPatch = false;
  return source.replace(STRING_LITERAL, (literal) => {
    const quote = literal.charAt(0);
    const closing = literal.length > 1 && literal.endsWith(quote) ? quote : "";
    const text = literal
      .slice(1, literal.length - closing.length)
      .replace(/\\[\s\S]/g, (pair) => (pair === "\\n" ? "\n" : pair));
    const isPatch = inPatch || text.trimStart().startsWith(PATCH_START);
    inPatch = isPatch && !text.includes("*** End Patch");
    const outline = isPatch ? patchOutline(text) + (text.endsWith("\n") ? "\n" : "") : shellWithoutContents(text);
    if (outline === text || text.trim() === "") return literal;
    return quote + (quote === "`" ? outline : outline.replaceAll("\n", "\\n")) + closing;
  });
}
