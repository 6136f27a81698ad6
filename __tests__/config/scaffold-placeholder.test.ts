import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { startGemini } from "../support/gemini.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";

test.each([
  ["your-gcp-project-id", "RESULT: PASS"],
  ["shop-dev", "Vertex is selected"],
])("a key in the shell, beside a .env that selects Vertex in %s: %s", async (googleProject, expected) => {
  await using gemini = await startGemini();
  const project = makeProject({
    ".env": `GOOGLE_GENAI_USE_ENTERPRISE=true\nGOOGLE_CLOUD_PROJECT=${googleProject}\n`,
    "agent.ts": "export default () => 'I can track your orders.';",
    [CONFIG]: { metrics_to_run: ["response_quality"], gate: { agent: { path: "agent.ts" } } },
    [DATASET]: [{ prompt: "Hi" }],
  });
  const env = { ...gemini.env, GOOGLE_APPLICATION_CREDENTIALS: "absent.json" };
  expect((await runCommand(project, ["run", "--fail-under", "response_quality=4"], env)).output).toContain(expected);
});
