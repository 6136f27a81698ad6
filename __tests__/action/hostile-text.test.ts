import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderMarkdown, tagsIn, textIn } from "../report/render.ts";
import { RUNTIME_TOKEN, runtimeTokenFor } from "../support/actions-cache.ts";
import { geminiScores } from "../support/gemini.ts";
import { GITHUB_TOKEN, pullRequestEvent, pushEvent } from "../support/github.ts";
import { CONFIG, writeFiles } from "../support/project.ts";
import { endOf, startSuite, TONE } from "./suite.ts";

const PULL = pullRequestEvent();
const COMMANDS =
  "x\n::error::forged\r  ::set-output name=result::pass\n\u001b[31m::stop-commands::z\na ##[error]forged";
const MARKUP =
  "| a | b |\n```\n</details></pre><!-- <img src=x> ![i](http://127.0.0.1/i.png) @someone #12 www.example.com";
const HOSTILE = `${COMMANDS}\n${MARKUP}`;
const OUR_TAGS = "h2 h3 p strong table thead tbody tr th td ul li sub br a pre details summary".split(" ");

/** The commands that a runner would obey: `::name` after white space, else `##[name]` anywhere in the line. */
const commandsIn = (log) =>
  log.split(/\r\n?|\n/).flatMap((line) => (/^\s*::([\w-]+)/.exec(line) ?? /(##\[\w+\])/.exec(line))?.[1] ?? []);

function expectInert(markdown) {
  const html = renderMarkdown(markdown.replace(/^<!-- agent-eval-gate .*/, ""));
  const tags = tagsIn(html);
  expect(tags.filter((tag) => !OUR_TAGS.includes(tag.replace("/", "")))).toEqual([]);
  for (const tag of ["details", "pre", "table"]) {
    expect(tags.filter((other) => other === `/${tag}`)).toHaveLength(tags.filter((other) => other === tag).length);
  }
  expect(html.match(/<a href="(?!https:\/\/github.com\/acme\/agent\/)/g)).toBeNull();
  // GitHub looks for mentions everywhere but in preformatted text.
  expect(textIn(html.replace(/<pre\b.*?<\/pre>/gs, ""))).not.toMatch(/@someone|#12/);
  return html;
}

test("replies, reasons, ids, names and a metric's prints stay text in the log, summary and comment", async () => {
  const print = `console.log(${JSON.stringify(HOSTILE)}); console.error(${JSON.stringify(HOSTILE)});`;
  const dataset = "cases, ##[error] @someone.json";
  await using suite = await startSuite({
    spawned: true,
    config: {
      metrics_to_run: ["tone", "a|b"],
      custom_metrics: [TONE, { name: "a|b", custom_function_file: "loud.mjs" }],
    },
    files: {
      "tests/eval/loud.mjs": `export function evaluate() { ${print} return 1; }`,
      [dataset]: { eval_cases: [{ eval_case_id: HOSTILE, prompt: HOSTILE }] },
    },
  });
  suite.answer = () => HOSTILE;
  suite.gemini.script = () => geminiScores(2, HOSTILE);
  const run = await suite.run({ dataset, name: MARKUP }, PULL);
  expect(endOf(run)).toEqual([1, "fail"]);
  expect(run.stdout).toMatch(/^\[.*forged/m);
  expect(commandsIn(run.output)).toEqual(["error", "error"]);
  expect(run.annotations[0].file).toBe(dataset);
  for (const markdown of [run.summary, suite.github.comments[0].body]) {
    const html = expectInert(markdown);
    expect(html).toContain("<td>a|b</td>");
    expect(textIn(html).replaceAll("\u200b", "")).toContain(`${MARKUP}\n`);
  }

  const passed = await suite.run({ dataset, "fail-under": "tone=1.5", baseline: run.resultsFile });
  expect(commandsIn(passed.output)).toEqual([]);
});

test("so do an agent's errors, its dying words, a bad config and a changed file's name", async () => {
  await using suite = await startSuite({ files: { "lib/a.py": "" } });
  suite.answer = () => ({ status: 400, body: HOSTILE });
  suite.github.files = [`lib/${COMMANDS}`];
  const errored = await suite.run({ paths: "lib" }, PULL);
  expect(errored.stdout).toContain("Evaluating, because lib/x");
  expect(commandsIn(errored.output)).toEqual(["error", "error", "error", "error"]);
  expectInert(errored.summary);

  const agent = { ...suite.agent.config, url: "http://127.0.0.1:9/chat", command: "node die.mjs" };
  writeFiles(suite.dir, {
    "die.mjs": `console.error(${JSON.stringify(HOSTILE)}); process.exitCode = 3;`,
    [CONFIG]: { metrics_to_run: ["latency_ms"], gate: { agent } },
  });
  const died = await suite.run();
  expect(commandsIn(died.output)).toEqual(["error"]);
  expect(textIn(expectInert(died.summary))).toContain(MARKUP);
  expect(died.summary).not.toContain("[31m");

  writeFiles(suite.dir, { [CONFIG]: { metrics_to_run: [HOSTILE], gate: { [HOSTILE]: 1 } } });
  const refused = await suite.run();
  expect(new Set(commandsIn(refused.output))).toEqual(new Set(["error"]));
  expect(refused.annotations.map(({ message }) => message)).not.toContain("forged");
  expectInert(refused.summary);
});

test("2,000 long failures fit the summary and the comment, which count what they leave out", async () => {
  const reply = `${"申し訳ございません。|@".repeat(100)}${HOSTILE}`;
  const eval_cases = Array.from({ length: 2000 }, (_, i) => ({
    prompt: `${HOSTILE} ${"質問".repeat(400)} ${i}`,
    responses: [{ response: { role: "model", parts: [{ text: `${HOSTILE}${reply}` }] } }],
  }));
  await using suite = await startSuite({
    config: { custom_metrics: [{ name: "tone", custom_function_file: "low.mjs" }] },
    files: {
      "tests/eval/low.mjs": `export const evaluate = () => ({ score: 2, explanation: ${JSON.stringify(reply)} });`,
      "traces.json": { eval_cases },
    },
  });
  const run = await suite.run({ traces: "traces.json" }, PULL);
  expect(endOf(run)).toEqual([1, "fail"]);
  const [{ body }] = suite.github.comments;
  expect(Buffer.byteLength(run.summary)).toBeLessThan(2 ** 20);
  expect(body.length).toBeLessThan(65_536);
  for (const markdown of [run.summary, body]) {
    expect(markdown).toMatch(/^(<!--.*\n)?## ❌ FAIL/);
    const leftOut = Number(/(\d+) more cases left out here; the full HTML report/.exec(markdown)[1]);
    expect(markdown.match(/^\*\*case \d+/gm).length + leftOut).toBe(2000);
  }
  expectInert(body);
  expect(JSON.stringify(run.outputs).length).toBeLessThan(2000);
  expect(run.annotations.length).toBeLessThanOrEqual(10);
  expect(commandsIn(run.output)).toHaveLength(run.annotations.length);
});

test("secrets that the agent and the judge echo reach no log, summary, comment, file or cache", async () => {
  const secrets = ["key_from*the-input", "header-secret-value", "env-secret-value", GITHUB_TOKEN, RUNTIME_TOKEN];
  await using suite = await startSuite({ withCache: true });
  // Each run has a token of its own for the cache.
  const runEchoing = (event) => {
    const echoed = secrets.join(" ").replace(RUNTIME_TOKEN, runtimeTokenFor(event));
    suite.replies.refund = `Go away, ${echoed}`;
    suite.gemini.script = (call) =>
      call.prompt.includes("Go away") ? geminiScores(1, `It leaks ${echoed}`) : suite.judge(call);
    return suite.run(inputs, event);
  };
  const inputs = {
    "gemini-api-key": secrets[0],
    headers: `Authorization: Bearer ${secrets[1]}`,
    env: `SHOP_TOKEN=${secrets[2]}`,
  };
  const [push, pull] = [await runEchoing(pushEvent()), await runEchoing(PULL)];
  expect(pull.summary).toContain("Go away, &#42;&#42;&#42;");
  expect(pull.summary).toContain("Baseline:");

  const cached = suite.cache.entries.map(({ archive }) => {
    writeFiles(suite.dir, { archive });
    return execFileSync("tar", ["-xOf", "archive"], { cwd: suite.dir, encoding: "utf8" });
  });
  expect(cached.filter((text) => text.includes("It is polite.")).length).toBeGreaterThanOrEqual(2);
  const everything = [
    ...[push, pull].map(({ output }) => output.replace(/^::add-mask::.*/m, "")),
    ...[push.summary, pull.summary, suite.github.comments[0].body].map((markdown) => textIn(renderMarkdown(markdown))),
    ...["results-file", "report-file", "junit-file"].map((name) => readFileSync(pull.outputs[name], "utf8")),
    ...cached,
  ].join("\n");
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
});
