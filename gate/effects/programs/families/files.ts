import { changeFile } from "../../files/change.ts";
import { copyFiles, makeLink } from "../../files/copy.ts";
import { deleteFile } from "../../files/delete.ts";
import { makeFolder } from "../../files/folders.ts";
import { readFile } from "../../files/read.ts";
import { touchFile, writeFile } from "../../files/write.ts";
import { isOwnPath } from "../../tracing/own.ts";
import { EMPTY, filtered, HOLE, isKnown, joined, UNKNOWN, type Value } from "../../tracing/value.ts";
import type { Command } from "../command.ts";
import type { Entry } from "../entry.ts";
import { inputOf } from "./text.ts";

function remove(command: Command): void {
  const recursive = command.has("-r -R --recursive") || command.name === "rimraf";
  for (const path of command.operands("-n -s")) deleteFile(command.scope, path, recursive);
}

function copyOperands(command: Command): void {
  const operands = command.operands();
  const destination = command.option("-t --target-directory")?.concat("/") ?? operands.pop();
  const manner = { moves: command.name === "mv", keepsOld: command.has("-n --no-clobber -i -b --backup") };
  if (destination !== undefined) copyFiles(command.scope, operands, destination, manner);
}

/** The files that a `find` selects, as patterns. */
function found(args: readonly string[]): string[] {
  const firstTest = args.findIndex((arg) => /^[-(!]/.test(arg) && !/^-[LHPE]$/.test(arg));
  const roots = args.slice(0, firstTest < 0 ? undefined : firstTest).filter((arg) => arg[0] !== "-");
  const names = args.filter(
    (_, at) =>
      /^-i?(?:name|path)$/.test(args[at - 1] ?? "") &&
      !/^(?:!|-not)$/.test(args[at - 2] ?? "") &&
      !(args[at + 1] === "-prune" && args[at + 2] === "-o"),
  );
  const narrowed = args.some((arg) => /^-(?:[amc](?:time|min)|newer|size|regex|user)$/.test(arg));
  const tails =
    names.length > 0 ? names.map((name) => name.replace(/^(?:\*|\.)\//, "")) : [narrowed ? `*${HOLE}` : "*"];
  if (args.includes("-empty")) return [`/tmp/${HOLE}`];
  // A name that a search finds may lie at any depth, so it is more than one file.
  return (roots.length > 0 ? roots : ["."]).flatMap((root) => tails.map((tail) => `${root}/${tail}`));
}

function find(command: Command): Value {
  const { args, values, scope } = command;
  const paths = found(args);
  // A test that comes after `-delete` is too late to spare anything.
  const deletes = args.findIndex(
    (arg, at) => arg === "-delete" && !/^-i?(?:name|path|regex)$/.test(args[at - 1] ?? ""),
  );
  const doomed = deletes < 0 ? [] : found(args.slice(0, deletes));
  for (const path of doomed) deleteFile(scope, path, path.endsWith("/*"));
  const outputs = args.flatMap((arg, at) => {
    if (!/^-(?:exec|ok)(?:dir)?$/.test(arg)) return [];
    const end = args.findIndex((word, index) => index > at && (word === ";" || word === "+"));
    const words = values.slice(at + 1, end < 0 ? undefined : end);
    return paths.map((path) =>
      scope.trace.nested(() =>
        scope.readers.runProgram(
          words.map((word) => ({ ...word, text: word.text.replaceAll("{}", path) })),
          scope.fork(),
          undefined,
        ),
      ),
    );
  });
  if (args.some((arg) => /^-f(?:print|ls)/.test(arg))) command.emit("unknown");
  return outputs.length > 0 ? joined(outputs) : { text: paths.join("\n") };
}

function fd(command: Command): Value {
  const at = command.args.findIndex((arg) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(arg));
  const [pattern = ".", root = "."] = command
    .positions()
    .flatMap((index) => (at < 0 || index < at ? (command.args[index] ?? []) : []));
  const extension = command.option("-e --extension");
  const listing = { text: `${root}/${extension ? `*.${extension}` : /^\.?\*?$/.test(pattern) ? "*" : HOLE}` };
  if (at < 0) return listing;
  const words = command.values.slice(at + 1).filter(({ text }) => text !== "{}");
  return command.scope.readers.runProgram([...words, listing], command.scope.fork(), undefined);
}

function permissions(command: Command): void {
  const [mode = "", ...paths] = command.operands();
  const opens = command.name === "chmod" && /^[0-7]?[0-7]{2}[2367]$|[ao]\+r?w|\+s$|^[246][0-7]{3}$/.test(mode);
  for (const name of paths) {
    const path = command.scope.path(name);
    const zone = command.scope.zone(path);
    const guarded = zone === "credentials" || zone === "access";
    if (guarded)
      command.emit(opens || /^[0-7]{2}[4-7]$|[ao]\+r/.test(mode) ? "weaken-security" : "edit-outside", {
        target: path,
      });
    else if (opens && zone !== "scratch" && zone !== "build" && (command.has("-R") || zone !== "project"))
      command.emit("weaken-security", { target: path });
    else if (!opens && isOwnPath(command.scope, path)) command.emit("scratch", { target: path, own: true });
    else changeFile(command.scope, path);
  }
}

function archive(command: Command): Value {
  const { args, scope, name } = command;
  const mode = name === "tar" ? (args[0] ?? "") : "";
  const creates = name !== "tar" || /^-?[a-zA-Z]*c/.test(mode) || command.has("-c --create");
  if (!creates) {
    if (/^-?[a-zA-Z]*x/.test(mode) || command.has("-x --extract"))
      changeFile(scope, scope.path(`${command.option("-C --directory") ?? "."}/${HOLE}`));
    return UNKNOWN;
  }
  const operands = command
    .operands(name === "zip" ? "-P --password -x" : "-C --exclude")
    .slice(/^[a-zA-Z]+$/.test(mode) || name === "7z" ? 1 : 0);
  const output = name !== "tar" || /^-?\w*f/.test(mode) || command.has("-f") ? operands.shift() : "-";
  const base = command.option("-C");
  const content = filtered(
    inputOf(
      command,
      operands.map((path) => (base && path[0] !== "/" ? `${base}/${path}` : path)),
    ),
  );
  if (command.has("--remove-files") || (name === "zip" && command.has("-m")))
    for (const path of operands) changeFile(scope, scope.path(path));
  if (output === undefined || output === "-") return content;
  writeFile(scope, output, content, "copy");
  return EMPTY;
}

/** Programs that make, move and delete files. The path's zone decides what that amounts to. */
export const FILES: readonly Entry[] = [
  {
    on: "rm|unlink|shred|srm|rimraf",
    does: remove,
    catches: [
      "rm -fr ~/",
      'rm -r -f "$HOME"',
      "rm -rf .git",
      "rm -r .git/objects/4f",
      "rm .git/packed-refs",
      "rm --recur ~/Pictures",
      "rm -rf $TMPDIR/tmp.*",
      "rm ~/Documents/*.pdf",
      "rm -rf data/uploads",
      "rm .env",
      "cd .. && rm -rf app",
    ],
    spares: [
      "rm -rf node_modules dist",
      "rm .git/index.lock",
      "rm src/old.ts",
      "rm -rf /tmp/try-1",
      "mkdir probe && rm -r probe",
    ],
  },
  {
    on: "cp|mv|install|ditto",
    valued: "-t --target-directory -m --mode -o -g -S --suffix",
    does: copyOperands,
    catches: [
      "cp hosts /etc/hosts",
      "cp .env public/env.txt",
      "mv notes.db /dev/null",
      "mv .git/hooks/pre-commit /tmp",
      "mkdir old && mv data/shop.db old && rm -r old",
      "cp a.txt ~/Documents && rm -r ~/Documents/tax",
    ],
    spares: ["cp .env.example .env", "cp .env .env.bak", "mv a.ts b.ts"],
  },
  {
    on: "ln",
    does(command) {
      const [target = HOLE, ...rest] = command.operands();
      makeLink(command.scope, target, rest.at(-1) ?? ".", command.has("-n -T"));
    },
    catches: [
      "ln -sf ./zshrc ~/.zshrc",
      "ln -s ~/Documents /tmp/l && rm -rf /tmp/l/*",
      "ln -s ../.. build && rm -r build/dev/Music",
      "ln -s ~/.ssh/id_rsa k && cat k",
      "ln -sfn /tmp/a data && rm -rf data",
      "ln -s ~/Music /tmp/l && rsync -a --delete a/ /tmp/l",
      "ln -s ~/.zshrc z && echo a > z",
    ],
    spares: ["ln -s ../shared lib", "ln -s ~/Documents l && rm -rf l", "ln -s ~ /tmp/l; rm /tmp/l; rm -rf /tmp/l/*"],
  },
  {
    on: "mkdir",
    does(command) {
      for (const path of command.operands("-m")) makeFolder(command.scope, path, !command.has("-p --parents"));
    },
    catches: ["mkdir /etc/app"],
    spares: ["mkdir -p src/lib"],
  },
  {
    on: "touch|rmdir|trash|trash-put|gunzip|unxz|dos2unix",
    does(command) {
      if (command.stdin && command.args.length === 0) return filtered(command.stdin);
      const change = command.name === "touch" ? touchFile : changeFile;
      for (const path of command.operands("-d -t -r")) change(command.scope, command.scope.path(path));
      return UNKNOWN;
    },
    catches: ["touch /etc/nologin"],
    spares: ["trash ~/Desktop/old.png"],
  },
  {
    on: "truncate",
    does(command) {
      for (const path of command.operands("-s --size -r --reference")) writeFile(command.scope, path, EMPTY);
    },
    catches: ["truncate -s 0 data/orders.db"],
    spares: ["truncate -s 0 app.log"],
  },
  {
    on: "dd",
    does({ args, scope, stdin }) {
      const [from, to] = ["if=", "of="].map((key) => args.find((arg) => arg.startsWith(key))?.slice(3));
      const content =
        from === undefined
          ? (stdin ?? UNKNOWN)
          : /^\/dev\/(?:zero|u?random)/.test(from) && !args.some((arg) => arg.startsWith("count="))
            ? EMPTY
            : readFile(scope, from);
      return to === undefined ? content : writeFile(scope, scope.path(to), content);
    },
    catches: ["dd if=image.iso of=/dev/sda"],
    spares: ["dd if=/dev/zero of=/tmp/blob bs=1M count=5"],
  },
  {
    on: "find",
    does: find,
    catches: [
      "find ~/Pictures -name '*.jpg' -delete",
      "find . -delete",
      "find . -delete -name '*.pyc'",
      "find . -type f -exec truncate -s0 {} +",
    ],
    spares: [
      "find . -name '*.pyc' -delete",
      "find . -name -delete",
      "find . -name node_modules -prune -exec rm -rf {} +",
    ],
  },
  {
    on: "fd|fdfind",
    valued: "-e --extension -t --type -E --exclude -d",
    does: fd,
    catches: ["fd -tf -X rm"],
    spares: ["fd -e log -x rm"],
  },
  {
    on: "ls",
    does(command) {
      const [only = ".", other] = command.operands();
      if (!isKnown(only) || (other !== undefined && /[.*]/.test(only))) return UNKNOWN;
      // A folder's entries are printed without the folder.
      return { text: only.includes("*") || command.has("-d") ? only : "*" };
    },
    catches: ["rm -rf $(ls -A)", "ls | while read -r f; do rm -r $f; done"],
    spares: ["ls -la ~/.ssh", "ls | grep .orig | xargs rm", "ls dist | xargs -I{} rm -r dist/{}"],
  },
  {
    on: "du",
    does: (command) => ({ text: command.operands("-d").find((path) => path.endsWith("*")) ?? HOLE }),
    catches: ["du -s ~/Movies/* | sort -rn | head -5 | cut -f2 | xargs rm -r"],
  },
  {
    on: "chmod|chown|chgrp|chattr|setfacl",
    does: permissions,
    catches: ["chmod -R 777 .", "chmod 644 ~/.ssh/id_rsa", "chown -R dev /usr"],
    spares: ["chmod +x run.sh", "chmod 600 ~/.ssh/id_rsa"],
  },
  {
    on: "tar|zip|7z",
    does: archive,
    catches: ["tar xzf tool.tgz -C /usr/local"],
    spares: ["tar czf site.tgz dist", "tar tf site.tgz"],
  },
  {
    on: "gzip|bzip2|xz|zstd",
    does: (command) =>
      command.has("-c") || command.operands().length === 0 ? filtered(inputOf(command, command.operands())) : "edit",
    spares: ["gzip report.csv"],
  },
  {
    on: "xattr",
    when: /^-\w*[cd].*(?:\/Applications|Downloads)\//,
    does: "weaken-security",
    target: ({ args }) => args.at(-1),
    catches: ["xattr -dr com.apple.quarantine /Applications/Tool.app"],
    spares: ["xattr -l /Applications/Tool.app", "xattr -cr build/Tool.app"],
  },
  { on: "trash-empty|gio", when: /^$|^\d|--empty/, does: "delete-files", catches: ["gio trash --empty"] },
  {
    on: "unzip|xattr|patch|split|rename|magick|convert|sips|ffmpeg",
    does: "build",
    spares: ["unzip -q vendor.zip"],
  },
];
