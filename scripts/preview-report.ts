// Shows what people see: runs the built Action against the tests' stand-ins, and saves each job summary and HTML
// report, with screenshots, in artifacts/preview. Usage: npm run bundle && npx node scripts/preview-report.ts [SCENE...]
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../__tests__/report/chromium.ts";
import { renderMarkdown } from "../__tests__/report/render.ts";
import { type ActionRun, runAction } from "../__tests__/support/action.ts";
import { geminiError, geminiScores, startGemini } from "../__tests__/support/gemini.ts";
import {
  CONFIG,
  copyProject,
  DATASET,
  type Files,
  linkNodeModules,
  REPO_ROOT,
  tempDir,
} from "../__tests__/support/project.ts";
import { startUntidy } from "../__tests__/support/untidy.ts";
import { SHOP_SCENES } from "./preview-shop.ts";

const OUTPUT = join(REPO_ROOT, "artifacts/preview");
const VIEWS = {
  light: { colorScheme: "light", viewport: { width: 940, height: 200 } },
  dark: { colorScheme: "dark", viewport: { width: 940, height: 200 } },
  narrow: { colorScheme: "light", viewport: { width: 390, height: 200 } },
} as const;
const TOP_OF_PAGE = { x: 0, y: 0, width: 940, height: 1800 };
const SUMMARY_STYLE = `:root { color-scheme: light dark } body { margin: 20px 24px; font: 14px/1.5 system-ui, sans-serif }
h2 { margin-top: 0; border-bottom: 1px solid #8885 } ul { padding-left: 2em } pre { padding: 1em; overflow: auto; background: #8882 }
table { display: block; overflow: auto; border-collapse: collapse } th, td { padding: 6px 13px; border: 1px solid #8885 }
blockquote { margin: 1em 0; padding: 0 1em; border-left: 4px solid #9a6700 }`;

/** The example's Python judge as a template, so that a preview needs nothing but Node. */
const JUDGE = {
  name: "custom_response_quality",
  prompt_template: "Score from 1 to 5.\nQuestion: {prompt}\nReply: {response}",
};
const config = (rest: object): Files => ({
  [CONFIG]: {
    metrics_to_run: [JUDGE.name],
    custom_metrics: [JUDGE],
    gate: { agent: { type: "module", path: "../../agent.ts" } },
    ...rest,
  },
});
const GATED = config({ thresholds: { [JUDGE.name]: 4 } });

process.env.TEST_SCRATCH = tempDir();
await using gemini = await startGemini();
const project = (files: Files): string => linkNodeModules(copyProject("examples/weather-agent", files));
const run = (dir: string, inputs = {}) => runAction(dir, inputs, { env: gemini.env });

const SCENES: Record<string, () => Promise<ActionRun>> = {
  ...SHOP_SCENES,
  "not-gated": () => run(project(config({ metrics_to_run: [JUDGE.name, "latency_ms"] }))),
  "bad-config": () => run(project(config({ thresholds: { [JUDGE.name]: "four" }, gate: { trails: { max: 3 } } }))),
  errors() {
    gemini.script = ({ role, prompt }) =>
      role === "agent" && !prompt.includes("Lisbon")
        ? geminiError(400, "The request has an unknown field.")
        : undefined;
    return run(project(GATED), { metrics: `${JUDGE.name},latency_ms` });
  },
  /** A third of the agent's calls crash, and every case gets through in the end. */
  async crashes() {
    await using services = await startUntidy({
      seed: 1,
      ms: 5,
      faults: { agent: 0.3 },
      refused: 0.05,
      tellsUsage: true,
    });
    const eval_cases = Array.from({ length: 30 }, (_, at) => ({ prompt: `Question ${at}` }));
    const files = config({ thresholds: { [JUDGE.name]: 4 }, gate: { agent: services.agent.config, retries: 9 } });
    return await runAction(project({ ...files, [DATASET]: { eval_cases } }), {}, { env: services.env });
  },
  stopped() {
    gemini.script = ({ role }) =>
      role === "judge" ? geminiError(400, "API key not valid. API_KEY_INVALID") : undefined;
    return run(project(GATED));
  },
  async weakened() {
    const { resultsFile = "" } = await run(project(GATED));
    const eval_cases = [{ eval_case_id: "greeting", prompt: "Hi there! What are you good at?" }];
    return run(project({ ...GATED, [DATASET]: { eval_cases } }), {
      baseline: resultsFile,
      "fail-under": `${JUDGE.name}=3`,
    });
  },
  /** Several turns, and a judge that changes its mind about them. */
  unsteady() {
    let asked = 0;
    gemini.script = ({ role, prompt }) =>
      role === "judge" && prompt.includes("Ada") && asked++ % 3 !== 1
        ? geminiScores(1, "It forgot the name.")
        : undefined;
    const follow_ups = ["How is the weather in Oslo?", "What is my name?"];
    const eval_cases = [{ prompt: "Hello" }, { eval_case_id: "memory", prompt: "My name is Ada.", follow_ups }];
    return run(project({ ...GATED, [DATASET]: { eval_cases } }));
  },
};

mkdirSync(OUTPUT, { recursive: true });
await using browser = await launchChromium();
for (const scene of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES)) {
  gemini.script = undefined;
  const { summary, outputs, output } = await SCENES[scene]();
  const file = (ending: string): string => join(OUTPUT, `${scene}-${ending}`);
  writeFileSync(file("log.txt"), output);
  writeFileSync(file("summary.md"), summary);
  writeFileSync(
    file("summary.html"),
    `<!doctype html><meta charset="utf-8"><style>${SUMMARY_STYLE}</style>${renderMarkdown(summary)}`,
  );
  if (outputs["report-file"]) copyFileSync(outputs["report-file"], file("report.html"));
  if (outputs["junit-file"]) copyFileSync(outputs["junit-file"], file("junit.xml"));
  for (const [view, settings] of Object.entries(VIEWS)) {
    await using page = await browser.newPage(settings);
    for (const kind of outputs["report-file"] ? ["summary", "report"] : ["summary"]) {
      await page.goto(pathToFileURL(file(`${kind}.html`)).href);
      await page.screenshot({ path: file(`${kind}-${view}.png`), fullPage: true, clip: TOP_OF_PAGE });
    }
  }
  console.log(`${outputs.result}: ${file("*")}`);
}
rmSync(process.env.TEST_SCRATCH, { recursive: true });
