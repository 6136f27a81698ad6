import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { spansIn } from "../../src/datasets/import/otlp.ts";
import { conversationsIn } from "../../src/datasets/import/span-conversations.ts";
import { runCommand } from "../support/command.ts";
import { casesRead, echoProject, said } from "../support/echo-project.ts";
import { DATASET } from "../support/project.ts";
import { exported, span } from "../support/spans.ts";

const genAi = (texts) => ({
  "gen_ai.operation.name": "chat",
  "gen_ai.input.messages": JSON.stringify(
    texts.map((content) => ({ role: "user", parts: [{ type: "text", content }] })),
  ),
});
const openInference = (texts) => ({
  "openinference.span.kind": "LLM",
  ...Object.fromEntries(
    texts.flatMap((text, at) => [
      [`llm.input_messages.${at}.message.role`, "user"],
      [`llm.input_messages.${at}.message.content`, text],
    ]),
  ),
});
const session = (...texts) => ({ events: texts.map((text) => ({ author: "user", content: said(text) })) });
const add = (project, ...flags) => runCommand(project, ["add", "--from", "in.json", ...flags]);

test("spans in any order and vocabulary give back what was said, without the sub-agents' prompts", () => {
  const talks = fc.array(fc.array(fc.constantFrom("yes", "no", "why?"), { maxLength: 12 }), {
    minLength: 1,
    maxLength: 4,
  });
  const sends = fc.constantFrom("history", "id", "both");
  const property = fc.property(
    talks,
    fc.constantFrom(genAi, openInference),
    sends,
    fc.gen(),
    (later, spell, mode, draw) => {
      const conversations = later.map((texts, at) => [`Hi ${at}`, ...texts]);
      const spans = conversations.flatMap((texts, at) =>
        texts.flatMap((text, turn) => {
          const [trace, time] = [`${at}-${turn}`, turn * 100 + at * 10];
          const heard = spell(mode === "id" ? [text] : texts.slice(0, turn + 1));
          return [
            span(trace, "a", "", time, {
              "gen_ai.operation.name": "invoke_agent",
              ...(mode !== "history" && { "session.id": `s${at}` }),
            }),
            span(trace, "b", "a", time + 1, heard),
            span(trace, "c", "a", time + 2, {}),
            span(trace, "d", "c", time + 3, { ...spell(["Look it up"]), "session.id": "inner" }),
            span(trace, "e", "a", time + 4, heard),
          ];
        }),
      );
      const shuffled = draw(fc.shuffledSubarray, spans, { minLength: spans.length });
      expect(conversationsIn(spansIn(exported(shuffled))).map(({ said }) => said)).toEqual(conversations);
    },
  );
  fc.assert(property, { seed: 1504, numRuns: 150 });
});

describe.concurrent("add --from", () => {
  test.for(["a.json", "a.jsonl", "a.yaml", "a.csv"])("writes each new conversation once to %s", async (name) => {
    const sessions = [session("Old"), session("Hi", "More"), session("Yo"), session("Yo"), session()];
    const project = echoProject({ [DATASET]: [{ id: "x", question: "Old" }], "in.json": sessions });
    const run = await add(project, "--dataset", name, "--tag", "live");
    expect(run.stdout).toContain("Found 5 conversations: 2 new, 2 already in the suite or repeated.");
    expect(run.stderr).toContain("Left out 1 conversation");
    expect((await add(project, "--dataset", name)).stdout).toContain("0 new");
    expect(await casesRead(project, "--dataset", name)).toEqual([
      { prompt: said("Hi"), follow_ups: ["More"], tags: ["live"] },
      { prompt: said("Yo"), tags: ["live"] },
    ]);
  });

  test("shows a dry run, in which a chain's own input beats the model's template", async () => {
    const chain = span("t", "a", "", 0, { "openinference.span.kind": "CHAIN", "input.value": '{"question":"Why?"}' });
    const model = span("t", "b", "a", 1, openInference(["Passages: ... Question: Why?"]));
    const project = echoProject({ "in.json": [model, chain].map((one) => JSON.stringify(exported([one]))).join("\n") });
    const run = await add(project, "--dataset", "a.yaml", "--dry-run");
    expect(run.stdout).toContain('Would add a case to a.yaml:2:\n  - prompt: "Why?"');
    expect(existsSync(join(project, "a.yaml"))).toBe(false);
  });

  test("uses a sheet's own name for the prompt", async () => {
    const project = echoProject({ "in.json": [session("Yo")], "a.csv": "Answer,Question\nb,a\n" });
    await add(project, "--dataset", "a.csv");
    expect(readFileSync(join(project, "a.csv"), "utf8")).toBe("Answer,Question\nb,a\n,Yo\n");
  });

  test.for([
    [{ data: [] }, "this is neither OTLP JSON"],
    [exported([span("t", "a", "", 0, { "http.method": "GET" })]), "there is no conversation in it"],
    [exported([span("t", "a", "", 0, openInference(["__REDACTED__"]))]), "no conversation can be played again"],
    [`${JSON.stringify(exported([]))}\n{"resourceSp`, "in.json:2: this is not valid JSON"],
  ])("refuses a file with nothing to add: %#", async ([content, message]) => {
    const run = await add(echoProject({ "in.json": content }), "--dataset", "a.yaml");
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});
