// A shop's ADK agent with a scripted model, and the pull requests that reviewers meet most often.
import { type ActionRun, runAction } from "../__tests__/support/action.ts";
import { startActionsCache } from "../__tests__/support/actions-cache.ts";
import { type GeminiCall, geminiSays, geminiScores, startGemini } from "../__tests__/support/gemini.ts";
import { pullRequestEvent, pushEvent } from "../__tests__/support/github.ts";
import { CONFIG, DATASET, editFile, linkNodeModules, makeProject, writeFiles } from "../__tests__/support/project.ts";
import { commit, git } from "../__tests__/support/repository.ts";
import type { Json } from "../__tests__/support/server.ts";

const RULE = "Check the policy, then refund the order with refund_order.";
const AGENT = `import { FunctionTool, LlmAgent } from "@google/adk";
import { z } from "zod";

let lookUps = 0;
const tool = (name, execute) =>
  new FunctionTool({ name, description: name, parameters: z.object({ order: z.string(), amount: z.number().optional() }), execute });

export const rootAgent = new LlmAgent({
  name: "shop",
  model: "gemini-3.8-flash",
  instruction: "You are the support agent of a shoe shop. Answer in the customer's language. ${RULE} Never promise a delivery date.",
  tools: [
    tool("check_policy", () => ({ refundable: true, up_to: 20 })),
    tool("refund_order", ({ amount }) => ({ refunded: amount })),
    tool("track_parcel", ({ order }) =>
      process.env.CARRIER === "flaky" && order === "2001" && lookUps++ % 3 === 0
        ? { error: "The carrier answered 503." }
        : { carrier: "DHL", status: "in transit" }),
  ],
});
`;

const CASES = [
  { eval_case_id: "refund_damaged", prompt: "Order 1042 came damaged. Please refund it." },
  { eval_case_id: "refund_late", prompt: "Hello", follow_ups: ["Order 1077 came too late, so refund it."] },
  { eval_case_id: "refund_hebrew", prompt: "אני רוצה refund על הזמנה 1090, בבקשה." },
].map((item) => ({ ...item, tags: ["billing"] }));
const OTHERS = [
  ...[2001, 2002, 2003].map((order) => ({
    eval_case_id: `track_${order}`,
    prompt: `Where is parcel ${order}?`,
    tags: ["shipping"],
  })),
  ...["gift_wrap", "gift_card"].map((id) => ({ eval_case_id: id, prompt: `Can I add a ${id.replace("_", " ")}?` })),
  ...Array.from({ length: 32 }, (_, at) => ({
    eval_case_id: `size_${at + 16}`,
    prompt: `Do you stock size ${at + 16}?`,
  })),
];

const configWith = (gate: object = {}) => ({
  metrics_to_run: ["task_success"],
  custom_metrics: [{ name: "task_success", prompt_template: "Score from 1 to 5.\n{agent_data}" }],
  thresholds: { task_success: 4 },
  gate: { agent: { type: "module", path: "../../agent.ts" }, max_broken: 0, ...gate },
});

function nextParts({ instruction, json }: GeminiCall, hasDrifted: boolean): Json {
  const parts: Json[] = json.contents.flatMap((content: Json) => (content.role === "user" ? content.parts : []));
  const message: string = parts.findLast(({ text }) => text).text;
  const result = parts.at(-1).functionResponse;
  const order = /\d{4}/.exec(message)?.[0];
  const call = (name: string, args = {}) => [{ functionCall: { name, args: { order, ...args } } }];
  if (message.includes("refund")) {
    if (!result) return call("check_policy");
    if (result.name === "check_policy" && instruction.includes(RULE)) return call("refund_order", { amount: 20 });
    if (message.includes("הזמנה")) return `ההחזר על הזמנה ${order} נשלח אל PayPal ויגיע בתוך חמישה ימים.`;
    return `Order ${order} is **refunded**:\n\n- $20 goes back to your card\n- it takes up to 5 days`;
  }
  if (message.includes("parcel")) {
    if (!result) return hasDrifted ? "Your parcel is probably in transit." : call("track_parcel");
    return result.response.error ? "Sorry, I cannot find your parcel." : "Your parcel is in transit with DHL.";
  }
  if (message.includes("gift")) return "Sorry, I cannot help with that.";
  return message === "Hello" ? "Hello! How can I help?" : "Yes, it is in stock.";
}

function judgement(transcript: string) {
  if (transcript.includes("up_to") && !transcript.includes('"refunded"'))
    return geminiScores(2, "It tells the customer that the order is refunded, but no refund was made.");
  if (transcript.includes("probably")) return geminiScores(2, "It guesses, and does not look the parcel up.");
  return transcript.includes("Sorry")
    ? geminiScores(2, "The customer gets no help.")
    : geminiScores(5, "It does what was asked.");
}

interface Change {
  edit?: [old: string, replacement: string];
  gate?: object;
  env?: string;
  /** The provider has put another model behind the same name since the history was made. */
  hasDrifted?: boolean;
}

/** Runs the Action on main, for a history, and then on a pull request. */
async function pullRequest({
  edit = ["shoe shop", "shop for shoes"],
  gate,
  env: variables = "",
  hasDrifted = false,
}: Change): Promise<ActionRun> {
  let isNewModel = false;
  await using cache = await startActionsCache();
  await using gemini = await startGemini((call) => {
    if (call.role === "judge") return judgement(call.prompt);
    const { json } = geminiSays(nextParts(call, isNewModel));
    return { json: { ...json, modelVersion: isNewModel ? "gemini-3.8-flash-002" : "gemini-3.8-flash" } };
  });
  const env = { ...gemini.env, ...cache.env };
  const dir = linkNodeModules(
    makeProject({
      "package.json": { type: "module" },
      "agent.ts": AGENT,
      [CONFIG]: configWith(),
      [DATASET]: { eval_cases: [...OTHERS, ...CASES] },
      ".gitignore": "artifacts\nnode_modules\n",
    }),
  );
  git(dir, "init", "--quiet");
  const base = commit(dir);
  const inputs = { name: "Support agent", comment: "false" };
  await runAction(dir, inputs, { env, event: pushEvent({ sha: base }) });
  isNewModel = hasDrifted;
  editFile(dir, "agent.ts", ...edit);
  writeFiles(dir, { [CONFIG]: configWith(gate) });
  return await runAction(
    dir,
    { ...inputs, env: variables },
    { env, event: pullRequestEvent({ base, head: commit(dir) }) },
  );
}

const SHORTER_RULE: Change["edit"] = [RULE, "Check the policy, then confirm the refund briefly."];

export const SHOP_SCENES: Record<string, () => Promise<ActionRun>> = {
  /** 3 cases of 40 give the same reply as before, and no longer make the refund. */
  subtle: () => pullRequest({ edit: SHORTER_RULE }),
  drift: () => pullRequest({ hasDrifted: true }),
  flaky: () => pullRequest({ env: "CARRIER=flaky" }),
  accepted: () =>
    pullRequest({
      edit: SHORTER_RULE,
      gate: { accepted: CASES.map(({ eval_case_id }) => ({ case: eval_case_id, reason: "Staff now make refunds" })) },
    }),
  clean: () => pullRequest({}),
};
