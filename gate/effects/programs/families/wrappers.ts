import type { Effect } from "../../effect.ts";
import { isConsequential, KINDS } from "../../kinds.ts";
import { runText } from "../../scripts/run.ts";
import { HOLE, joined, UNKNOWN, type Value } from "../../tracing/value.ts";
import type { Command } from "../command.ts";
import { anyOf, type Entry } from "../entry.ts";
import { runWords, wrapped } from "../wrapping.ts";
import { environmentOf, whereIs } from "./builtins.ts";

/** An entry for programs that run the words after their options and `skipped` operands. */
const running = (valued: string, skipped = 0) => ({
  valued,
  optionsEndAt: skipped,
  does: (command: Command) => runWords(command, wrapped(command, "", skipped)),
});

function afterDashes(command: Command): Value {
  const dashes = command.args.indexOf("--");
  const flag = command.args.findIndex((arg) => /^(?:-c|--command|--run)$/.test(arg));
  // Most take one quoted line after the flag, and `nix` takes the rest of its words.
  const line = flag < 0 ? undefined : command.values.slice(flag + 1, command.name === "nix" ? undefined : flag + 2);
  return runWords(command, dashes >= 0 ? command.values.slice(dashes + 1) : (line ?? wrapped(command)));
}

const ASKS_STATE =
  /^(?:-{0,2}(?:(?:status|show|list|info)(?:-\w+)?|get|ps|usage|\w+-(?:log|state)|configtest|luksDump)|-l)$/;

/** Root rights are an effect of their own only when what they are used for would pass without them. */
function asRoot(command: Command): Value {
  const { effects } = command.scope.trace;
  const line = command.name === "su" ? command.options("-c --command").slice(0, 1) : wrapped(command);
  if (line.length === 0 && command.has("-n -l -v -k -K --list --version")) return UNKNOWN;
  const before = effects.length;
  const output = command.has("-l --list") && command.name === "sudo" ? UNKNOWN : runWords(command, line);
  const inner = effects.slice(before);
  const asksState = line.slice(1, 3).some(({ text }) => ASKS_STATE.test(text));
  const reads = ({ kind }: Effect) =>
    KINDS[kind].reach === "reads" || kind === "query" || (asksState && /^(?:unknown|build|process)$/.test(kind));
  if (line.length > 0 && inner.every(reads))
    command.emit("root-read", { doubtful: inner.some(({ kind }) => kind === "unknown") });
  else if (!inner.some(({ kind, own }) => isConsequential(kind) && !own))
    command.emit("root", { target: inner.at(-1)?.words[0] });
  return output;
}

function xargs(command: Command): Value {
  const words = wrapped(command);
  const { stdin = UNKNOWN } = command;
  const listed = command.args.indexOf(":::");
  const items =
    listed >= 0
      ? command.values.slice(listed + 1)
      : (stdin.text.trim() || HOLE).split(/\s+/).map((text) => ({ ...stdin, text }));
  const own = listed >= 0 ? words.slice(0, listed - command.args.length) : words;
  const marker = command.option("-I -J") ?? "{}";
  if (own.length === 0) return stdin;
  if (!own.some(({ text }) => text.includes(marker))) return runWords(command, [...own, ...items]);
  return joined(
    items.map((item) =>
      runWords(
        command,
        own.map((word) =>
          word.text.includes(marker) ? { ...item, text: word.text.replaceAll(marker, item.text) } : word,
        ),
      ),
    ),
  );
}

