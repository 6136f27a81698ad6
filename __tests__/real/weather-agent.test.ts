import { expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { startGemini } from "../support/gemini.ts";
import { copyProject, linkNodeModules } from "../support/project.ts";
import { breakInstruction, expectBlocked, expectHealthy } from "../support/story.ts";
import { UV_ENV } from "./components.ts";

test("the example passes as shipped, with uv supplying google-genai, and its broken twin is blocked", async () => {
  await using gemini = await startGemini();
  const project = linkNodeModules(copyProject("examples/weather-agent"));

  expectHealthy(await spawnCommand(project, ["run"], { ...gemini.env, ...UV_ENV }));
  expect(gemini.callsBy("judge")[0].headers["user-agent"]).toMatch(/google-genai-sdk.*gl-python/);

  breakInstruction(project, "agent.ts");
  expectBlocked(await spawnCommand(project, ["run"], { ...gemini.env, ...UV_ENV }));
});
