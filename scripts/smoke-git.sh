#!/bin/sh
# Installs the working tree from a git URL, with npm install -g and with npx, under a scratch HOME and prefix.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
npm_config_registry=$(npm config get registry)
export npm_config_registry HOME="$scratch/home" npm_config_cache="$scratch/cache" npm_config_prefix="$scratch/prefix"
export npm_config_loglevel=error npm_config_audit=false npm_config_update_notifier=false
mkdir "$HOME"
cd "$scratch"

git init -q repo
git -C repo --work-tree="$root" add -A
git -C repo -c user.name=smoke -c user.email=smoke@example.com commit -qm "Copy the working tree"
url="git+file://$scratch/repo"
clean() { env -i HOME="$HOME" PATH="$scratch/prefix/bin:$PATH" "$@"; }

echo "smoke: npx $url"
npx -y "$url" check 'git push --force origin main' | grep -i deny

echo "smoke: npm install -g $url"
npm install -g "$url"
# Nothing may still lie in npm's clone.
rm -r cache
clean wicket check 'git push --force origin main' | grep -i deny
clean wicket-eval replay prefix/lib/node_modules/wicket-gate/examples/scripted-session.jsonl --rows rows.jsonl >/dev/null
test -s rows.jsonl
