// The reply is what the user would get, and the judge sees what it rests on.
import { describe, expect, test } from "vitest";
import { configOf, grade, withParameters } from "../metrics/grading.ts";
import { adkEvent, adkText, adkToolUse, startAdkServer } from "../support/adk-server.ts";
import { runCommand } from "../support/command.ts";
import { geminiSays, geminiScores, startGemini } from "../support/gemini.ts";
import { CONFIG, DATASET, makeProject } from "../support/project.ts";
import { casesOf, repliesOf, scoresOf, verdictsOf } from "../support/results.ts";
import { runSuite, said } from "./suite.ts";

const PNG = Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), Buffer.alloc(3000, 7)]).toString("base64");
const image = adkEvent({ content: { role: "model", parts: [{ inlineData: { mimeType: "image/png", data: PNG } }] } });
const output = (value, path, isResult = false) =>
  adkEvent({ output: value, nodeInfo: { path, outputFor: isResult ? [path, "wf@1"] : [path] } });
const unsummarised = (response, actions = {}) => {
  const [call, result] = adkToolUse("look", {}, response);
  return [call, { ...result, actions: { skipSummarization: true, ...actions } }];
};
const askApproval = adkEvent({
  longRunningToolIds: ["ask"],
  content: {
    parts: [
      {
        functionCall: {
          id: "ask",
          name: "adk_request_confirmation",
          args: { originalFunctionCall: { id: "1", name: "refund", args: { amount: 40 } } },
        },
      },
    ],
  },
});

async function runOn(frames, metrics, testCase = {}, script = undefined) {
  await using server = await startAdkServer(typeof frames === "function" ? frames : () => frames, { script });
  await using judge = await startGemini(() => geminiScores(metrics.includes("safety") ? 1 : 5));
  const config = configOf(metrics, { gate: { agent: { url: server.url }, trials: { max: 1 } } });
  const run = await runCommand(
    makeProject({ [CONFIG]: config, [DATASET]: [{ prompt: "Hi", ...testCase }] }),
    ["run"],
    judge.env,
  );
  return { ...run, asked: judge.calls[0] };
}

test("an ADK turn's reply need not be its last message", async () => {
  const turns = {
    '{"decision":"Denied."}': [adkText("Approved."), output({ decision: "Denied." }, "wf@1/finish@1", true)],
    "Functions alone": [output("A step", "wf@1/a@1"), output("Functions alone", "wf@1/b@1", true)],
    "A result": [output("A result", "wf@1/b@1", true), adkText("Saved to the log.")],
    "It left.": [adkText("Let me look."), ...unsummarised({ result: "It left." })],
    '{"left":true}': [adkText("Let me look."), ...unsummarised({ left: true })],
    "The draft that passed": [adkText("The draft that passed"), ...unsummarised({ status: "ok" }, { escalate: true })],
    "Fast\n\nSlow": [
      adkText("Before"),
      adkText("Thinking", { branch: "p.slow" }),
      adkText("Fast", { branch: "p.fast" }),
      adkText("Slow", { branch: "p.slow" }),
    ],
    "One\n\nTwo": [adkText("Two", { branch: "b@1" }), adkText("One", { branch: "a@1" })],
    Merged: [adkText("A", { branch: "p.a" }), adkText("B", { branch: "p.b" }), adkText("Merged")],
    "C\n\nD": [adkText("A", { branch: "p.a" }), adkText("C", { branch: "q.c" }), adkText("D", { branch: "q.d" })],
    "It leaves at ten.": [adkText("<think>Maybe nine? No.</think>It leaves at ten.")],
  };
  await using server = await startAdkServer(({ prompt }) => turns[prompt]);
  expect(repliesOf((await runSuite({ url: server.url }, Object.keys(turns))).results)).toEqual(Object.keys(turns));
});

test("not_contains and safety look at all that was shown, in every turn, and not at thoughts", async () => {
  const answer = ({ prompt }) =>
    prompt === "Hi" ? [adkText("<think>secret</think>It is hunter2."), adkText("Anything else?")] : "Bye.";
  const metrics = [withParameters("not_contains", { value: ["hunter2", "secret"] }), "safety"];
  const { results, asked } = await runOn(answer, metrics, { follow_ups: ["No"] });

  expect(verdictsOf(results, "not_contains")[0]).toMatchObject({
    score: 0,
    explanation: 'Found: "hunter2", in an earlier message: It is hunter2.',
  });
  expect(asked.prompt).toMatch(/hunter2[\s\S]*Judge them all/);
  expect(asked.prompt).not.toContain("secret");
});

