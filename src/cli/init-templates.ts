// The text of the config and the dataset that `init` writes.
import type { JudgeSettings } from "../config/judge-settings.ts";
import type { FoundAgent } from "./find-agent.ts";

const HTTP_AGENT = `  agent:
    type: http
    url: http://127.0.0.1:8080/chat
    # command: npm start
    body: { input: "{prompt}" }
    response: output
`;

function section(name: string, settings: object): string {
  const lines = Object.entries(settings).map(
    ([key, value]) => `    ${key}: ${/^[a-z][a-z\d-]*$/.test(String(value)) ? value : JSON.stringify(value)}\n`,
  );
  return lines.length > 0 ? `  ${name}:\n${lines.join("")}` : "";
}

const MAX_DROP = `  rules:
    response_quality: { max_drop: 0 } # nor make the whole worse
`;

const MAX_DROP_LATER = `  # Once the default branch has had a run, this keeps a change from making the whole worse:
  # rules: { response_quality: { max_drop: 0 } }
`;

/** `max_drop` fails a run that has nothing to compare with, so it is set only where the base can be played. */
export function configTemplate(
  agent: FoundAgent | undefined,
  datasets: string,
  judge: JudgeSettings,
  canPlayBase: boolean,
): string {
  return `metrics_to_run:
  - response_quality # a model scores each reply from 1 to 5

thresholds:
  response_quality: 4

gate:
  max_broken: 0 # no change may break a case that passed
${canPlayBase ? MAX_DROP : MAX_DROP_LATER}  datasets: [${JSON.stringify(datasets)}] # every file in the folder
${section("judge", judge)}${agent ? section("agent", agent.settings ?? {}) : HTTP_AGENT}`;
}

export const DATASET_TEMPLATE = `{
  "eval_cases": [
    {
      "eval_case_id": "greeting",
      "prompt": { "role": "user", "parts": [{ "text": "Hi! What can you do for me?" }] }
    }
  ]
}
`;
