#!/usr/bin/env bash
# Installs the real components into .cache/real, and fills uv's cache so that the tests can work offline.
# Needs Linux, Python 3.11 or later, and micromamba. It does nothing if it has run today on the same inputs.
set -euo pipefail
cd "$(dirname "$0")/../.."
source __tests__/real/environment.sh
here="$PWD/__tests__/real"
mkdir -p "$REAL_CACHE"
cd "$REAL_CACHE"

if ! command -v ip >/dev/null; then
  apt-get update -qq
  apt-get install -y -qq iproute2
fi

# The date is an input because the tests follow the newest agents-cli.
inputs=$({ date +%F; python3 --version; cat "$here"/{install.sh,*/package-lock.json,*/requirements.txt,*/pyproject.toml}; } | sha256sum)
if [ -d ../peer/node_modules ] && [ "$(cat installed 2>/dev/null)" = "$inputs" ]; then
  echo "The real components are current"
  exit
fi

echo "Installing act and actionlint"
[ -x actions/bin/act ] && [ -x actions/bin/actionlint ] ||
  micromamba create --yes --quiet --prefix "$PWD/actions" --channel conda-forge act actionlint

echo "Installing ADK's TypeScript server, and the TypeScript frameworks"
for packages in adk-devtools frameworks; do
  cmp -s "$here/$packages/package-lock.json" "$packages/installed" && continue
  mkdir -p "$packages"
  cp "$here/$packages"/package{,-lock}.json "$packages/"
  # The only install script that matters compiles sqlite3, which in-memory sessions never load.
  (cd "$packages" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error && cp package-lock.json installed)
done

echo "Installing promptfoo"
[ -x ../peer/node_modules/.bin/promptfoo ] ||
  npm install --prefix ../peer --ignore-scripts --no-audit --no-fund --loglevel=error promptfoo@0.126.0

echo "Installing uv, the newest agents-cli, and the reference implementations"
[ -x uv/bin/uv ] || python3 -m pip install --quiet --disable-pip-version-check --root-user-action=ignore --upgrade --target uv uv
[ -x python/bin/python ] || uv venv --quiet --clear --python python3 python
uv pip install --quiet --python python/bin/python --upgrade-package google-agents-cli \
  google-agents-cli sacrebleu rouge-score scipy

echo "Installing the Python frameworks, and LiteLLM's proxy"
[ -x frameworks/.venv/bin/python ] || uv venv --quiet --clear --python python3 frameworks/.venv
uv pip install --quiet --python frameworks/.venv/bin/python -r "$here/frameworks/requirements.txt"
[ -x litellm/bin/python ] || uv venv --quiet --clear --python python3 litellm
uv pip install --quiet --python litellm/bin/python 'litellm[proxy]'

echo "Filling uv's cache with what the tests' projects need"
rm -rf warm
mkdir warm
cp -r "$here/shop-python" warm/
(cd warm && CI=true HOME="$PWD" loopback_only ../python/bin/agents-cli create story --adk --yes --skip-checks >create.log 2>&1) ||
  { cat warm/create.log; exit 1; }
uv sync --quiet --project warm/story
uv sync --quiet --project warm/shop-python
uv run --quiet --no-project --with google-genai python -c ''
rm -rf warm
echo "$inputs" >installed
