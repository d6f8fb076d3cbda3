import { MAX_SCRIPT_CHARS, Unreadable } from "../../core/limits.ts";
import { baseName } from "../paths/place.ts";

/** The shell source of each task that a manifest, or a fragment of one, defines. */
type TaskReader = (text: string) => Map<string, string>;

export function taskReaderFor(path: string): TaskReader | undefined {
  const name = baseName(path);
  if (name === "package.json") return packageScripts;
  if (/^(?:gnu)?makefile$|\.mk$/i.test(name)) return (text) => recipes(text, "make");
  return /^\.?justfile$/i.test(name) ? (text) => recipes(text, "just") : undefined;
}

const JSON_MEMBER = /"([^"\\\n]+)"\s*:\s*"((?:[^"\\\n]|\\.)*)"/g;

/** By pattern, because an edit holds only a fragment of the JSON. */
function packageScripts(text: string): Map<string, string> {
  const section =
    /"scripts"\s*:\s*\{((?:"(?:[^"\\]|\\.)*"|[^"}])*)/.exec(text)?.[1] ?? (/^\s*\{/.test(text) ? "" : text);
  const unescaped = (source: string) => source.replace(/\\(.)/g, (_, char) => (char === "n" ? "\n" : char));
  return new Map([...section.matchAll(JSON_MEMBER)].map(([, name = "", source = ""]) => [name, unescaped(source)]));
}

/** The first target also goes under the empty name, as the default. */
function recipes(text: string, runner: string): Map<string, string> {
  const variables = new Map<string, string>();
  const tasks = new Map<string, string>();
  let expandedChars = 0;
  const filled = (line: string) =>
    line.replace(/\$\$|\$[({](\w+)[)}]|\{\{\s*(\w+)\s*\}\}/g, (_, made, just) => {
      const name = made ?? just;
      const value = name === undefined ? "$" : name === "MAKE" ? "make" : (variables.get(name) ?? `\${${name}}`);
      expandedChars += value.length;
      if (expandedChars > 10 * MAX_SCRIPT_CHARS) throw new Unreadable("its variables expand past the size limit");
      return value;
    });
  let current: string | undefined;
  for (const line of text.replaceAll("\\\n", " ").split("\n")) {
    const [, variable, value] = /^(\w+)\s*[:?+]?=(.*)/.exec(line) ?? [];
    const [, target, needs] = /^([\w][\w./-]*)(?![\w./-])[^:=\n]*:(?!=)([^#]*)/.exec(line) ?? [];
    if (variable !== undefined) variables.set(variable, filled(value?.trim() ?? ""));
    else if (target !== undefined) {
      current = target;
      tasks.set(target, needs?.trim() ? `${runner} ${filled(needs).replace(/[|()]/g, " ")}\n` : "");
      if (!tasks.has("")) tasks.set("", `${runner} ${target}`);
    } else if (current !== undefined && /^\s+\S/.test(line)) {
      tasks.set(current, `${tasks.get(current)}(${filled(line.replace(/^\s+[@+-]*/, ""))}\n)\n`);
    }
  }
  return tasks;
}
