#!/usr/bin/env bash
# Installs the package managers that the base is tested with into .cache/real, unless they are there.
set -euo pipefail
cd "$(dirname "$0")/../.."
source __tests__/real/environment.sh
mkdir -p "$REAL_CACHE/managers"
cd "$REAL_CACHE/managers"
[ -f installed ] && exit

echo "Installing Poetry, Pipenv, and Corepack with pnpm"
for tool in poetry pipenv; do
  UV_TOOL_DIR="$PWD/tools" UV_TOOL_BIN_DIR="$PWD/bin" uv tool install --quiet --python python3 "$tool"
done
npm install --prefix . --no-audit --no-fund --loglevel=error corepack
# Its own `pnpm` stays off the path, as on GitHub's runners.
ln -sf ../node_modules/.bin/corepack bin/corepack
COREPACK_HOME="$PWD/corepack" bin/corepack install --global pnpm@latest
# pnpm fetches its binary when it is first run.
COREPACK_HOME="$PWD/corepack" bin/corepack pnpm --version >/dev/null
touch installed
