# Publishing the release v1.2.3 moves the tag v1 to it, which is what workflows that use @v1 then run.
name: Release

on:
  release:
    types: [released] # not pre-releases

permissions:
  contents: read

concurrency: release

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  # Apart from the job that can write, because it runs the dependencies' code.
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$TAG" = "v$(jq --raw-output .version package.json)"
      - run: npm ci
      - run: npm run bundle
      - name: Check that dist/ and schema/ are current
        run: test -z "$(git status --porcelain --untracked-files=all dist schema)"

  move-major-tag:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Move the major tag, unless this is a fix to an older minor version
        run: |
          major=${TAG%%.*}
          newest=$(git tag --list "$major.*" | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | sort --version-sort | tail -n 1)
          if [ "$TAG" = "$newest" ]; then
            git push --force origin "$GITHUB_SHA:refs/tags/$major"
          fi
