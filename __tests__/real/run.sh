#!/usr/bin/env bash
# Runs the suite of real components. Arguments go to vitest: `npm run test:real -- act`.
set -euo pipefail
cd "$(dirname "$0")/../.."
bash __tests__/real/install.sh
bash __tests__/real/install-managers.sh
source __tests__/real/environment.sh
loopback_only node node_modules/vitest/vitest.mjs run --project real "$@"
