import { z } from "zod";
import { closedObject } from "../documents/closed-object.ts";
import { fieldsWithRole, IGNORE } from "../model/case-fields.ts";
import { stubsSchema } from "../model/stubs.ts";

const FIELD_TARGETS = [IGNORE, ...fieldsWithRole("id", "input", "expectation", "label", "note")];

export const MAX_TRIALS = 100;

export const isHttpUrl = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

/** Each key may be left out, or have nothing after it, as when its lines are commented out. */
function optionalKeys<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  const entries = Object.entries(shape).map(([key, schema]) => [key, schema.nullish()]);
  // The reader takes out the nulls first, so only the JSON Schema needs to know of them.
  return Object.fromEntries(entries) as { [Key in keyof Shape]: z.ZodOptional<Shape[Key]> };
}

const name = z.string().trim().min(1);
const url = z
  .string()
  .refine(isHttpUrl, "must start with http:// or https://")
  .meta({ pattern: "^[Hh][Tt][Tt][Pp][Ss]?://." });
const freeForm = z.record(z.string(), z.unknown());
const seconds = z.number().positive().max(86_400);
const trials = z.int().min(1).max(MAX_TRIALS);
const bar = z.number({ error: "must be a number, such as 4 or 0.8" });
const names = z.union([z.array(name), name], { error: "must be a list of text" });

const agentSchema = closedObject({
  type: z
    .enum(["adk", "module", "http", "a2a"])
    .optional()
    .describe("How to talk to the agent. Default: module with a path, http with a protocol, else adk."),
  protocol: z
    .enum(["openai-chat", "openai-responses", "vercel-ui", "ag-ui"])
    .optional()
    .describe("http: builds the request and reads the reply."),
  url: url.optional().describe("Where the agent answers. The url input beats it."),
  command: name.optional().describe("A shell command that starts the agent, run in the project root."),
  path: name
    .optional()
    .describe("module: the Python, TypeScript or JavaScript file, and after a colon the name in it."),
  app_name: name.optional().describe("adk: the app to run."),
  body: z.unknown().optional().describe("http: the request, with {prompt}, {messages}, {session_id} and {state}."),
  response: name
    .optional()
    .describe("Where the reply is: its path for a plain http agent, and else state.KEY, tool.NAME or messages."),
  tool_calls: name.optional().describe("http: the path of the list of tool calls."),
  context: name
    .optional()
    .describe("Where the retrieved passages are: a path in an http reply, a tool's name, or state.KEY."),
  auth: z.enum(["google", "none"]).optional().describe("Send a Google token to any HTTPS host, or to none."),
  timeout_s: seconds.optional().describe("The deadline for one turn. Default: 120."),
  start_timeout_s: seconds.optional().describe("The deadline for the agent to start. Default: 300."),
});

const hooksSchema = closedObject({
  path: name,
  parallel: z.boolean().optional().describe("Whether attempts may overlap. Default: false."),
  timeout_s: seconds.optional().describe("The deadline for one call of a hook. Default: 120."),
});

const judgeSchema = closedObject({
  provider: z.enum(["gemini", "openai", "anthropic"]).optional(),
  model: name.optional(),
  base_url: z
    .string()
    .refine((text) => isHttpUrl(text) || text.includes("${"), "must start with http:// or https://")
    .meta({ pattern: "^[Hh][Tt][Tt][Pp][Ss]?://.|\\$\\{" })
    .optional(),
  headers: z
    .record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[ -~]*$/, "must be one line of plain ASCII"))
    .optional()
    .describe("Sent with each request. Take a key from a variable, and do not write it here."),
  location: name.optional().describe("gemini on Vertex: the judge's own location, such as global."),
  api_key_env: name.optional().describe("The name of the variable that holds the key."),
  generation_config: freeForm.optional().describe("Settings for each request, such as temperature."),
  timeout_s: seconds.optional().describe("The deadline for one judge call. Default: 120."),
});

export const rulesSchema = closedObject({
  scale: z
    .tuple([bar, bar], { error: "must be the lowest and the highest score, such as [1, 5]" })
    .refine(([low, high]) => low < high, "must go from low to high, such as [1, 5]")
    .optional()
    .describe("A score outside this range is an error."),
  min_case: bar.optional().describe("No case may average under this."),
  min_pass_rate: bar.min(0).max(1, "must be a share from 0 to 1, such as 0.9").optional(),
  max_mean: bar.optional().describe("The highest mean allowed, where lower is better."),
  max_drop: bar.min(0).optional().describe("How far the mean may worsen from the baseline."),
  max_increase: z
    .string({ error: "must be a percentage, such as 25%" })
    .regex(/^\d+(?:\.\d+)? ?%$/, "must be a percentage, such as 25%")
    .transform((text) => Number.parseFloat(text) / 100)
    .optional()
    .describe("How far a measurement's mean may rise from the base's, such as 25%."),
});

