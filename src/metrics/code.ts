import path from "node:path";
import { MAX_MIB, readText } from "../documents/read-text.ts";
import { refuse } from "../model/problems.ts";
import { instanceOf, remoteInstanceOf } from "../results/trace.ts";
import { isFile } from "../runtime/paths.ts";
import { WHOLE_TRACE } from "../workers/protocol.ts";
import { toScore, toSkip } from "./function-result.ts";
import { endedPaused, type Metric, type MetricContext } from "./metric.ts";
import { ownFields } from "./unused-fields.ts";

export const IF_ONLY_DUMPED = "If a function that dumps the trace looks for no calls in it, give its entry needs: []";

/** The keys whose lookup shows that a function wants each thing. A dot marks a key below the top level. */
export const KEYS_OF = {
  tool_calls: [".function_call", ".function_response", WHOLE_TRACE],
  state: ["final_state", ".state_delta"],
  end_state: ["end_state"],
  trace: ["agent_data", "agent_eval_data", "paused"],
};

/** Other tools' names for what the agent did. A function that falls back on a default for them sees nothing. */
const FOREIGN_CALLS = ["tool_calls", "toolCalls", "tools_called", "predicted_trajectory", "intermediate_steps"];
const FOREIGN_KEYS = [
  ...FOREIGN_CALLS,
  ...["output", "actual_output", "actualOutput", "reply", "final_response", "prediction", "messages", "agentData"],
];
/** How Google's SDK for JavaScript spells the keys of a part. */
const CAMEL_KEYS = [".functionCall", ".functionResponse"];
/** The Python worker notes this when a key is asked for as an attribute. */
const AS_ATTRIBUTE = "(as an attribute)";
/** The workers note this when a word is sought among a message's keys. */
const IN_MESSAGE = "(in a message)";
/** A dump in JavaScript shows as a lookup of `toJSON`. */
const REAL_KEYS = [...KEYS_OF.trace, "response", "end_state", ".parts", "toJSON"];
const FOREIGN_REFERENCES = ["expected", "expected_output", "expectedOutput", "expected_answer", "ground_truth"];
/** The workers note of these two whether anything in them was `found`, and whether anything was `missed`. */
const TEXT_PATHS = { response: '["parts"][0]["text"]', reference: '["response"]["parts"][0]["text"]' };
const READING = [
  ...[...FOREIGN_KEYS, ...REAL_KEYS, IN_MESSAGE, ...FOREIGN_REFERENCES, "reference"],
  ...[...CAMEL_KEYS, ...KEYS_OF.tool_calls, AS_ATTRIBUTE],
  ...[...Object.keys(TEXT_PATHS), "agent_data"].flatMap((name) => [`${name} found`, `${name} missed`]),
];

/** A function that sought the agent's work only where it is not would give any agent the same score. */
function throwIfMisread(sought: string[], isKnown: (key: string) => boolean): void {
  const fix = 'The reply is in response["parts"][0]["text"], and the tool calls are in agent_data';
  if (sought.includes(IN_MESSAGE) && !sought.includes(".parts"))
    throw new Error(`the function searched a message as if it were text. ${fix}`);
  if (sought.includes(AS_ATTRIBUTE) && !REAL_KEYS.some((key) => sought.includes(key)))
    throw new Error(`the function asked for a key as an attribute, and the instance is a dict. ${fix}`);
  const isMisspelt =
    CAMEL_KEYS.some((key) => sought.includes(key)) && !KEYS_OF.tool_calls.some((key) => sought.includes(key));
  if (isMisspelt || (sought.includes("agent_data missed") && !sought.includes("agent_data found")))
    throw new Error(
      "the function sought the agent's steps where they are not. A call is in agent_data.turns[].events[].content.parts[].function_call",
    );
  const foreign = FOREIGN_KEYS.find((key) => sought.includes(key) && !isKnown(key));
  // Reading the reply as well makes up for no call.
  const real = FOREIGN_CALLS.includes(foreign ?? "") ? [...KEYS_OF.trace, WHOLE_TRACE] : REAL_KEYS;
  if (foreign && !real.some((key) => sought.includes(key)))
    throw new Error(`the function read "${foreign}", which the instance does not have. ${fix}`);
  const misnamed = FOREIGN_REFERENCES.find((key) => sought.includes(key) && !isKnown(key));
  if (misnamed && isKnown("reference") && !sought.includes("reference"))
    throw new Error(`the function read "${misnamed}", which this case lacks. Read "reference", or list it under reads`);
  for (const [name, textPath] of Object.entries(TEXT_PATHS))
    if (sought.includes(`${name} missed`) && !sought.includes(`${name} found`))
      throw new Error(`the function sought the text of "${name}" where it is not. It is in ${name}${textPath}`);
}

/** Code that takes Gemini's credentials from the environment, and does nothing to put them there. */
const needsGoogleCredentials = (source: string): boolean =>
  /^[^#\n]*\bgenai\.Client\(\)/m.test(source) && !/environ|getenv|dotenv|^\s*(?:from|import) app\b/m.test(source);

export function codeMetric({ request, setup }: MetricContext): Metric {
  const { custom_function: inline, custom_function_file: relative, execution } = request.entry ?? {};
  const file = relative && path.resolve(setup.configFolder, relative);
  if (file && !isFile(file))
    refuse(
      `${request.name}: there is no custom_function_file ${file}. The path starts at the config file.`,
      request.place,
    );
  const source = file ? readText(file, MAX_MIB.dataset) : (inline ?? "");
  const evaluate = { key: request.name, entry: "evaluate", source, file, place: file ? { file } : request.place };
  const argumentFor = execution === "remote" ? remoteInstanceOf : instanceOf;
  return {
    // Git changes line ends on Windows.
    definition: source.replace(/\r\n/g, "\n"),
    code: evaluate,
    isFunction: true,
    readsTrace: true,
    needsGoogleCredentials: needsGoogleCredentials(source),
    async score(testCase, transcript, { code, limit, scale, tag }) {
      const { unseen = [], paused } = transcript;
      const strayPause = testCase.expectsPause ? undefined : paused;
      const watched = [
        ...unseen.flatMap((what) => (what === "tool_calls" || what === "state" ? KEYS_OF[what] : [])),
        ...(unseen.includes("some_calls") ? KEYS_OF.tool_calls : []),
        ...(transcript.endState === undefined && !("end_state" in testCase.fields) ? KEYS_OF.end_state : []),
        ...(strayPause ? KEYS_OF.trace : []),
        ...ownFields(testCase),
      ];
      const instance = argumentFor(testCase, transcript);
      const { result, looked_up: sought } = await code.call(
        evaluate,
        instance,
        [...new Set([...watched, ...READING])],
        tag,
      );
      const skip = toSkip(result);
      // A skip passes nothing, and is how a function says that an optional field is missing.
      if (!skip) throwIfMisread(sought, (key) => key in instance || Boolean(request.entry?.reads?.includes(key)));
      // An entry that says what it needs is believed.
      const looked_up = sought.filter((key) => watched.includes(key) && !(key === WHOLE_TRACE && request.entry?.needs));
      if (looked_up.includes(WHOLE_TRACE) && unseen.includes("some_calls"))
        throw new Error(
          `the function reads the whole trace, and the agent does not report tool calls in every reply. Return toolCalls in each. ${IF_ONLY_DUMPED}`,
        );
      if (strayPause && !KEYS_OF.trace.some((key) => looked_up.includes(key))) throw endedPaused(strayPause);
      const score = skip ?? toScore(result, limit, scale?.[1]);
      return looked_up.length > 0 ? { ...score, looked_up } : score;
    },
  };
}