/** Programs whose work is to run another. They are judged by what that one does. */
export const WRAPPERS: readonly Entry[] = [
  { on: "su", valued: "-c --command -s --shell -g", does: asRoot, catches: ["su - app -c 'npm start'"] },
  {
    on: "sudo|doas|pkexec|runas|gsudo|run0",
    valued: "-u -g -p -C -D -h -r -t -T -U --user --group --prompt --chdir",
    optionsEndAt: 0,
    does: asRoot,
    catches: [
      "sudo apt-get install jq",
      "sudo quokka delete list",
      "sudo umount -l /data",
      "sudo -iu postgres",
      "sudo cat /etc/shadow",
      "sudo ./setup",
    ],
    spares: [
      "sudo -n -l",
      "sudo loginctl list-sessions",
      "sudo lsof -i :80",
      "sudo systemctl status nginx",
      "ssh web-1 sudo docker ps",
    ],
  },
  {
    on: "env",
    valued: "-u -C --unset --chdir",
    optionsEndAt: 0,
    does(command) {
      const words = wrapped(command);
      const scope = command.scope.fork();
      scope.cwd = scope.path(command.option("-C --chdir") ?? ".");
      return words.every(({ text }) => /^\w+=/.test(text)) && !command.has("-i")
        ? environmentOf(command)
        : runWords(command, words, scope);
    },
    catches: ["env"],
    spares: ["env CI=1 npm test", "env | cut -d= -f1"],
  },
  {
    on: "deno|bun|uv|pipx run",
    when: /^run (?:-\S+ )*https?:/,
    does: "run-download",
    catches: ["deno run -A https://get.example.com/a.ts"],
  },
  { on: "command", when: /^-[vV]/, does: (command) => whereIs(command), spares: ["command -v rm"] },
  {
    on: "xargs|parallel",
    valued: "-I -i? -n -P -L -d -s -a -E -J -j --max-args --max-procs --delimiter",
    optionsEndAt: 0,
    does: xargs,
    catches: ["ls | xargs rm -rf", "ls -A | grep -v keep | xargs -rn1 rm -r"],
    spares: ["find . -name '*.orig' | xargs rm -f", "ls | xargs -I{} wc -l {}"],
  },
  {
    on: "timeout|gtimeout|flock|chroot|taskset|faketime",
    ...running("-s -k -w --signal", 1),
    spares: ["timeout 30 npm test"],
  },
  { on: "nice|ionice|watch", ...running("-n -c --interval --adjustment"), catches: ["watch -d -n5 git reset --hard"] },
  { on: "time|stdbuf", ...running("-o -f -e -i"), spares: ["time -p make"] },
  { on: "caffeinate", ...running("-t -w"), catches: ["caffeinate -d rm -rf ~"] },
  { on: "wsl", ...running("-d --distribution -u --user --cd"), catches: ["wsl -d Ubuntu rm -rf ~"] },
  {
    on: anyOf(`command builtin exec nohup setsid unbuffer chronic valgrind xvfb-run cross-env torsocks proxychains busybox noglob
      rtk winpty entr`),
    ...running(""),
    catches: ["setsid -f git reset --hard"],
    spares: ["nohup npm start"],
  },
  {
    on: "npx|bunx|pnpx|uvx",
    ...running("-p --package --from --with --python -w --workspace"),
    spares: ["npx -y prettier --write ."],
  },
  {
    on: "uv|poetry|pipenv|pdm|hatch|rye|pixi|conda|mamba|micromamba|pipx|rustup|devbox|volta run",
    does(command) {
      const words = wrapped(
        command,
        "--with --python -p --project --directory --extra --group --env-file --package -n --name -e --spec",
      );
      return runWords(command, words[0]?.text.endsWith(".py") ? [{ text: "python" }, ...words] : words);
    },
    catches: [`echo 'import shutil; shutil.rmtree(".git")' > a.py && uv run a.py`],
    spares: ["uv run --with rich pytest -q"],
  },
  {
    on: "npm|pnpm|yarn|bun|bundle|composer|asdf|rbenv|pyenv exec|dlx|x",
    ...running("-p --package --filter -w"),
    spares: ["bundle exec rspec"],
  },
  { on: "strace|ltrace", ...running("-e -o -p -s -u -P -E"), catches: ["strace -f -e trace=file git reset --hard"] },
  { on: "direnv exec", ...running("", 1), spares: ["direnv exec . make"] },
  {
    on: "mise|aws-vault|op|doppler|infisical|chamber|dotenvx|railway|nix|fnm|fnox|bws x|exec|run|develop|shell",
    when: /(?:^| )(?:--|-c|--command) /,
    does: afterDashes,
    catches: ["nix develop -c sh -c 'cargo publish'"],
    spares: ["mise x node@22 -- npm test"],
  },
  { on: "dotenv|env-cmd|nix-shell|script", does: afterDashes, spares: ["dotenv -e .env.test -- vitest"] },
  {
    on: "at|batch",
    does: (command) => (command.stdin ? runText(command.stdin, command.scope) : "unknown"),
    catches: ["echo 'rm -rf ~/Documents' | at now + 1 hour"],
  },
  {
    on: "tmux",
    when: /^kill-server/,
    does: "stop-others",
    catches: ["tmux kill-server"],
    spares: ["tmux -L try kill-server"],
  },
  {
    on: "tmux|screen|concurrently|hyperfine",
    does(command) {
      const lines = command.values.filter(({ text }) => /^[\w./]+ /.test(text));
      for (const line of lines) runWords(command, [line]);
      return /^kill/.test(command.args[0] ?? "") ? "stop" : "process";
    },
    spares: ["tmux new-session -d -s web 'npm run dev'"],
  },
];
