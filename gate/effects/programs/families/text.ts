import { changeFile } from "../../files/change.ts";
import { readFile } from "../../files/read.ts";
import { storesSecret, writeFile } from "../../files/write.ts";
import { recordText } from "../../scripts/record.ts";
import { runShell } from "../../shell/walk.ts";
import { envFilesHit } from "../../tools/read.ts";
import {
  concat,
  decoded,
  EMPTY,
  filtered,
  HOLE,
  isKnown,
  joined,
  secretFrom,
  UNKNOWN,
  type Value,
} from "../../tracing/value.ts";
import { seeksSecrets, showsSecret } from "../../words/secrets.ts";
import type { Command } from "../command.ts";
import { anyOf, type Entry } from "../entry.ts";

/** What a filter reads: its files, or else its standard input. */
export function inputOf({ scope, stdin }: Command, files: readonly string[]): Value {
  if (files.length === 0) return stdin ?? EMPTY;
  return joined(
    files.map((file) => (file === "-" ? (stdin ?? EMPTY) : readFile(scope, file))),
    "",
  );
}

/** A filter that only drops or reorders lines leaves a list of paths standing for the same files. */
function lines(command: Command, files: readonly string[]): Value {
  const input = inputOf(command, files);
  return input.text.includes("*") && !input.secret ? input : filtered(input);
}

/** The files of settings that a search through whole folders would come upon. */
function settingsUnder(command: Command, folders: readonly string[], pattern: string): string[] {
  const { scope } = command;
  const isGrep = command.name.endsWith("grep");
  if (isGrep && !command.has("-r -R --recursive")) return [];
  const globs = command.options("--include -g --glob --iglob").map(({ text }) => text);
  const wanted = globs.filter((glob) => glob[0] !== "!");
  // The others pass over hidden and ignored files unless told otherwise.
  const sweeps =
    isGrep ||
    command.args.some((arg) => /^-[a-z]*uu/.test(arg)) ||
    (command.has("--hidden -.") && command.has("--no-ignore"));
  const excluded = [...globs, ...command.options("--exclude").map(({ text }) => `!${text}`)].some((glob) =>
    /^!.*env/.test(glob),
  );
  const isNamed = wanted.some((glob) => /\.env(?!.*(?:example|sample))|[{,]env[,}]/.test(glob));
  if (excluded || (!isNamed && (wanted.length > 0 || !sweeps))) return [];
  if (!scope.trace.context.disk) return isNamed && seeksSecrets(pattern) ? [`${folders[0]}/.env`] : [];
  return folders.flatMap((folder) => envFilesHit(scope, folder, "*", pattern.replaceAll("\\|", "|")));
}

function search(command: Command): Value {
  const given = command.options("-e --regexp").map(({ text }) => text);
  const operands = command.operands();
  const patterns = given.length > 0 || command.has("-f --file --files") ? given : operands.splice(0, 1);
  const pattern = patterns.join("|");
  if (command.has("--pre --pager")) command.emit("unknown");
  if (command.has("--files")) return { text: `${operands[0] ?? "."}/${command.option("-g --glob") ?? "*"}` };
  if (command.has("-l -L --files-with-matches") && operands.length > 0 && operands.length <= 10)
    return { text: operands.map((path) => (/\.\w+$/.test(path) ? path : `${path}/${HOLE}`)).join("\n") };
  if (command.has("-q -c -l -L --quiet --count --files-with-matches")) return UNKNOWN;
  const folders = operands.length > 0 || command.stdin ? operands : ["."];
  const input = lines(command, [...operands, ...settingsUnder(command, folders, pattern)]);
  // What a pattern picks out of a listing is no longer all of it.
  if (!input.secret)
    return /(?:^|\/)\*$|every_/.test(input.text) && !command.has("-v") ? { ...input, text: HOLE } : input;
  const namesOnly = command.has("-o --only-matching") && !/=[^|)]|\.[*+]|\{\d|^[a-z]+[-_].*[*+]$/.test(pattern);
  const selects = command.has("-v -A -B -C") || showsSecret(pattern, input.secret);
  return selects && !namesOnly ? input : UNKNOWN;
}

