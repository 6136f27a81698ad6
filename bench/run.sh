#!/usr/bin/env bash
# Times us and our peers on the same stand-ins. The first argument names the table, and a second keeps only some rows.
set -euo pipefail
cd "$(dirname "$0")/.."
bash __tests__/real/install.sh >&2
source __tests__/real/environment.sh
node scripts/bundle.ts
loopback_only node "bench/$1.ts" "${@:2}"
