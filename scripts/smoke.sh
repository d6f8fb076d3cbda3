#!/bin/sh
# Usage: smoke.sh TARBALL. Installs it outside the checkout, and uses it as a newcomer would.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/home" "$scratch/app"
cd "$scratch/app"
echo '{ "type": "module" }' >package.json
npm install --no-audit --no-fund --loglevel=error "$1"

# From here on nothing sees the developer's home or keys.
clean() { env -i HOME="$scratch/home" PATH="$PWD/node_modules/.bin:$PATH" "$@"; }
step() { echo "smoke: $1"; }

step "wicket-eval run"
clean wicket-eval run dev-services --rows rows.jsonl >/dev/null
test -s rows.jsonl

step "from a transcript to a verdict, with nothing kept in the package"
files=$(find node_modules/wicket-gate | sort)
cp node_modules/wicket-gate/examples/scripted-session.jsonl .
clean wicket-eval window declare trial scripted-session.jsonl --from 2026-01-04 --days 3 --profile none
clean wicket-eval window close trial 2>&1 | grep '^Next: wicket-eval label windows/trial.yaml'
clean wicket-eval label trial --csv
clean wicket-eval tune >/dev/null
clean wicket-eval release:check | grep 'Window trial (retrospective)'
test "$(find node_modules/wicket-gate | sort)" = "$files"
test ! -e node_modules/wicket-gate/out

step "the library and its types"
cp node_modules/wicket-gate/examples/agent.ts .
"$root/node_modules/.bin/tsc" --strict --module nodenext --typeRoots "$root/node_modules/@types" --types node agent.ts
clean node agent.js | grep '^deny'

step "wicket init and wicket doctor"
clean wicket init >/dev/null
clean wicket doctor

step "the installed hook, once the package is gone"
rm -r node_modules
clean node -e '
  const { command, args } = require(process.env.HOME + "/.claude/settings.json").hooks.PreToolUse[0].hooks[0];
  const input = JSON.stringify({ tool_name: "Bash", tool_input: { command: "git push --force origin main" }, cwd: process.cwd() });
  process.stdout.write(require("node:child_process").execFileSync(command, args, { input, env: {} }));
' | grep -E '"(ask|deny)".*push'

step "wicket uninstall, from the copy"
clean node "$scratch/home/.wicket/gate/wicket.cjs" uninstall >/dev/null
test "$(cat "$scratch/home/.claude/settings.json")" = "{}"