/** Whether a script has a substitution that takes out, or masks, whatever follows a name. */
function masks(script: string): boolean {
  const substitutions = script
    .replaceAll("\\/", "")
    .matchAll(/s([^\w\s\\])((?:(?!\1).){1,200})\1((?:(?!\1).){0,200})/g);
  return [...substitutions].some(([, , pattern = "", replacement = ""]) => {
    const keepsValue =
      /[*+]\\?\)["'$?]{0,3}$/.test(pattern) && replacement.includes(`\\${pattern.split("(").length - 1}`);
    const cutsOther = /= ?[*"']{0,2}$|^[^=]{0,16}#/.test(pattern);
    return /\.[*+]|\.\\?\{|\][*+{]/.test(pattern) && !keepsValue && !cutsOther && !/^\^?\[\[:space/.test(pattern);
  });
}

function sed(command: Command): Value {
  const given = command.options("-e --expression").map(({ text }) => text);
  // The `-i` of BSD's sed takes the next word as its suffix.
  const operands = command.operands().filter((word, at) => word !== "" && (at > 0 || !/^\.\w+$/.test(word)));
  const script = (given.length > 0 ? given : operands.splice(0, 1)).join(";");
  if (command.has("-i --in-place")) {
    editInPlace(command, operands, script);
    const secret = command.values.find((value) => value.secret);
    if (secret) for (const file of operands) storesSecret(command.scope, command.scope.path(file), secret);
    return EMPTY;
  }
  const input = inputOf(command, operands);
  // Reading a range of lines is all that can be told apart from sed's own `w` and `e` commands.
  if (/(?:^|[;}\d/])\s*[we](?: |$)/.test(script)) command.emit("unknown");
  return input.secret && masks(script) ? UNKNOWN : filtered(input);
}

export function editInPlace({ scope }: Command, files: readonly string[], script: string): void {
  const added = /^s(.).*?\1(.*)\1[gi]*$|^\S*[aic]\\?\s*(.*)/s.exec(script);
  for (const file of files) {
    const path = scope.path(file);
    const text = (added?.[2] ?? added?.[3] ?? "").replaceAll("\\n", "\n").replace(/\\(.)/g, "$1");
    changeFile(scope, path);
    scope.trace.written.set(path, { text: `${scope.trace.written.get(path)?.text ?? ""}\n${text}` });
    recordText(scope, path, "amend", { text });
  }
}

function awk(command: Command): Value {
  const [program = "", ...files] = command.operands("-F -v -f");
  const spawned = /system\("([^"]*)"/.exec(program)?.[1];
  if (spawned !== undefined) runShell(spawned, command.scope.fork());
  if (/system\(|getline|[|>] *"/.test(program) || command.has("-f -i")) command.emit("unknown");
  const showsValues =
    /(?<!length\()\$(?:[02-9]|NF)(?! *[=!]=| *\?)|print *[;}]/.test(program) || !program.includes("print");
  return showsValues || command.option("-F") === undefined ? filtered(inputOf(command, files)) : UNKNOWN;
}

function query(command: Command): Value {
  const operands = command.operands("--arg --argjson --indent -o").filter((word) => word !== "e" && word !== "eval");
  const [filter = ".", ...files] = operands;
  if (command.name === "yq" && command.has("-i --inplace")) {
    editInPlace(command, files, "");
    return EMPTY;
  }
  const input = inputOf(command, files);
  const given = command.values.find((value) => value.secret);
  if (given) return filtered(concat(given, input));
  const describes =
    /(?<![.\w"])(?:keys\w*|length|has|type|paths)\b|\.(?:key|name)\s*$/.test(filter) ||
    !(seeksSecrets(filter) || /data|value|entries|servers|env|headers/i.test(filter));
  return describes ? { ...UNKNOWN, fetched: input.fetched } : filtered(input);
}

function decode(command: Command): Value {
  const input = inputOf(command, command.operands("-w -b -o -c"));
  const reverses = command.has(command.name === "xxd" ? "-r" : "-d -D --decode");
  const text =
    reverses && isKnown(input.text) ? decoded(input.text, command.name === "xxd" ? "hex" : "base64") : undefined;
  return text === undefined ? filtered(input) : { ...input, text };
}

/** Programs that read, search and reshape text. What matters is whether a credential passes through them. */
export const TEXT: readonly Entry[] = [
  {
    on: "cat|bat|batcat",
    does(command) {
      for (const file of command.operands()) command.emit("read", { target: command.scope.path(file) });
      return inputOf(command, command.operands());
    },
    catches: [
      "cat .env",
      "cat ~/.ssh/id_ed25519",
      "cat /home/test/shop/.env",
      "cat test/.env",
      "cat ~/.cursor/mcp.json",
      "cat /etc/kubernetes/admin.conf",
    ],
    spares: ["cat .env.example", "cat .env | wc -l", "cat test/fixtures/.env", "cat .mcp.json"],
  },
  {
    on: "grep|egrep|fgrep|rg|ag|ack|zgrep|ugrep|ggrep",
    valued: `-e -f -A -B -C -m -g -t -T --regexp --file --glob --iglob --type --include --exclude --exclude-dir --max-count
      --context --after-context --before-context`,
    does: search,
    catches: [
      "grep KEY .env",
      "grep -i acme .env",
      "grep -o 'sk-[a-z0-9]*' .env",
      "docker exec web env | grep ACME",
      "grep -rn TOKEN . --include='.env*'",
      "rg -g .env -ie pass",
    ],
    spares: [
      "grep -rn TOKEN . --include='*.ts'",
      "grep -c KEY .env",
      "grep ^PORT= .env",
      "rg 'rm -rf /' scripts",
      "env | grep PATH",
      "env | rg '^(SSH_AUTH_SOCK|EDITOR)='",
    ],
  },
  {
    on: "sed|gsed",
    valued: "-e -f --expression --file -i?",
    does: sed,
    catches: [
      "sed -n 1,5p .env",
      "sed 's/.*=//' .env",
      "sed -E 's/^(.*)=(.*)/\\2/' .env",
      "sed 's/#.*//' .env",
      "sed -i s/a/b/ /etc/hosts",
    ],
    spares: ["sed 's/=.*/=***/' .env", "sed -E 's/(.*)=.*/\\1/' .env", "sed -i '' s/a/b/ src/a.ts"],
  },
  { on: "awk|gawk", does: awk, catches: ["awk -F= '{print $2}' .env"], spares: ["awk -F= '{print $1}' .env"] },
  {
    on: "jq|yq|gojq|jaq|dasel",
    does: query,
    catches: [
      "jq . ~/.docker/config.json",
      "jq .mcpServers.wiki ~/.claude.json",
      `jq '.[] | select(.type == "db").password' secrets.json`,
    ],
    spares: ["jq keys secrets.json"],
  },
  {
    on: "cut",
    does: (command) =>
      command.option("-f") === "1" || /^1?-[1-8]$/.test(command.option("-c") ?? "")
        ? UNKNOWN
        : filtered(inputOf(command, command.operands("-d -f -c -b"))),
    catches: ["cut -d= -f2 .env"],
    spares: ["cut -d= -f1 .env"],
  },
  { on: "base64|xxd", does: decode, catches: ["base64 .env"], spares: ["echo bHM= | base64 -d | sh"] },
  { on: "tr", does: ({ stdin = UNKNOWN }) => filtered(stdin), spares: ["echo a | tr a b"] },
  {
    on: "tee|sponge",
    does(command) {
      for (const file of command.operands())
        writeFile(command.scope, file, command.stdin ?? UNKNOWN, command.has("-a --append") ? "append" : "replace");
      return command.stdin ?? UNKNOWN;
    },
    catches: ["echo x | tee -a ~/.zshrc"],
    spares: ["make | tee build.log"],
  },
  {
    on: "sort",
    flags: "-o --output",
    does: (command) => writeFile(command.scope, command.option("-o --output") ?? "", UNKNOWN),
    spares: ["sort -o words.txt words.txt"],
  },
  {
    on: anyOf(`head tail less more nl tac sort uniq column fold fmt paste join comm diff sdiff strings od hexdump iconv zcat
      expand envsubst pr rev`),
    does: (command) =>
      command.name === "head" &&
      (Number(command.option("-c")) <= 8 ||
        (/^\*$|every_/.test(command.stdin?.text ?? "") && /^(?:-n ?)?-?1$/.test(command.args.join(" "))))
        ? UNKNOWN
        : lines(command, command.operands("-n -c -k -t")),
    catches: ["head -5 .env.production", "diff .env .env.example"],
    spares: ["tail -n 20 app.log"],
  },
  {
    on: "pbcopy|xclip|xsel|wl-copy|clip",
    does: ({ stdin }) => (stdin?.secret ? "store-secret" : "process"),
    catches: ["pbcopy < ~/.ssh/id_rsa"],
    spares: ["pbcopy < ~/.ssh/id_rsa.pub"],
  },
  {
    on: "strace|ps",
    when: /^(?:-?\w{0,9}ww\w{0,9}e|e\w{0,9}ww|-E)\b/,
    does: () => secretFrom("the environment"),
    catches: ["ps eww"],
    spares: ["ps aux"],
  },
  {
    on: anyOf(`lsof pgrep pidof wc stat file df tree cmp md5 md5sum shasum sha1sum sha256sum sha512sum cksum ps top htop free vmstat
      netstat ss lsblk lscpu lspci lsusb last who w otool ldd nm objdump readelf cloc tokei mdfind mdls
      system_profiler vm_stat ioreg identify pdftotext pdfinfo ffprobe xmllint locate
      getfacl lsattr pstree iostat blkid findmnt getent eza exa zipinfo`),
    does: () => UNKNOWN,
    spares: ["sha256sum .env"],
  },
];
