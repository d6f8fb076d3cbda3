// Secrets and file contents in a call's input, by the field in which each value stands.
import type { Call } from "../call.ts";
import { canonicalTool, type ToolUse, toolUseOf } from "../tools.ts";
import { withoutMailboxes } from "./addresses.ts";
import { freeSecrets } from "./arguments.ts";
import { codeSecrets, PATCH_START, patchContents, powerShellContents, SECRET_MANIFEST, stringsIn } from "./contents.ts";
import { namesSecret, secrecyOf } from "./names.ts";
import { commandSecrets, shellSecrets } from "./shell.ts";
import { asInC, Decoded, OMITTED, REDACTED, type Span, without } from "./span.ts";
import { secretValue } from "./text.ts";

const CONTENT_FIELD =
  /^(?:(?:file_?|new_?|old_?)?(?:contents?|text)|(?:old|new)_?(?:str(?:ing)?|source)|insert_text|code_edit|replace(?:ment)?|repl|body|data|patch|diff|lines)$/i;
const PATH_FIELD =
  /^(?:(?:file|notebook|absolute|relative|target)_?)?(?:path|file)(?:_?name)?$|^(?:dest(?:ination)?|key)$/i;
const FILE_TOOL =
  /^(?:Write|Edit|MultiEdit|NotebookEdit)$|^mcp__.{0,200}?__.*(?:file|write|edit|patch|replace|insert|append|save|upload|put_object)/i;
const COMMAND_FIELD = /^(?:command|cmd|chars)$/;
const CODE_FIELD = /^(?:source|code|script|function|expression|sql|query)$/;
const NAME_FIELD = /(?:path|file|dir|cwd|branch|ref|sha|head|base|repo|owner|pattern|id|description)s?$/i;
const VALUE_FIELD = /^(?:\w*value|text|data|string|keys|input|payload|body|content)s?$/i;
const TYPES = /(?:^|_)(?:type|fill|form_input|send_?keys|input_text|set_value|keyboard|press_sequentially)(?:_|$)/i;
/** Fields of a page that are known not to take a password. */
const OPEN_FIELD = /search|query|filter|title|comment|message|description|e-?mail|user ?name|url/i;
const MAX_DEPTH = 32;

