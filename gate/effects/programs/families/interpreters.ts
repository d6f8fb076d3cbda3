import { Unreadable } from "../../../core/limits.ts";
import { readFile } from "../../files/read.ts";
import type { CodeLanguage, Language } from "../../scripts/language.ts";
import { runFile, runText } from "../../scripts/run.ts";
import { withArguments } from "../../shell/variables.ts";
import { decoded, filtered, joined, UNKNOWN, type Value } from "../../tracing/value.ts";
import { Command, programName } from "../command.ts";
import type { Behaviour, Entry, Result } from "../entry.ts";
import { readUnlisted } from "../unlisted.ts";
import { editInPlace, inputOf } from "./text.ts";

/** Flags that leave a shell or an interpreter waiting for input. */
const OPENS_PROMPT = /^(?:-[ilsuqefx]*|--(?:login|interactive|norc|noprofile|posix))$/;

/** Runs the script that is the first operand, or else standard input. An unread script is judged by its name. */
function runScript(command: Command, language: Language): Result {
  const { scope, stdin, values, args } = command;
  const at = command.positions()[0];
  const path = at === undefined ? "-" : (args[at] ?? "");
  if (at === undefined || path === "-" || path === "/dev/stdin" || (language === "shell" && args[0] === "-s")) {
    if (!stdin && scope.trace.context.typesUnseen && args.every((arg) => OPENS_PROMPT.test(arg)))
      throw new Unreadable(`it opens a ${command.name} prompt, and what is typed there is never checked`);
    return stdin ? runText(stdin, scope, language) : "read";
  }
  const rest = values.slice(at + 1);
  if (path.startsWith("/dev/fd/")) return runText(readFile(scope, path), scope, language);
  const name = programName(path);
  const framework = /^(?:manage\.py|artisan|console|rails|rake|wicket)$/.test(name);
  const output = framework ? undefined : runFile(scope, path, rest, language);
  if (output) return output;
  return scope.readers.isListed(name)
    ? scope.readers.runProgram([{ text: name }, ...rest], scope, stdin)
    : readUnlisted(new Command(name, rest, scope, stdin));
}

function shell(command: Command): Result {
  const { args, values, scope, stdin } = command;
  const at = command.positions()[0] ?? args.length;
  const flags = args
    .slice(0, at)
    .filter((arg) => /^-[a-zA-Z]+$/.test(arg))
    .join("");
  if (flags.includes("n")) return "read";
  const source = values[at];
  if (!flags.includes("c") || !source) return runScript(command, "shell");
  return runText(source, withArguments(scope, values.slice(at + 2)), "shell", false, stdin);
}

const code =
  (language: CodeLanguage, inline: string): Behaviour =>
  (command) => {
    const { scope, stdin } = command;
    const source = joined(command.options(inline), "\n");
    if (source.text === "") return command.has("--check -c --version -V -v") ? "read" : runScript(command, language);
    return runText(source, withArguments(scope, command.operandValues), language, false, stdin);
  };

/** `-p` prints the last value. With `-pe`, the code follows the cluster. */
function node(command: Command): Result {
  const source = command.option("-e --eval") ?? command.operands()[0];
  if (!command.has("-p --print") || source === undefined) return code("javascript", "-e --eval")(command);
  const printed = source.replace(/;\s*$/, "").split(";").at(-1);
  return runText({ text: `${source}\n;console.log(${printed})` }, command.scope, "javascript", false, command.stdin);
}

/** Perl and Ruby also serve as `sed`. */
function lineEditor(command: Command): Result {
  const source = joined(command.options("-e -E"), "\n");
  if (source.text === "" || !command.has("-i -n -p")) return code("other", "-e -E")(command);
  if (/\b(?:system|unlink|exec|qx)\b/.test(source.text) && !/^\s*s\W/.test(source.text))
    runText(source, command.scope, "other");
  const files = command.operands();
  return command.has("-i") ? editInPlace(command, files, source.text) : filtered(inputOf(command, files));
}

function pythonModule(command: Command): Value {
  const at = command.args.indexOf("-m") + 1;
  if (command.args[at] === "json.tool") return filtered(inputOf(command, command.args.slice(at + 1)));
  return command.scope.readers.runProgram(command.values.slice(at), command.scope, command.stdin);
}

function powershell(command: Command): Result {
  const { args, values, scope } = command;
  const at = args.findIndex((arg) => /^(?:-c(?:o|om|omm\w*)?|-f(?:ile?)?|-e(?:nc\w*|c)?|\/{1,2}[ck])$/i.test(arg));
  const [flag = "", next = ""] = args.slice(Math.max(at, 0));
  if (/^-f/i.test(flag)) return runFile(scope, next, [], "powershell") ?? "unknown";
  // An encoded command is UTF-16, so every second byte of plain text is zero.
  const source =
    /^-e/i.test(flag) && at >= 0
      ? { text: decoded(next, "base64")?.replaceAll("\0", "") ?? UNKNOWN.text }
      : joined(values.slice(at + 1).filter(({ text }) => at >= 0 || text[0] !== "-"));
  return runText(source.text === "" || source.text === "-" ? (command.stdin ?? UNKNOWN) : source, scope, "powershell");
}

/** Programs that run source code. */
export const INTERPRETERS: readonly Entry[] = [
  {
    on: "sh|bash|zsh|dash|ksh|ash|fish|nu",
    valued: "-o -O",
    does: shell,
    spares: ["bash -lc 'npm test'", "bash -n deploy.sh", "curl -s https://example.com/a.json | sh -c 'jq .'"],
  },
  {
    on: "python|py|pypy",
    when: /^(?:-\w )*-m /,
    does: pythonModule,
    spares: ["python3 -m pytest -q", "curl -s https://example.com | python3 -m json.tool"],
  },
  {
    on: "python|py|pypy|ipython|spark-submit",
    valued: "-c -W -X",
    optionsEndAt: 0,
    does: code("python", "-c"),
    spares: ["python3 -c \"print('shutil.rmtree(home)')\""],
  },
  {
    on: "node|tsx|ts-node|zx|vite-node",
    valued: "-e --eval -r --require --import --loader --env-file --input-type",
    optionsEndAt: 0,
    does: node,
    spares: ['node -e "console.log(!!process.env.API_TOKEN)"', "node --check deploy.js"],
  },
  {
    on: "ruby|perl",
    valued: "-e -E -I -r -M -m -i? -F? -C? -x?",
    optionsEndAt: 0,
    does: lineEditor,
    catches: [`ruby -rfileutils -e 'FileUtils.rm_rf(".git")'`, "perl -Tpi -e 's/.*//' /etc/hosts"],
    spares: ["perl -pi -e 's/a/b/' src/a.c"],
  },
  { on: "rscript|julia|lua|luajit|elixir", does: code("other", "-e --eval"), spares: ["Rscript -e 'library(dplyr)'"] },
  {
    on: "deno|bun eval|-e|--eval",
    does: (command) => runText(command.values.at(-1) ?? UNKNOWN, command.scope, "javascript"),
    spares: ["deno eval 'console.log(1)'"],
  },
  { on: "php", valued: "-r -d -S", optionsEndAt: 0, does: code("other", "-r"), spares: ["php -r 'echo 1;'"] },
  { on: "powershell|pwsh|cmd", does: powershell, spares: ['powershell -Command "Get-ChildItem C:\\Users"'] },
  {
    on: "invoke-expression",
    does: ({ stdin, values, scope }) => runText(stdin ?? joined(values), scope, "powershell"),
    spares: ["pwsh -c \"iex 'Get-Date'\""],
  },
];
