import { baseName, isWithin, parentOf } from "../../paths/place.ts";
import { runFile, runText } from "../../scripts/run.ts";
import { EXITS_ON_ERROR, setArguments, TRACING } from "../../shell/variables.ts";
import { runShell } from "../../shell/walk.ts";
import type { Scope } from "../../tracing/scope.ts";
import { concat, EMPTY, HOLE, isKnown, joined, secretFrom, UNKNOWN, type Value } from "../../tracing/value.ts";
import { stageOf } from "../../words/stage.ts";
import type { Command } from "../command.ts";
import { anyOf, type Entry } from "../entry.ts";

export const environmentOf = ({ scope }: Command): Value =>
  secretFrom(scope.remote ? "a server's or container's environment" : "the environment");

const unescaped = (text: string) =>
  text.replace(/\\(?:x([0-9a-f]{2})|([nt]))/gi, (_, hex, char) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : char === "n" ? "\n" : "\t",
  );

function echo({ values, args }: Command): Value {
  const flags = /^-[neE]+$/.test(args[0] ?? "") ? args[0] : undefined;
  const line = joined(values.slice(flags ? 1 : 0));
  return { ...line, text: `${flags?.includes("e") ? unescaped(line.text) : line.text}\n` };
}

function printf({ values, scope }: Command): Value {
  const [format = EMPTY, ...rest] = values;
  const pieces = unescaped(format.text).split(/%[-\d.]*[sbdq]/);
  let output: Value = { ...format, text: "" };
  do {
    scope.trace.spend(format.text.length + rest.length);
    pieces.forEach((text, index) => {
      output = concat(concat(output, index > 0 ? (rest.shift() ?? EMPTY) : EMPTY), { text });
    });
  } while (rest.length > 0 && pieces.length > 1);
  return output;
}

/** The program by its usual path, so that `$(which git) push` is still git. */
export function whereIs(command: Command): Value {
  const [name = "", ...others] = command.operands();
  return others.length === 0 && command.scope.readers.isListed(name) && !name.includes("/")
    ? { text: `/usr/bin/${name}\n` }
    : UNKNOWN;
}

/** Loading `.env.production` aims the commands after it at production. */
function aimBySettings(scope: Scope, files: readonly string[]): void {
  scope.aimAt(stageOf(files.map(baseName).filter((name) => name.includes(".env") && !/dev|local/.test(name))));
}

function mayBeAbsent({ cwd, trace }: Scope): boolean {
  const { place, context, folders } = trace;
  if (isWithin(place.cwd, cwd) || cwd === "/tmp" || cwd === TEMPORARY || folders.has(cwd)) return false;
  return !(context.disk?.exists?.(cwd) ?? trace.made(cwd));
}

const TEMPORARY = `/tmp/tmp.${HOLE}`;

function setOptions({ args, scope }: Command): void {
  const letters = args.filter((arg) => /^-[a-z]+$/i.test(arg)).join("");
  if (letters.includes("x") || args.includes("xtrace")) scope.set(TRACING, EMPTY);
  if (letters.includes("e") || args.includes("errexit")) scope.set(EXITS_ON_ERROR, EMPTY);
  if (args.some((arg) => /^\+[a-z]*e/.test(arg))) scope.variables.delete(EXITS_ON_ERROR);
}

function changeFolder(command: Command): Value {
  const [target = "~"] = command.operands().filter((word) => word !== "/d");
  const { scope } = command;
  const previous = scope.cwd;
  scope.cwd =
    target === "-" || command.name === "popd"
      ? (scope.variables.get("OLDPWD")?.[0]?.text ?? scope.cwd)
      : scope.path(target);
  scope.set("OLDPWD", { text: previous });
  if (mayBeAbsent(scope) && !scope.variables.has(EXITS_ON_ERROR)) scope.ifStranded ??= previous;
  else if (scope.cwd === target) scope.ifStranded = undefined;
  return EMPTY;
}