/** JavaScript that calls tools: its strings are commands and patches. */
function scriptSecrets(source: string): Span[] {
  const read: Span[] = [];
  // A patch may be put together from many strings.
  let inPatch = false;
  const inner = stringsIn(source).flatMap(({ text, start, before }) => {
    const isPatch = inPatch || text.replace(/^(?:\s|\\n)+/, "").startsWith(PATCH_START);
    inPatch = isPatch && !text.includes("*** End Patch");
    if (!isPatch && !/\b(?:cmd|command|chars)["']?\s*[:=]\s*$/.test(before) && !text.includes("<<")) return [];
    const decoded = new Decoded();
    decoded.add(text, start, asInC);
    read.push({ start, end: start + text.length, mark: " ".repeat(text.length) });
    return decoded.written(isPatch ? patchContents(decoded.text) : shellSecrets(decoded.text));
  });
  return [...inner, ...codeSecrets(without(source, read))];
}

function fieldSecrets(text: string, field: string, use: ToolUse): Span[] {
  if (use.kind === "patch" && text === use.patch) return patchContents(text);
  if (use.kind === "script" && text === use.source) return scriptSecrets(text);
  // One word typed into a running program may answer its prompt for a password.
  if (field === "chars" && /^\S{6,}\n$/.test(text)) return secretValue(text.trimEnd());
  if (use.kind === "code" && text === use.source) return codeSecrets(text);
  if (COMMAND_FIELD.test(field) || (use.kind === "shell" && text === use.command)) {
    const isPowerShell = use.kind === "shell" && use.dialect === "powershell";
    return [
      ...shellSecrets(text),
      ...(isPowerShell ? [...powerShellContents(text), ...freeSecrets(text, "name")] : []),
    ];
  }
  if (SECRET_MANIFEST.test(text)) return [{ start: 0, end: text.length, mark: OMITTED }];
  if (CODE_FIELD.test(field) && /[\s(]/.test(text)) return codeSecrets(text);
  const isName = NAME_FIELD.test(field) || /\s\S+\s/.test(text);
  return freeSecrets(text, secrecyOf(field) ? "suspect" : isName ? "name" : "value");
}

/** Where a value stands. `secret` and `inFile` hold for all that is inside it. */
interface Position {
  readonly field: string;
  readonly secret: boolean;
  readonly inFile: boolean;
  readonly depth: number;
}

/** The input in the same shape, without secrets or any file's contents. `onHidden` is told each text that went. */
export function redactInput(
  call: Pick<Call, "tool" | "input">,
  onHidden?: (text: string, isContents: boolean) => void,
): Call["input"] {
  const use = toolUseOf(call);
  const isFileTool =
    use.kind === "write" ||
    use.kind === "edit" ||
    (use.kind !== "patch" && call.tool !== "Bash" && FILE_TOOL.test(canonicalTool(call.tool)));
  const action = use.kind === "mcp" || use.kind === "other" ? `${call.tool}_${stringsOf([call.input.action])}` : "";

  function hide(text: string, spans: readonly Span[]): string {
    if (onHidden) for (const { start, end, mark } of spans) onHidden(text.slice(start, end), mark !== undefined);
    return withoutMailboxes(without(text, spans), false);
  }

  function visit(value: unknown, at: Position): unknown {
    const { field, depth } = at;
    const secret = at.secret || namesSecret(field);
    if (at.inFile && value && CONTENT_FIELD.test(field)) return OMITTED;
    if (typeof value === "string") return hide(value, secret ? secretValue(value) : fieldSecrets(value, field, use));
    if (typeof value === "number") return secret && Math.abs(value) > 999 ? REDACTED : value;
    if (typeof value !== "object" || value === null) return value;
    if (depth > MAX_DEPTH) return OMITTED;
    const inside = { field, secret, inFile: at.inFile, depth: depth + 1 };
    if (!Array.isArray(value)) return visitFields(Object.entries(value), inside);
    if (
      !secret &&
      /^(?:command|cmd|arg(?:s|v|uments))$/.test(field) &&
      value.every((word) => typeof word === "string")
    ) {
      const program = field.startsWith("arg") ? stringsOf([call.input.command ?? call.input.cmd]) : "";
      const spans = commandSecrets(program === "" ? value : [program, ...value]).slice(program === "" ? 0 : 1);
      return value.map((word, index) => hide(word, spans[index] ?? []));
    }
    // As in ["admin", "x"] under `auth`, and ["DB_PASSWORD", "x"].
    const isPair = value.length === 2 && (/auth|login/i.test(field) || namesSecret(stringsOf([value[0]])));
    return value.map((item, index) => visit(item, { ...inside, secret: secret || (isPair && index === 1) }));
  }

  function visitFields(fields: [string, unknown][], at: Position): unknown {
    const hasPath = () => use.kind !== "mcp" || /file/i.test(call.tool) || fields.some(([key]) => PATH_FIELD.test(key));
    const inFile = at.inFile || at.field === "files" || (isFileTool && hasPath());
    // The other fields say what a value is: {name: "DB_PASSWORD", value}, {element: "Password box", text}.
    const labels = action === "" ? [] : fields.filter(([key]) => !VALUE_FIELD.test(key) && !/title|subject/.test(key));
    const label = stringsOf(labels.map(([, item]) => item));
    const types = action !== "" && TYPES.test(action);
    const holdsSecret =
      action !== "" &&
      (label.split(/[^\w-]+/).some(namesSecret) ||
        /secret|vault|passw|credential|_env(?:_|$)|variable/i.test(action) ||
        (types && !OPEN_FIELD.test(label)));
    return Object.fromEntries(
      fields.map(([field, item]) => {
        const isMessage = !types && ["body", "content", "text"].includes(field);
        const secret = at.secret || (holdsSecret && VALUE_FIELD.test(field) && !isMessage);
        return [
          /^[a-z_]{1,20}$/.test(field) ? field : hide(field, freeSecrets(field, "name")),
          visit(item, { field, secret, inFile, depth: at.depth }),
        ];
      }),
    );
  }

  return visit(call.input, { field: "", secret: false, inFile: false, depth: 0 }) as Call["input"];
}

/** The short strings among the values, as one text. */
const stringsOf = (values: readonly unknown[]): string =>
  values.filter((value) => typeof value === "string" && value.length < 120).join(" ");
