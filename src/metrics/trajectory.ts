import { z } from "zod";
import { closedObject } from "../documents/closed-object.ts";
import type { Case } from "../model/case.ts";
import { covers } from "../model/covers.ts";
import { describeCalls, isAdkPause, type ToolCall, toolCallsIn } from "../model/events.ts";
import { type Transcript, toolCallsOf } from "../model/transcript.ts";
import { averageOf, type BuiltIn, type Metric, oneOf, parametersOf, UNIT_SCALE } from "./metric.ts";

type Matches = (expected: ToolCall, actual: ToolCall) => boolean;
type Compare = (expected: ToolCall[], actual: ToolCall[], matches: Matches) => number;

const ARGUMENT_TESTS = {
  exact: (expected: unknown, actual: unknown): boolean => covers(expected, actual) && covers(actual, expected),
  partial: covers,
  ignore: (): boolean => true,
};

/** The most pairs that can be made. A loose expectation gives way when it has taken the call that a strict one needs. */
export function countMatched(expected: ToolCall[], actual: ToolCall[], matches: Matches): number {
  const takenBy = new Map<number, ToolCall>();
  // Calls whose holders could not move stay that way until a pair is made.
  const tried = new Set<number>();
  const canBeFreed = (at: number): boolean => tried.add(at) && place(takenBy.get(at) as ToolCall);
  const place = (wanted: ToolCall): boolean => {
    let at = actual.findIndex((call, index) => !takenBy.has(index) && matches(wanted, call));
    if (at < 0) at = actual.findIndex((call, index) => !tried.has(index) && matches(wanted, call) && canBeFreed(index));
    if (at >= 0) takenBy.set(at, wanted);
    return at >= 0;
  };
  for (const wanted of expected) if (place(wanted)) tried.clear();
  return takenBy.size;
}

const exact: Compare = (expected, actual, matches) =>
  Number(expected.length === actual.length && expected.every((wanted, at) => matches(wanted, actual[at] as ToolCall)));

const inOrder: Compare = (expected, actual, matches) => {
  let found = 0;
  for (const call of actual) if (found < expected.length && matches(expected[found] as ToolCall, call)) found++;
  return Number(found === expected.length);
};

const anyOrder: Compare = (expected, actual, matches) =>
  Number(countMatched(expected, actual, matches) === expected.length);
const precision: Compare = (expected, actual, matches) =>
  actual.length === 0 ? Number(expected.length === 0) : countMatched(expected, actual, matches) / actual.length;
const recall: Compare = (expected, actual, matches) =>
  expected.length === 0 ? 1 : countMatched(expected, actual, matches) / expected.length;

const MATCH_TYPES = { exact, in_order: inOrder, any_order: anyOrder };
const MATCH_TYPE_NAMES = ["exact", "in_order", "any_order"] as const;

const argumentShape = {
  args: z.enum(["exact", "partial", "ignore"]).default("exact"),
  ignore_args: z.boolean().default(false),
};
const matchType = z.preprocess(
  (value) => (typeof value === "number" ? (MATCH_TYPE_NAMES[value] ?? value) : String(value ?? "exact").toLowerCase()),
  z.enum(MATCH_TYPE_NAMES),
);
const argumentSchema = closedObject(argumentShape);
const matchSchema = closedObject({ ...argumentShape, match_type: matchType.default("exact") });
const toolNameSchema = closedObject({ tool_name: z.string().min(1).optional() });

const showCalls = (calls: ToolCall[]): string => describeCalls(calls, 2000);

/** The calls match in name, and have at least the expected arguments. */
export const isCallLike: Matches = (wanted, call) => wanted.name === call.name && covers(wanted.args ?? {}, call.args);

/** Why the expected calls were not made. By default that is in order, with others allowed between. An empty list allows none. */
export function whyNotCalled(
  expected: ToolCall[],
  made: ToolCall[],
  findsCalls: Metric["findsCalls"] = (wanted, actual) => inOrder(wanted, actual, isCallLike) === 1,
): string | undefined {
  const actual = withoutPauses(made, expected);
  const isMet = expected.length === 0 ? actual.length === 0 : findsCalls(expected, actual);
  return isMet ? undefined : `Expected: ${showCalls(expected)}\nActual: ${showCalls(actual)}`;
}

/** ADK's own calls count only where the case expects one. */
function withoutPauses(actual: ToolCall[], expected: ToolCall[]): ToolCall[] {
  return actual.filter((call) => !isAdkPause(call) || expected.some(({ name }) => name === call.name));
}

