#!/usr/bin/env bash
# Times us and our peers on the same stand-ins. An argument keeps only the workloads whose name contains it.
set -euo pipefail
cd "$(dirname "$0")/.."
bash __tests__/real/install.sh >&2
source __tests__/real/environment.sh
[ -d .cache/peer/node_modules/promptfoo ] || npm install --prefix .cache/peer --ignore-scripts promptfoo@0.126.0 >&2
node scripts/bundle.ts
loopback_only node bench/speed.ts "$@"