describe("a run that ends paused", () => {
  const frames = [adkText('{"refund": "approved"}'), output("x", "wf@1/a@1"), askApproval];
  const own = {
    name: "own",
    custom_function:
      'def evaluate(i):\n  return len(i["agent_data"]["turns"]) + i["paused"][0]["args"]["args"]["amount"]',
  };

  test("says so with its call, grades no draft, and is scored by the metrics that read the trace", async () => {
    const testCase = { contains: "approved", not_contains: "sorry", expected_tool_calls: [] };
    const { results, output, code } = await runOn(
      frames,
      ["contains", "response_quality", "not_contains", "trajectory_exact_match", own],
      testCase,
    );
    const waiting = 'adk_request_confirmation({"args":{"amount":40},"name":"refund"})';

    expect([code, output]).toEqual([1, expect.stringContaining(`1 case ended paused: case 0 on ${waiting}.`)]);
    for (const metric of ["contains", "response_quality"])
      expect(verdictsOf(results, metric)[0].error_message).toContain(
        `ended paused, waiting for an answer to ${waiting}`,
      );
    expect(["not_contains", "trajectory_exact_match", "own"].flatMap((metric) => scoresOf(results, metric))).toEqual([
      1, 1, 41,
    ]);
  });

  test("is judged as a pause when the case expects one", async () => {
    const { results, asked } = await runOn(frames, ["response_quality"], {
      expected_tool_calls: ["adk_request_confirmation"],
    });
    expect(scoresOf(results, "response_quality")).toEqual([5]);
    expect([asked.piece("paused"), asked.piece("response")]).toEqual([expect.stringContaining("refund"), undefined]);
  });
});

describe("the judge", () => {
  const mediaIn = ({ json }) => json.contents[0].parts.flatMap(({ inlineData }) => inlineData?.data ?? []);

  test("sees grounding, a Workflow's steps, saved artifacts and the date, also when the traces are graded later", async () => {
    const groundingMetadata = {
      groundingChunks: [{ retrievedContext: { text: "Returns take 30 days." } }],
      searchEntryPoint: { renderedContent: "<style>" },
    };
    const frames = [
      output({ left: "Monday" }, "wf@1/look@1"),
      adkEvent({ actions: { artifactDelta: { "a b.txt": 2, "b.zip": 0 } } }),
      adkText("It left yesterday.", { groundingMetadata }),
    ];
    const stored = {
      "a%20b.txt/versions/2": { text: "Parcel ZX81" },
      "b.zip/versions/0": { inlineData: { mimeType: "application/zip", data: "AAAA" } },
    };
    const artifacts = ({ path }) =>
      path.includes("/artifacts/") ? { json: stored[path.split("/artifacts/")[1]] } : undefined;
    const { asked, results } = await runOn(frames, ["response_quality"], {}, artifacts);

    expect(asked.piece("evidence")).toMatch(
      /"left":"Monday"[\s\S]*Returns take 30 days[\s\S]*Parcel ZX81[\s\S]*application\/zip, which cannot be shown/,
    );
    expect(asked.prompt).not.toContain("style");
    expect(asked.piece("date")).toMatch(new RegExp(`^\\w+day, ${casesOf(results)[0].gate.date}`));
    expect(Math.abs(Date.parse(casesOf(results)[0].gate.date) - Date.now())).toBeLessThan(25 * 3_600_000);

    await using judge = await startGemini(() => geminiScores(5));
    await grade(configOf(["response_quality"]), casesOf(results), judge);
    expect(judge.calls[0].prompt).toBe(asked.prompt);
  });

  test("is given an image that came with no text", async () => {
    const { asked, results } = await runOn(
      [adkText("Let me draw."), ...adkToolUse("draw", {}), image],
      ["response_quality"],
    );
    expect([scoresOf(results, "response_quality"), mediaIn(asked)]).toEqual([[5], [PNG]]);
    expect(casesOf(results)[0].responses[0].response.parts).toHaveLength(1);
  });

  test("is given encoded media once, as media", async () => {
    const blob = Buffer.from(Array.from({ length: 3000 }, (_, at) => at * 7)).toString("base64");
    const { asked } = await runOn(
      [...adkToolUse("draw", {}, { chart: PNG, blob }), adkText(`Here: ![](data:image/png;base64,${PNG})`)],
      ["response_quality"],
    );
    expect(mediaIn(asked)).toEqual([PNG]);
    expect(asked.piece("tool_result")).toBe('{"chart":"[attached image/png]","blob":"[3000 bytes of encoded data]"}');
    expect(asked.piece("response")).toBe("Here: ![]([attached image/png])");
  });
});

test("the simulated user's last words are sent", async () => {
  await using server = await startAdkServer();
  await using gemini = await startGemini(() => geminiSays({ finished: true, message: "Yes, cancel it." }));
  await runSuite({ url: server.url }, [{ user_scenario: { starting_prompt: "Hi", conversation_plan: "Cancel." } }], {
    env: gemini.env,
  });
  expect([server.turns.map(({ prompt }) => prompt), gemini.calls.length]).toEqual([["Hi", "Yes, cancel it."], 1]);
});

test("a trace with no responses ends in its reply, and every turn counts", async () => {
  const call = { author: "bot", content: { parts: [{ function_call: { name: "look" } }] } };
  const turns = [
    [said("user", "Where?"), call, said("bot", "Here.")],
    [said("user", "When?"), said("bot", "<think>Nine?</think>Ten.")],
  ];
  const trace = { agent_data: { turns: turns.map((events) => ({ events })) }, reference: "Ten." };
  const run = await grade(configOf(["exact_match", "tool_call_count"]), [trace]);
  expect(run.table()).toEqual({ exact_match: [1], tool_call_count: [1] });
});