/** An ADK conversation is scored turn by turn, and any other as a whole. */
function expectations(
  testCase: Case,
  transcript: Transcript,
): { label: string; expected: ToolCall[]; actual: ToolCall[] }[] {
  const turns = (testCase.expectedTurns ?? []).flatMap(({ expected_tool_calls: expected }, at) =>
    expected ? { label: `Turn ${at + 1}\n`, expected, actual: toolCallsIn(transcript.turns[at] ?? []) } : [],
  );
  return turns.length > 0
    ? turns
    : [{ label: "", expected: testCase.expectedToolCalls ?? [], actual: toolCallsOf(transcript) }];
}

/** Without `fixed`, the `match_type` parameter chooses the comparison. */
function trajectory(fixed?: Compare): BuiltIn {
  const schema = fixed ? argumentSchema : matchSchema;
  return {
    parameters: schema,
    create(context) {
      const parameters = parametersOf<z.infer<typeof argumentSchema> & Partial<z.infer<typeof matchSchema>>>(
        context,
        schema,
      );
      const compare = fixed ?? MATCH_TYPES[parameters.match_type ?? "exact"];
      const argumentsMatch = ARGUMENT_TESTS[parameters.ignore_args ? "ignore" : parameters.args];
      const matches: Matches = (wanted, call) =>
        wanted.name === call.name && (!wanted.args || argumentsMatch(wanted.args, call.args));
      const isOrdered = compare === exact || compare === inOrder;
      // Precision misses a call that was not made, and those that allow extra calls miss what `[]` forbids.
      const notices = (expected?: ToolCall[]): boolean =>
        !expected || compare === exact || (compare === precision) === (expected.length === 0);
      return {
        definition: parameters,
        scale: UNIT_SCALE,
        needsNoReply: true,
        observes: ["tool_calls"],
        reads: oneOf("expected_tool_calls", "expected_turns"),
        checks(field, { expectedToolCalls, expectedTurns = [] }) {
          const byTurn = expectedTurns.map((turn) => turn.expected_tool_calls);
          if (field === "expected_turns") return byTurn.every(notices);
          return field === "expected_tool_calls" && !byTurn.some(Boolean) && notices(expectedToolCalls);
        },
        findsCalls: (expected, actual) =>
          (isOrdered ? inOrder : anyOrder)(
            expected,
            actual,
            argumentsMatch === ARGUMENT_TESTS.ignore ? matches : isCallLike,
          ) === 1,
        lacks: ({ expectedToolCalls, expectedTurns }) =>
          expectedToolCalls || expectedTurns?.some((turn) => turn.expected_tool_calls)
            ? undefined
            : "expected_tool_calls ([] for none)",
        score: (testCase, transcript) =>
          averageOf(
            expectations(testCase, transcript).map(({ label, expected, actual }) => {
              const score = compare(expected, withoutPauses(actual, expected), matches);
              return {
                score,
                explanation:
                  score < 1 ? `${label}Expected: ${showCalls(expected)}\nActual: ${showCalls(actual)}` : undefined,
              };
            }),
          ),
      };
    },
  };
}

const singleToolUse: BuiltIn = {
  parameters: toolNameSchema,
  create(context) {
    const { tool_name } = parametersOf(context, toolNameSchema);
    const wanted = ({ expectedToolCalls: calls }: Case): string | undefined =>
      tool_name ?? (calls?.length === 1 ? calls[0]?.name : undefined);
    return {
      definition: [tool_name],
      scale: UNIT_SCALE,
      needsNoReply: true,
      observes: ["tool_calls"],
      reads: (field) => !tool_name && field === "expected_tool_calls",
      checks: (field, { expectedToolCalls: [only, ...more] = [] }) =>
        field === "expected_tool_calls" &&
        more.length === 0 &&
        !!only &&
        !only.args &&
        only.name === (tool_name ?? only.name),
      lacks: (testCase) =>
        wanted(testCase) ? undefined : "metric_spec_parameters.tool_name, or exactly one expected tool call",
      score(testCase, transcript) {
        const actual = toolCallsOf(transcript);
        if (actual.some(({ name }) => name === wanted(testCase))) return { score: 1 };
        return { score: 0, explanation: `Expected: ${wanted(testCase)}(…)\nActual: ${showCalls(actual)}` };
      },
    };
  },
};

export const trajectoryMetrics: Record<string, BuiltIn> = {
  tool_trajectory_avg_score: trajectory(),
  trajectory_exact_match: trajectory(exact),
  trajectory_in_order_match: trajectory(inOrder),
  trajectory_any_order_match: trajectory(anyOrder),
  trajectory_precision: trajectory(precision),
  trajectory_recall: trajectory(recall),
  trajectory_single_tool_use: singleToolUse,
};
