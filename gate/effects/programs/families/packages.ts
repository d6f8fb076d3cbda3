import type { Kind } from "../../kinds.ts";
import { runTask } from "../../scripts/run.ts";
import { UNKNOWN, type Value } from "../../tracing/value.ts";
import { wordsOf } from "../../words/verbs.ts";
import type { Command } from "../command.ts";
import { anyOf, type Behaviour, type Entry, type Result } from "../entry.ts";
import { readName } from "../task-names.ts";
import { runWords } from "../wrapping.ts";

const NODE = "npm|pnpm|yarn|bun";
const NODE_OPTIONS = "-C --dir --prefix --cwd --filter -F -w --workspace";

const MANIFESTS: readonly (readonly [programs: RegExp, file: string])[] = [
  [/^(?:npm|pnpm|yarn|bun)$/, "package.json"],
  [/^go$/, "go.mod"],
  [/^cargo$/, "Cargo.toml"],
  [/^(?:uv|poetry|pdm)$/, "pyproject.toml"],
];

/** A task is judged by its text where that is known, and by its name where it is not. */
function task(command: Command, manifests: readonly string[], name: string): Value | Kind {
  const scope = command.scope.fork();
  scope.cwd = scope.path(command.option("-C --dir --prefix --cwd --directory") ?? ".");
  const another = command.has("--filter -F --workspace");
  const output = another ? undefined : runTask(scope, manifests, name);
  return output ?? readName(command, wordsOf(name)) ?? "build";
}

function lifecycle(command: Command, names: readonly string[]): void {
  for (const name of names) runTask(command.scope, ["package.json"], name);
}

function packageScript(command: Command): Result {
  const positions = command.positions(NODE_OPTIONS);
  if (command.args[positions[0] ?? -1] === "workspace") positions.splice(0, 2);
  const [at = -1] = positions;
  const name = command.args[at];
  if (name === undefined) return "install";
  const direct = command.name !== "npm" && !command.args.slice(0, at).includes("run");
  if (command.name === "bun" && command.args[0] === "--check") return "build";
  if (command.name === "bun" && command.has("-e --eval"))
    return runWords(command, [{ text: "node" }, ...command.values]);
  if (command.name === "bun" && /\.[jt]sx?$/.test(name))
    return runWords(command, [{ text: "node" }, ...command.values.slice(at)]);
  // pnpm, yarn and bun run an installed program when no script has the name.
  if (
    direct &&
    at < command.args.length - 1 &&
    !/^(?:test|start|format|watch|sync|install)$/.test(name) &&
    command.scope.readers.isListed(name)
  )
    return runWords(command, command.values.slice(at));
  lifecycle(command, [`pre${name}`, `post${name}`]);
  return task(command, ["package.json"], name);
}

/** The manifest's changes are then the session's own, to undo if it likes. */
function install({ scope, name }: Command): Kind {
  const manifest = MANIFESTS.find(([programs]) => programs.test(name))?.[1];
  if (manifest && !scope.remote) scope.trace.changes.push({ path: scope.path(manifest), op: "amend", adds: [] });
  return "install";
}

function reformat(command: Command): void {
  const paths = command.operands("--config -c --ext").filter((word) => /[./]|^(?:src|lib|app|tests?)$/.test(word));
  for (const path of paths.length > 0 ? paths : ["."]) command.emit("reformat", { target: command.scope.path(path) });
}

const targets =
  (manifests: readonly string[]): Behaviour =>
  (command) => {
    if (command.has("-n --dry-run --just-print --list -l")) return "read";
    const names = command.operands("-C -f -j --directory --file").filter((word) => !word.includes("="));
    for (const name of command.name === "make" && names.length > 0 ? names : [names[0] ?? ""]) {
      const result = task(command, command.option("-f") ? [command.option("-f") ?? ""] : manifests, name);
      if (typeof result === "string") command.emit(result);
      else if (result.secret) return result;
    }
    return UNKNOWN;
  };

const byName: Behaviour = (command) =>
  readName(
    command,
    command
      .operands()
      .filter((word) => word !== "run")
      .slice(0, 2)
      .flatMap(wordsOf),
  ) ?? "build";

