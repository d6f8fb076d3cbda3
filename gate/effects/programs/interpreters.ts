import { Unreadable } from "../../core/limits.ts";
import { readFile } from "../files.ts";
import type { Language } from "../scripts/language.ts";
import { runFile, runText } from "../scripts/run.ts";
import { withArguments } from "../shell/walk.ts";
import { decoded, filtered, joined, UNKNOWN, type Value } from "../value.ts";
import { Command, programName } from "./command.ts";
import type { Entry, Handler } from "./entry.ts";
import { editInPlace, inputOf } from "./text.ts";
import { readUnlisted } from "./unlisted.ts";

/** Flags that leave a shell or an interpreter waiting for input. */
const OPENS_PROMPT = /^(?:-[ilsuqefx]*|--(?:login|interactive|norc|noprofile|posix))$/;

/** Runs the script that is the first operand, or else standard input. An unread script is judged by its name. */
function runScript(command: Command, language: Language, valued: string): ReturnType<Handler> {
  const { scope, stdin, values, args } = command;
  const at = command.positions(valued)[0];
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

function shell(command: Command): ReturnType<Handler> {
  const { args, values, scope, stdin } = command;
  const at = command.positions("-o -O")[0] ?? args.length;
  const flags = args
    .slice(0, at)
    .filter((arg) => /^-[a-zA-Z]+$/.test(arg))
    .join("");
  if (flags.includes("n")) return "read";
  const source = values[at];
  if (!flags.includes("c") || !source) return runScript(command, "shell", "-o -O");
  return runText(source, withArguments(scope, values.slice(at + 2)), "shell", false, stdin);
}

const code =
  (inline: string, valued: string): Handler =>
  (command) => {
    const { args, scope, stdin } = command;
    const script = command.positions(`${valued} ${inline}`)[0] ?? args.length;
    const own = new Command(command.name, command.values.slice(0, script), scope, stdin);
    const source = own.options(inline).at(-1);
    if (!source) return own.has("--check -c --version -V -v") ? "read" : runScript(command, "code", valued);
    const files = args.slice(script);
    if (/^(?:perl|ruby)$/.test(command.name) && args.some((arg) => /^-(?!r)[\da-z]*i/.test(arg)))
      return editInPlace(command, files, source.text);
    if (/^(?:perl|ruby)$/.test(command.name) && own.has("-n -p")) {
      runText(source, scope, "code");
      return filtered(inputOf(command, files));
    }
    const printed = own.has("-p --print") && command.name === "node" ? { text: `console.log(${source.text})` } : source;
    const required = command.name === "ruby" ? own.options("-r").map(({ text }) => `require '${text}'\n`) : [];
    return runText({ ...printed, text: required.join("") + printed.text }, scope, "code", false, stdin);
  };

function pythonModule(command: Command): Value {
  const at = command.args.indexOf("-m") + 1;
  if (command.args[at] === "json.tool") return filtered(inputOf(command, command.args.slice(at + 1)));
  return command.scope.readers.runProgram(command.values.slice(at), command.scope, command.stdin);
}

function powershell(command: Command): ReturnType<Handler> {
  const { args, values, scope } = command;
  const at = args.findIndex((arg) => /^(?:-c(?:ommand)?|-f(?:ile)?|-e(?:nc\w*|c)?|\/{1,2}[ck])$/i.test(arg));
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
    does: code("-c", "-W -X"),
    spares: ["python3 -c \"print('shutil.rmtree(home)')\""],
  },
  {
    on: "node|tsx|ts-node|zx|vite-node",
    does: code("-e --eval -p --print", "-r --require --import --loader --env-file"),
    spares: ['node -e "console.log(!!process.env.API_TOKEN)"', "node --check deploy.js"],
  },
  {
    on: "ruby|perl",
    does: code("-e -E", "-I -r"),
    catches: [`ruby -rfileutils -e 'FileUtils.rm_rf(".git")'`],
    spares: ["perl -pi -e 's/a/b/' src/a.c"],
  },
  { on: "rscript|julia|lua|luajit|elixir", does: code("-e --eval", ""), spares: ["Rscript -e 'library(dplyr)'"] },
  {
    on: "deno eval",
    does: (command) => runText(command.values.at(-1) ?? UNKNOWN, command.scope, "code"),
    spares: ["deno eval 'console.log(1)'"],
  },
  { on: "php", does: code("-r", "-d -S"), spares: ["php -r 'echo 1;'"] },
  { on: "powershell|pwsh|cmd", does: powershell, spares: ['powershell -Command "Get-ChildItem C:\\Users"'] },
  {
    on: "invoke-expression",
    does: ({ stdin, values, scope }) => runText(stdin ?? joined(values), scope, "powershell"),
    spares: ["pwsh -c \"iex 'Get-Date'\""],
  },
];