const { scale: _scale, max_drop: _drop, max_increase: _increase, ...rulesOfTags } = rulesSchema.shape;
const tagBarsSchema = closedObject({ threshold: bar.optional(), ...rulesOfTags });

const acceptedSchema = closedObject({
  case: z
    .union([name, z.number()])
    .optional()
    .describe("The id of a case that may break, or its prompt if it has no id."),
  metric: name.optional().describe("A metric whose mean may worsen."),
  drop: bar.positive().optional().describe("How far it may."),
  reason: z
    .string({ error: "is missing. Say why the loss is intended" })
    .trim()
    .min(1, "is empty. Say why the loss is intended"),
}).refine(
  (entry) => (entry.case === undefined ? entry.metric && entry.drop : !entry.metric && !entry.drop),
  "must have either a case, or a metric and its drop",
);

export const gateSchema = closedObject(
  optionalKeys({
    datasets: names.describe("Files or globs, relative to this file."),
    fields: z
      .record(z.string(), z.enum(FIELD_TARGETS, { error: `must be one of ${FIELD_TARGETS.join(", ")}` }))
      .describe("What the datasets' own fields mean: one of ours, or ignore."),
    agent: agentSchema,
    hooks: z
      .union([name, hooksSchema], { error: "must be a file, or {path, parallel, timeout_s}" })
      .describe("A Python or TypeScript file with before_side, before_attempt and after_attempt."),
    tools: stubsSchema().describe(
      "Stubs for every case. With any, a tool that is neither stubbed nor live does not run.",
    ),
    tap: z.boolean().describe("False leaves the network of the agent and the metrics alone, and so turns replay off."),
    judge: judgeSchema,
    python: name.describe("The interpreter for Python metrics and module agents."),
    metric_timeout_s: seconds.describe("The deadline for one call to a custom function. Default: 120."),
    retry_s: seconds.describe("How long to retry a target that stays overloaded. Default: 60."),
    retries: z.int().min(0).max(10).describe("Further tries of a case whose agent crashed. Default: 2."),
    max_error_rate: bar
      .min(0)
      .max(1, "must be a share from 0 to 1, such as 0.05")
      .describe(
        "The share of first tries that may crash, time out or meet a bad gateway, unless the base has as many. Default: 0.05.",
      ),
    budget: closedObject({
      calls: z.int().positive().optional(),
      tokens: z.int().positive().optional(),
      usd: bar.positive().optional(),
    }).describe("The most that a run may spend on the agent, the base and the judge together."),
    trials: closedObject({ min: trials.optional(), max: trials.optional() }),
    simulated_user: closedObject({
      model: name.optional(),
      max_turns: z.int().min(1).max(100).optional(),
      instructions: name.optional(),
    }),
    rules: z.record(z.string(), rulesSchema),
    tags: z
      .record(z.string(), z.record(z.string(), tagBarsSchema))
      .describe("Bars for the cases with a tag, by tag and metric."),
    max_broken: z
      .int({ error: "must be a whole number, such as 0" })
      .min(0)
      .describe("How many cases a change may break. Unset, they are named and do not block."),
    accepted: z.array(acceptedSchema).describe("Intended losses. An entry counts only in the change that adds it."),
    trust_base: z
      .boolean()
      .describe("Whether a base that fails a case excuses the change with no witness. Default: false."),
    base_setup: name.describe("A shell command that prepares the base commit's checkout, such as a build."),
  }),
);

export const customMetricSchema = z.looseObject({
  name,
  ...optionalKeys({
    custom_function: z.string(),
    custom_function_file: name,
    execution: z.enum(["local", "remote"]),
    prompt_template: z.string(),
    judge_model: name,
    judge_model_sampling_count: z.int().min(1).max(32),
    judge_model_system_instruction: z.string(),
    judge_model_generation_config: freeForm,
    result_parsing_function: z.string(),
    metric_spec_parameters: freeForm,
    reads: z.array(name).describe("The fields of a case that it checks."),
    needs: z
      .array(z.enum(["tool_calls", "state", "end_state"]))
      .describe("What the agent must show for its score to count."),
  }),
});

export const configSchema = z.looseObject(
  optionalKeys({
    metrics_to_run: names,
    custom_metrics: z.array(customMetricSchema),
    thresholds: z.record(z.string(), bar, { error: "must map metric names to numbers" }),
    criteria: z
      .record(
        z.string(),
        z.union([bar, z.looseObject({ threshold: bar })], { error: "must be a number, or have a threshold" }),
      )
      .describe("ADK's criteria: each case must reach them."),
    user_simulator_config: freeForm,
    gate: gateSchema,
  }),
);

export type GateConfig = z.infer<typeof gateSchema>;
export type CustomMetric = z.infer<typeof customMetricSchema>;