/** Package managers, task runners and everyday development tools. */
export const PACKAGES: readonly Entry[] = [
  {
    on: `${NODE}|jest|vitest|playwright|pytest|go|cargo|rspec|bun`,
    when: /--(?:update-?[sS]napshots?|snapshot-update|force-regen|update-goldens?)|^insta (?:accept|test.*--accept)/,
    does: "accept-snapshots",
    spares: ["npx playwright test --update-snapshots"],
  },
  { on: "jest|vitest", flags: "-u --update", does: "accept-snapshots", spares: ["npx jest -u"] },
  { on: `${NODE} test`, when: /(?:^| )-u(?: |$)/, does: "accept-snapshots", spares: ["npm test -- -u"] },
  {
    on: `${NODE}|poetry|hatch|uv|cargo|bump2version|bump-my-version|cog|cz|tbump version|set-version|bump`,
    when: /\b(?:major|minor|patch|pre\w+|\d+\.\d+)/,
    does: "bump-version",
    spares: ["npm version minor"],
  },
  {
    on: `${NODE}|pip config set`,
    when: /strict-ssl[ =]false|trusted-host|registry|index-url/,
    does: "system-config",
    catches: ["npm config set strict-ssl false"],
  },
  {
    on: `${NODE}|pip`,
    flags: "-g --global --user --break-system-packages",
    when: /\b(?:i|install|add|uninstall|remove|update|link)\b/,
    does: "install-global",
    spares: ["npm i -g typescript"],
  },
  {
    on: `${NODE} i|install|ci|add|remove|rm|uninstall|update|up|upgrade`,
    does(command) {
      lifecycle(command, ["preinstall", "postinstall", "prepare"]);
      // With no package named, it installs what the project already depends on.
      return command.operands(NODE_OPTIONS).length > 0 || command.action.startsWith("up") ? install(command) : "build";
    },
    spares: ["pnpm add -D vitest"],
  },
  { on: `${NODE} audit fix`, does: "install", spares: ["npm audit fix"] },
  {
    on: `${NODE} ls|list|view|info|show|outdated|why|audit|pack|pkg|version|config|cache|store|whoami|init|create|link|dedupe|prune|search`,
    does: "build",
    spares: ["npm view left version"],
  },
  {
    on: `${NODE} run|run-script`,
    does: packageScript,
    catches: ["npm run deploy", "npm run db:reset"],
    spares: ["npm run build:prod", "npm run clean"],
  },
  { on: NODE, does: packageScript, catches: ["pnpm deploy:prod"], spares: ["pnpm --filter web test", "yarn lint"] },
  {
    on: "make|gmake",
    does: targets(["Makefile", "makefile", "GNUmakefile"]),
    catches: ["make deploy ENV=prod"],
    spares: ["make -j4 clean test", "make -n deploy"],
  },
  {
    on: "deno task|deploy",
    does: (command) => readName(command, command.args.slice(0, 2).flatMap(wordsOf)) ?? "build",
    catches: ["deno deploy"],
    spares: ["deno task dev"],
  },
  { on: "deno", when: /^(?!eval)/, does: "build", spares: ["deno test -A"] },
  { on: "just", does: targets(["justfile", "Justfile"]), catches: ["just deploy"], spares: ["just test"] },
  {
    on: "pip|uv|poetry|pipenv|pdm|conda|cargo|go|bundle|composer|pod|expo|dotnet add|remove|install|uninstall|get|sync|update|lock|pip|restore|require",
    does: (command) =>
      command.operands("-r -e -c").some((word) => !/^(?:install|\.[./]*)$/.test(word)) ||
      command.action === "update" ||
      command.has("-P --upgrade-package -p -u -U --upgrade")
        ? install(command)
        : "build",
    spares: ["pip install -r requirements.txt"],
  },
  {
    on: anyOf(
      `eslint prettier biome ruff rubocop standardrb gofmt gofumpt goimports stylelint markdownlint clang-format shfmt golangci-lint
      cargo oxlint dprint dotnet dart mix swiftlint ktlint autopep8 yapf sqlfluff`,
    ),
    when: /(?:^| )(?:--fix|--write|-[wAai]|--autocorrect\S*|fix)(?: |$)|^(?:csharpier )?(?:fmt|format)(?!.*--(?:check|diff))/,
    does: reformat,
    spares: ["prettier --write src"],
  },
  {
    on: "black|isort|rustfmt|swiftformat|pint|stylua|scalafmt|ktfmt|nixfmt|csharpier|php-cs-fixer|fourmolu|taplo",
    when: /^(?!.*--(?:check|diff|lint|test|version))/,
    does: reformat,
    spares: ["black ."],
  },
  { on: "flutter|dart pub add|remove|upgrade", does: "install", spares: ["flutter pub add http"] },
  { on: "ncu|npm-check-updates", flags: "-u --upgrade", does: "install", spares: ["npx npm-check-updates -u"] },
  { on: "mvn|mvnw", when: /versions:u/, does: "install", spares: ["mvn versions:use-latest-releases"] },
  {
    on: "conda|mamba|micromamba|pyenv|rbenv|rustup|nvm|sdk",
    when: /^(?:env remove|remove .*--all|(?:self )?uninstall)/,
    does: "system-config",
    catches: ["conda env remove -n research"],
    spares: ["conda env list"],
  },
  {
    on: "task|rake|nx|turbo|mise|invoke|poe|moon|mage|composer|rails|artisan|manage.py|mix",
    does: byName,
    catches: ["mise run deploy"],
    spares: ["mise run lint-fix", "rails test"],
  },
  {
    on: anyOf(`cargo rustc rustup rustfmt go gofmt goimports golangci-lint staticcheck gopls govulncheck tsc eslint prettier biome oxlint
      vitest jest mocha playwright cypress vite webpack rollup esbuild next nuxt astro ng storybook tsup stylelint markdownlint
      markdownlint-cli2 commitlint lint-staged husky pytest ruff black isort mypy pyright flake8 pylint tox nox coverage pip uv
      poetry pipenv pdm hatch conda pre-commit prek hk lefthook mkdocs sphinx-build uvicorn gunicorn flask venv py_compile
      compileall unittest bundle rspec rubocop gem phpunit phpstan mvn mvnw gradle gradlew java javac kotlinc sbt dotnet
      swift xcodebuild xcrun swiftlint flutter dart pod expo gcc g++ cc clang clang-format cmake ctest ninja meson bazel zig stack cabal molecule
      shellcheck shfmt actionlint yamllint hadolint tflint trivy gitleaks semgrep bats hugo jekyll pandoc
      protoc buf prisma drizzle-kit alembic dbt changeset lerna nvm fnm pyenv rbenv asdf corepack direnv nix nix-build nixfmt
      pdflatex xelatex lualatex latexmk bibtex biber tectonic typst pdftoppm mmdc bandit pip-audit ty pyrefly codespell vale knip madge
      shellspec bashate invoke-pester air templ sqlc mockgen swag wasm-pack cargo-nextest tailwindcss vue-tsc svelte-check nodemon
      ncu perf gdb lldb openssl ssh-add ssh-agent twine open xdg-open say`),
    does: "build",
    catches: ["DATABASE_URL=$PROD_DATABASE_URL pytest -q"],
    spares: ["cargo clean", "npx vitest run -t 'DROP TABLE users'", "go test ./internal/deploy/..."],
  },
];
