#!/usr/bin/env bash
# Lints all Python, and checks the types of the source. The tools go into .cache.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=.cache/python-checks
[ -x "$tools/bin/mypy" ] || { python3 -m venv "$tools" && "$tools/bin/pip" install --quiet --disable-pip-version-check mypy==2.5.0 ruff==0.17.8; }
"$tools/bin/ruff" check
"$tools/bin/ruff" format --check src
"$tools/bin/mypy" --cache-dir .cache/mypy --ignore-missing-imports --disallow-untyped-defs src/workers/python