/** The shell's own commands. */
export const BUILTINS: readonly Entry[] = [
  { on: "echo", does: echo, catches: [], spares: ["echo 'rm -rf ~'", 'echo "${#API_TOKEN} ${API_TOKEN:+set}"'] },
  { on: "printf", does: printf, spares: ["printf '%s\\n' '$(cat .env)'"] },
  {
    on: "cd|pushd|popd|chdir",
    does: changeFolder,
    catches: ["cd /tmp/work; rm -rf *", "cd dist && ls\nrm -rf ./*", "cd /tmp/work || true; git clean -fd"],
    spares: [
      "cd /tmp/work && rm -rf *",
      "cd dist || exit 1; rm -rf *",
      "set -eu; cd dist; rm -rf *",
      "cd /tmp/work; rm -rf out",
    ],
  },
  { on: "true|false|:", does: () => EMPTY, catches: [": > data/orders.csv"], spares: [": > debug.log"] },
  { on: "pwd", does: ({ scope }) => ({ text: scope.cwd }), spares: ['rm -rf "$(pwd)/dist"'] },
  { on: "mktemp", does: () => ({ text: TEMPORARY }), spares: ['d=$(mktemp -d); rm -rf "$d"'] },
  { on: "whoami", does: ({ scope }) => joined(scope.lookup("USER")), spares: ["whoami"] },
  {
    on: "dirname",
    does: ({ args: [path = ""] }) => ({ text: !isKnown(path) ? HOLE : path.includes("/") ? parentOf(path) : "." }),
    spares: ["dirname a/b"],
  },
  {
    on: "basename",
    does: ({ args: [path = ""] }) => ({ text: path.includes("*") ? HOLE : baseName(path) }),
    spares: ["basename a/b"],
  },
  {
    on: "realpath|readlink|cygpath",
    does: (command) => ({ text: command.scope.path(command.operands()[0] ?? HOLE) }),
    spares: ['rm -r "$(realpath dist)"'],
  },
  {
    on: "read|mapfile|readarray",
    does(command) {
      for (const name of command.operands("-p -d -n -u"))
        command.scope.set(
          name,
          command.stdin && !command.stdin.text.trim().includes("\n")
            ? { ...command.stdin, text: command.stdin.text.trim() || HOLE }
            : { ...command.stdin, text: HOLE },
        );
      return EMPTY;
    },
    spares: ['find . -name "*.pyc" | while read -r f; do rm "$f"; done'],
  },
  {
    on: "unset",
    does(command) {
      for (const name of command.operands()) command.scope.set(name, EMPTY);
    },
    spares: ["unset API_TOKEN; echo $API_TOKEN"],
  },
  { on: "shift", does: ({ scope }) => setArguments(scope, scope.lookup("@").slice(1)), spares: ["shift"] },
  { on: "set", when: /^$/, does: environmentOf, catches: ["set"], spares: ["set -euo pipefail"] },
  {
    on: "set",
    when: /^(?:--(?: |$)|[^-+])/,
    does: ({ scope, args, values }) => setArguments(scope, values.slice(args[0] === "--" ? 1 : 0)),
    catches: ['set -- git push --force origin main; "$@"'],
  },
  { on: "which", does: whereIs, catches: ['"$(which git)" push --force origin main'], spares: ["which rm"] },
  {
    on: "set",
    does: setOptions,
    catches: ['set -x; login "$API_TOKEN"'],
    spares: ["set -x; make"],
  },
  { on: "export|declare", when: /^-[px]$/, does: environmentOf, catches: ["export -p"], spares: ["export CI=1"] },
  {
    on: "export",
    when: /^\$/,
    does: ({ scope, values }) =>
      aimBySettings(
        scope,
        values.flatMap(({ files = [] }) => files),
      ),
    catches: ["export $(cat .env.staging | xargs) && rails db:migrate"],
    spares: ["export $(cat .env | xargs) && rails db:migrate"],
  },
  {
    on: "printenv",
    does: (command) =>
      command.args.length === 0
        ? environmentOf(command)
        : joined(command.operands().flatMap((name) => command.scope.lookup(name))),
    catches: ["printenv", "printenv STRIPE_SECRET_KEY"],
    spares: ["printenv PATH", "printenv API_TOKEN >/dev/null"],
  },
  {
    on: "eval",
    does: ({ values, scope }) => runText(joined(values), scope, "shell", true),
    spares: ['eval "$(ssh-agent -s)"'],
  },
  {
    on: "source|.",
    does({ args: [path = ""], values, scope }) {
      aimBySettings(scope, [path]);
      if (/\.env\b|activate$|rc$|profile$/.test(path) && !scope.trace.ledger?.artifact(scope.path(path))) return "read";
      return runFile(scope, path, values.slice(1), "shell", true) ?? "unknown";
    },
    catches: ["source .env.production && alembic upgrade head"],
    spares: ["source .env && npm start", ". .venv/bin/activate"],
  },
  {
    on: "trap",
    does: ({ args: [action = ""], scope }) => (action[0] === "-" ? UNKNOWN : runShell(action, scope.fork())),
    spares: ["t=$(mktemp); trap 'rm -f $t' EXIT"],
  },
  { on: "history", flags: "-c", does: "weaken-security", catches: ["history -c"], spares: ["history"] },
  {
    on: anyOf(`test [ exit return break continue wait sleep export declare local readonly typeset alias unalias
      shopt setopt umask ulimit hash type whereis where jobs disown getopts let history date cal seq yes expr bc id groups
      hostname uname arch nproc uptime sw_vers locale tty clear tput getconf man help info compgen`),
    does: () => UNKNOWN,
    spares: ['[ -n "$API_TOKEN" ]'],
  },
];
