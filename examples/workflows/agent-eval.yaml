# Copy to .github/workflows/, then make the `eval` job a required check.
# The variables and secrets are those that agents-cli's scaffold defines.
name: Agent evaluation

# No `paths:` filter here: it would leave the required check pending for ever. Use the step's `paths` input.
on:
  pull_request:
  merge_group:
  push: # extends the history that pull requests are compared with
    branches: [main]
  schedule: # renews the recordings, which lapse after 7 days
    - cron: "17 4 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read
  id-token: write # Google authentication
  pull-requests: write # the comment

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  eval:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: astral-sh/setup-uv@v7

      # Forks and Dependabot cannot authenticate. They pass over this step, and the gate replays main's recordings.
      - uses: google-github-actions/auth@v3
        if: >-
          github.actor != 'dependabot[bot]' &&
          (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository)
        with:
          workload_identity_provider: projects/${{ vars.GCP_PROJECT_NUMBER }}/locations/global/workloadIdentityPools/${{ secrets.WIF_POOL_ID }}/providers/${{ secrets.WIF_PROVIDER_ID }}
          service_account: ${{ secrets.GCP_SERVICE_ACCOUNT }}

      - uses: OWNER/agent-eval-gate@v1
        with:
          fail-under: custom_response_quality=4
          max-drop: custom_response_quality=0
          max-broken: 0
          # With an API key, remove the step above and use `gemini-api-key` in place of `project`.
          project: ${{ vars.CICD_PROJECT_ID }}

      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: eval-results
          path: artifacts/grade_results
          if-no-files-found: ignore
          overwrite: true
