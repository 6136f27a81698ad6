name: Agent Eval Gate
description: Run an AI agent over a dataset, judge its replies, and fail the check when quality is under the bar.
branding:
  icon: check-square
  color: green

inputs:
  working-directory:
    description: Where the project is. Relative paths in other inputs start here.
    default: .
  config:
    description: The eval config. By default tests/eval/eval_config.yaml, else eval/eval_config.yaml.
  dataset:
    description: Files, folders or globs of cases, one a line. By default gate.datasets, else the only file in datasets/.
  case:
    description: Runs only these cases, by id or glob, one a line. The run is then partial, and never becomes history.
  tag:
    description: Runs only the cases with one of these tags, one a line or comma-separated.
  metrics:
    description: Metric names, one a line or comma-separated. Replaces metrics_to_run.
  fail-under:
    description: METRIC=SCORE, one a line or comma-separated. Beats the config's thresholds.
  max-drop:
    description: METRIC=POINTS, one a line or comma-separated. How far a mean may fall from the base's. Beats the config's max_drop.
  max-broken:
    description: How many cases the change may break. Beats gate.max_broken. Unset, they are named and do not block.
  report-only:
    description: When true, a missed or absent bar does not fail the step. Errors still do.
    default: "false"
  project:
    description: A Google Cloud project. Selects Vertex for the judge and the agent.
  location:
    description: The Vertex region. By default GOOGLE_CLOUD_LOCATION, else global.
  gemini-api-key:
    description: Selects the Gemini API for the judge and the agent.
  env:
    description: KEY=VALUE lines for the agent and the metrics.
  url:
    description: An agent that is already running. By default the project's own server is started.
  app-name:
    description: The ADK app to run. By default the manifest's.
  headers:
    description: '"Name: value" lines to send to the agent.'
  traces:
    description: Files, folders or globs of traces to grade instead of running the agent, one a line.
  concurrency:
    description: The most cases at the agent at once. By default it adapts.
  qps:
    description: The most judge calls a second. By default it adapts.
  max-trials:
    description: The most attempts at a case; 1 turns repeats off. By default gate.trials.max, else as many as it takes.
  output:
    description: The folder for results. By default artifacts/grade_results in the project root.
  name:
    description: Tells suites apart in comments and caches. By default made from the job and the inputs.
  github-token:
    description: For the pull request comment, the list of changed files and fetching the base commit.
    default: ${{ github.token }}
  comment:
    description: Whether to keep one comment on the pull request up to date.
    default: "true"
  cache:
    description: Whether to keep judge verdicts, the history, recordings, earlier attempts and learned limits in the Actions cache.
    default: "true"
  replay:
    description: Whether model calls that the change leaves as they are get the answers that the default branch was given.
    default: "true"
  baseline:
    description: A results file to compare with. By default the base branch's history.
  against:
    description: The git revision that is the base, or none to never run it. By default the base commit.
  baseline-url:
    description: The base agent, already running. For agents that are deployed.
  paths:
    description: Globs, one a line. The result is skipped unless the change touches them, the agent or its evaluation.
  on-missing-secrets:
    description: For runs from forks and Dependabot that lack credentials, fail or skip.
    default: fail
  shard:
    description: Runs one part of the cases, such as 2/4, and does not gate.
  merge:
    description: Files, folders or globs of all shards' results, one a line. Gates on the whole.

outputs:
  result:
    description: pass, fail, error, not-gated or skipped.
  metrics:
    description: JSON by metric name, with mean_score, stdev_score, pass_rate, threshold, passed, interval and trials.
  broken:
    description: A JSON list of the ids of the cases that the change broke, accepted ones too.
  weakened:
    description: true when the change loosens a bar or a case, deletes a case or accepts a loss, and otherwise false.
  results-file:
    description: The path of the results JSON.
  report-file:
    description: The path of the HTML report.
  junit-file:
    description: The path of the JUnit XML.

runs:
  using: node24
  main: dist/action.js
