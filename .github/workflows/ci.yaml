name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      # Tests compare text, so Windows must not turn line endings into CRLF.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: npm ci
      - run: npm test

  real-components:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - name: Let the tests make their loopback-only network, which Ubuntu forbids by default
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run test:real

  source:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: bash scripts/check-python.sh
      - run: npm run bundle
      - name: Check that dist/ and schema/ are current
        run: |
          stale=$(git status --porcelain --untracked-files=all dist schema)
          if [ -n "$stale" ]; then
            echo "$stale"
            echo "::error::dist/ or schema/ is out of date. Run npm run bundle, and commit the result."
            exit 1
          fi

  # The committed bundle, with no node_modules, as users get it.
  example:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          working-directory: examples/rule-based
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: eval-results
          path: examples/rule-based/artifacts/grade_results
          if-no-files-found: ignore
          overwrite: true

      - name: Break the agent
        run: sed -i 's/30 days/14 days/' examples/rule-based/agent.ts
      - id: broken
        uses: ./
        continue-on-error: true
        with:
          working-directory: examples/rule-based
          name: Broken on purpose
          comment: false
          cache: false
      - name: Require the gate to have blocked it
        if: steps.broken.outcome != 'failure' || steps.broken.outputs.result != 'fail'
        run: exit 1

  # The one to require. GitHub counts a skipped job as passed, so it runs whatever became of the others.
  all-checks:
    needs: [test, real-components, source, example]
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - env:
          RESULTS: ${{ toJSON(needs.*.result) }}
        run: jq --exit-status 'all(. == "success")' <<<"$RESULTS"
