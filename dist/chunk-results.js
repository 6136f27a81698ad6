"use strict";
let require_in_workers;
let require_runtime;
let require_model;
let require_datasets_formats;
let require_datasets;
let require_documents;
let require_zod;
let require_gate;
let require_results_journal;
let node_fs;
// src/results/results-schema.ts
const lines = (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).int());
const dataset = (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({ eval_cases: lines })).min(1);
const bar = (require_zod ??= require("./chunk-zod.js")).number().optional();
const scale = (require_zod ??= require("./chunk-zod.js")).tuple([(require_zod ??= require("./chunk-zod.js")).number(), (require_zod ??= require("./chunk-zod.js")).number()]).optional();
const traceSchema = (require_zod ??= require("./chunk-zod.js")).custom((require_in_workers ??= require("./chunk-in-workers.js")).isObject, "must be a traced case");
const ourScore = (require_zod ??= require("./chunk-zod.js")).object({
	score: (require_zod ??= require("./chunk-zod.js")).number().optional(),
	explanation: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	rubric_verdicts: (require_zod ??= require("./chunk-zod.js")).custom(Array.isArray).optional(),
	is_violation: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
	skip: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	error: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	error_kind: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	error_source: (require_zod ??= require("./chunk-zod.js"))._enum((require_in_workers ??= require("./chunk-in-workers.js")).CULPRITS).optional()
});
const numbers = (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).number()));
const numberOrNull = (require_zod ??= require("./chunk-zod.js")).number().nullable();
const rows = (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).array(numberOrNull.transform((value) => value ?? (require_model ??= require("./chunk-model.js")).SKIPPED)));
const pooledSchema = (require_zod ??= require("./chunk-zod.js")).object({
	counted: rows,
	extra: rows,
	has_violation: (require_zod ??= require("./chunk-zod.js")).boolean().optional()
});
const tagBars = (require_zod ??= require("./chunk-zod.js")).object({
	threshold: bar,
	min_case: bar,
	min_pass_rate: bar,
	max_mean: bar
});
const checks = (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({
	status: (require_zod ??= require("./chunk-zod.js")).string(),
	cases: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).int())
}));
const ourAttempts = (require_zod ??= require("./chunk-zod.js")).object({
	trials: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({
		trace: traceSchema.optional(),
		scores: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), ourScore),
		retried: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).string()).optional()
	})),
	counted: (require_zod ??= require("./chunk-zod.js")).int().optional(),
	earlier: pooledSchema.optional(),
	first_tries: (require_zod ??= require("./chunk-zod.js")).array((require_model ??= require("./chunk-model.js")).firstTrySchema).optional()
});
const ourCase = ourAttempts.extend({
	key: (require_zod ??= require("./chunk-zod.js")).string(),
	content: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	wording: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	file: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	line: (require_zod ??= require("./chunk-zod.js")).int().optional(),
	trials: ourAttempts.shape.trials.min(1),
	history: numbers.optional(),
	best: numbers.optional(),
	loss_reported: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
	witness: (require_zod ??= require("./chunk-zod.js"))._enum((require_model ??= require("./chunk-model.js")).WITNESSES).optional(),
	base_difference: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	stumbled_lately: (require_zod ??= require("./chunk-zod.js")).int().optional(),
	replay: (require_model ??= require("./chunk-model.js")).replaySchema.optional(),
	base: ourAttempts.optional()
});
const ourResults = (require_zod ??= require("./chunk-zod.js")).object({
	evaluation_dataset: dataset,
	gate: (require_zod ??= require("./chunk-zod.js")).object({
		stopped: (require_zod ??= require("./chunk-zod.js")).string().optional(),
		shard: (require_model ??= require("./chunk-model.js")).shardSchema.optional(),
		chosen_from: (require_zod ??= require("./chunk-zod.js")).int().optional(),
		verdict: (require_zod ??= require("./chunk-zod.js")).object({
			metrics: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({ checks })),
			crashes: (require_model ??= require("./chunk-model.js")).stumbleCheckSchema.optional()
		}).optional(),
		cut_short: (require_zod ??= require("./chunk-zod.js")).string().optional(),
		commit: (require_zod ??= require("./chunk-zod.js")).string().optional(),
		max_broken: bar,
		max_error_rate: bar,
		trust_base: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
		fields: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).string()).optional(),
		stubs: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).string()).optional(),
		hooks: (require_zod ??= require("./chunk-zod.js")).string().optional(),
		notices: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).string()).optional(),
		weakened: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).string()).optional(),
		never_seen: (require_zod ??= require("./chunk-zod.js")).array((require_model ??= require("./chunk-model.js")).neverSeenSchema).optional(),
		accepted: (require_zod ??= require("./chunk-zod.js")).array((require_model ??= require("./chunk-model.js")).acceptedSchema).optional(),
		base: (require_zod ??= require("./chunk-zod.js")).object({
			state: (require_zod ??= require("./chunk-zod.js"))._enum((require_model ??= require("./chunk-model.js")).BASE_STATES),
			label: (require_zod ??= require("./chunk-zod.js")).string().optional(),
			why: (require_zod ??= require("./chunk-zod.js")).string().optional(),
			trust: (require_zod ??= require("./chunk-zod.js")).string().optional()
		}).optional(),
		usage: (require_model ??= require("./chunk-model.js")).spendingSchema,
		created_at: (require_zod ??= require("./chunk-zod.js")).string(),
		duration_ms: (require_zod ??= require("./chunk-zod.js")).number(),
		metrics: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({
			name: (require_zod ??= require("./chunk-zod.js")).string(),
			definition: (require_zod ??= require("./chunk-zod.js")).string().optional(),
			judge_model: (require_zod ??= require("./chunk-zod.js")).string().optional(),
			scale,
			lower_is_better: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
			is_measurement: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
			is_function: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
			forgives_slips: (require_zod ??= require("./chunk-zod.js")).boolean().optional(),
			bars: tagBars.extend({
				scale,
				max_drop: bar,
				max_increase: bar,
				tags: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), tagBars).optional()
			})
		})),
		cases: lines
	})
});
const theirScore = (require_zod ??= require("./chunk-zod.js")).object({
	score: (require_zod ??= require("./chunk-zod.js")).number().nullish(),
	explanation: (require_zod ??= require("./chunk-zod.js")).string().nullish(),
	error_message: (require_zod ??= require("./chunk-zod.js")).string().nullish()
});
const theirCase = (require_zod ??= require("./chunk-zod.js")).object({
	eval_case_index: (require_zod ??= require("./chunk-zod.js")).int(),
	response_candidate_results: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({ metric_results: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), theirScore) }))
});
const theirResults = (require_zod ??= require("./chunk-zod.js")).object({
	evaluation_dataset: dataset,
	summary_metrics: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({ metric_name: (require_zod ??= require("./chunk-zod.js")).string() })),
	metadata: (require_zod ??= require("./chunk-zod.js")).object({ creation_timestamp: (require_zod ??= require("./chunk-zod.js")).string().nullish() }).nullish(),
	eval_case_results: lines
});
// src/results/trace.ts
function tracedTurns(testCase, { turns: [first = [], ...later], agentName, vars }) {
	const fields = testCase.fields;
	const seeded = ((require_datasets ??= require("./chunk-datasets.js")).eventsOf(fields).length > 0 ? fields.agent_data?.turns ?? [] : []).map((turn) => ({
		...turn,
		events: turn.events && (require_model ??= require("./chunk-model.js")).withAgentName(turn.events, agentName)
	}));
	const newTurn = (events, index) => ({
		turn_index: index,
		turn_id: `turn_${index}`,
		events
	});
	const last = seeded.at(-1);
	const opening = last ? [...seeded.slice(0, -1), {
		...last,
		events: [...last.events ?? [], ...first.slice(1)]
	}] : [newTurn((require_model ??= require("./chunk-model.js")).hasLaterTurns(testCase) || vars && !testCase.template ? first : first.slice(1), 0)];
	return [...opening, ...later.map((events, index) => newTurn(events, opening.length + index))];
}
function traceOf(testCase, { transcript, failure }) {
	if (transcript.stored) return {
		...testCase.fields,
		...transcript.stored
	};
	const { reply, agents, state, latencyMs, usage, masked, turns, date, context, evidence, paused, unseen } = transcript;
	const problem = failure && {
		error: failure.message,
		error_kind: failure.kind
	};
	const notes = {
		format_version: 1,
		strict_fields: true,
		stubbed_calls: transcript.stubbedCalls,
		...problem,
		...testCase.fromEvalset && { from_evalset: true }
	};
	if (failure && turns.length <= 1) return {
		...testCase.fields,
		gate: notes
	};
	return {
		...testCase.fields,
		...reply && { responses: [{ response: reply }] },
		agent_data: {
			...agents && { agents },
			turns: tracedTurns(testCase, transcript)
		},
		...state && { final_state: state },
		gate: {
			...notes,
			seeded_events: testCase.history.length,
			latency_ms: latencyMs,
			usage,
			masked,
			date,
			context,
			evidence,
			paused,
			unseen,
			paused_turns: transcript.pausedTurns,
			inner_calls: transcript.innerCalls,
			tapped_call_ids: transcript.tappedCallIds,
			vars: transcript.vars,
			end_state: transcript.endState
		}
	};
}
function instanceOf(testCase, transcript) {
	const trace = traceOf(testCase, { transcript });
	const { responses: _responses, gate: _gate, ...instance } = trace;
	const turns = trace.agent_data?.turns?.map((turn) => ({
		...turn,
		events: (turn.events ?? []).filter((event) => event.content)
	}));
	if (turns) instance.agent_data = {
		...trace.agent_data,
		turns
	};
	const prompt = (require_datasets ??= require("./chunk-datasets.js")).promptOf(trace);
	const { paused, context, endState, innerCalls } = transcript;
	return {
		...instance,
		...prompt && { prompt },
		response: (require_datasets ??= require("./chunk-datasets.js")).responseOf(trace) ?? (paused && (require_in_workers ??= require("./chunk-in-workers.js")).textContent("model", "")),
		...paused && { paused: paused.map(({ name, args }) => ({
			name,
			args
		})) },
		...context && { retrieved_context: context },
		...innerCalls && { inner_calls: innerCalls },
		...endState !== void 0 && { end_state: endState }
	};
}
function remoteInstanceOf(testCase, transcript) {
	const instance = instanceOf(testCase, transcript);
	const wrap = (key, content) => content ? { [key]: {
		...instance[key],
		contents: { gemini_contents: [content] }
	} } : {};
	return {
		...instance,
		...wrap("prompt", instance.prompt),
		...wrap("response", instance.response),
		...wrap("reference", testCase.reference),
		agent_eval_data: instance.agent_data
	};
}
function agentDataOf(testCase, transcript) {
	const data = instanceOf(testCase, transcript).agent_data;
	const turns = (require_datasets ??= require("./chunk-datasets.js")).eventsOf({ agent_data: data }).length > 0 ? data?.turns ?? [] : [{ events: transcript.turns.flat() }];
	const visible = (event) => ({
		...event,
		content: {
			...event.content,
			parts: event.content?.parts?.filter((part) => !part.thought && !part.inline_data)
		}
	});
	return {
		...data,
		turns: turns.map((turn) => ({
			...turn,
			events: turn.events?.map(visible)
		}))
	};
}
// src/results/traces-file.ts
function checkFormatVersion(gate, file) {
	if ((require_in_workers ??= require("./chunk-in-workers.js")).isObject(gate) && typeof gate.format_version === "number" && gate.format_version > 1) (require_model ??= require("./chunk-model.js")).refuse(`it was written in format ${gate.format_version} by a newer agent-eval-gate. Upgrade to read it.`, { file });
}
const allText = (content) => (content?.parts ?? []).map((part) => part.text ?? "").join("");
function withTrueReply(trace) {
	const events = (require_datasets ??= require("./chunk-datasets.js")).conversationOf(trace).played.at(-1) ?? [];
	const lastSaid = events.findLast((event) => event.author !== "user" && allText(event.content));
	const isMadeFromEvents = lastSaid && allText(lastSaid.content) === allText(trace.responses?.at(-1)?.response);
	if (!trace.agent_data || !isMadeFromEvents) return trace;
	const response = (require_model ??= require("./chunk-model.js")).finalResponse(events) ?? (require_model ??= require("./chunk-model.js")).finalResponse([lastSaid]);
	return {
		...trace,
		responses: response && [{ response }]
	};
}
function asRecording(trace) {
	const whole = {
		...trace,
		gate: {
			format_version: 1,
			seeded_events: 0
		}
	};
	const response = (require_model ??= require("./chunk-model.js")).finalResponse((require_datasets ??= require("./chunk-datasets.js")).conversationOf(whole).played.at(-1) ?? []);
	return {
		...whole,
		responses: response && [{ response }]
	};
}
function withoutInlineReasoning(trace) {
	const { agent_data, responses } = trace;
	const turns = agent_data?.turns?.map((turn) => ({
		...turn,
		events: turn.events?.map((require_model ??= require("./chunk-model.js")).withThoughtsApart)
	}));
	const spoken = (response) => {
		const apart = (require_model ??= require("./chunk-model.js")).withReasoningApart(response);
		return apart === response ? response : {
			...apart,
			parts: apart.parts?.filter((part) => !part.thought)
		};
	};
	return {
		...trace,
		...turns && { agent_data: {
			...agent_data,
			turns
		} },
		...responses && { responses: responses.map((one) => ({
			...one,
			response: one.response && spoken(one.response)
		})) }
	};
}
function parseTrace(raw, index, file, map) {
	const refuseCase = (message) => (require_model ??= require("./chunk-model.js")).refuse(`case ${index}: ${message}`, { file });
	const [given, own] = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(raw) && (require_datasets ??= require("./chunk-datasets.js")).isFromFirstRelease(raw.gate) ? (require_datasets ??= require("./chunk-datasets.js")).takeOut(raw, (require_datasets ??= require("./chunk-datasets.js")).LATER_FIELDS) : [raw, {}];
	const parsed = (require_datasets ??= require("./chunk-datasets.js")).parseCase(map ? map.apply(given, refuseCase) : given);
	const trace = Array.isArray(parsed) ? refuseCase(parsed.join("; ")) : {
		...(require_datasets ??= require("./chunk-datasets.js")).withIgnoredBack(parsed),
		...own
	};
	checkFormatVersion(trace.gate, file);
	if (trace.gate) return withoutInlineReasoning(trace);
	return !trace.responses?.length && (require_datasets ??= require("./chunk-datasets.js")).eventsOf(trace).length > 0 ? asRecording(withoutInlineReasoning(trace)) : withoutInlineReasoning(withTrueReply(trace));
}
async function mapTraces(file, keep, map) {
	const lists = [[], ...(require_datasets_formats ??= require("./chunk-datasets-formats.js")).LIST_KEYS.map((key) => [key])].map((path) => ({
		path,
		keep: (raw, index) => keep(parseTrace(raw, index, file, map), index, raw)
	}));
	const { items } = (require_datasets_formats ??= require("./chunk-datasets-formats.js")).findCaseList(await (require_documents ??= require("./chunk-documents.js")).readStoredJson(file, lists), file);
	if (items.length === 0) (require_model ??= require("./chunk-model.js")).refuse("eval_cases is empty, so nothing would be checked. Generate the traces again.", { file });
	return items;
}
function unanswered({ turns, reply, paused, latencyMs }) {
	const hasStopped = (events, at) => {
		const next = turns[at + 1];
		const said = events.flatMap(({ author, content }) => author !== "user" && allText(content) || []);
		const isPaused = next ? next[0]?.content?.parts?.some((part) => part.function_response) : paused;
		const endsInCall = latencyMs === void 0 && (require_model ??= require("./chunk-model.js")).toolCallsIn(events.slice(-1)).some(({ name }) => name !== "exit_loop");
		const hasOwnReply = !next && reply && !events.some(({ content }) => [allText(content), (require_in_workers ??= require("./chunk-in-workers.js")).textOf(content)].includes((require_in_workers ??= require("./chunk-in-workers.js")).textOf(reply)));
		return said.length > 0 && (!(require_model ??= require("./chunk-model.js")).finalResponse(events) || endsInCall) && !isPaused && !hasOwnReply && !(require_model ??= require("./chunk-model.js")).toolCallsIn(events).some((require_model ??= require("./chunk-model.js")).isAdkPause);
	};
	return turns.some(hasStopped) ? {
		who: "agent",
		kind: "bad-answer",
		message: "the agent ended a turn without a text reply, so it never answered: what it said before a tool's result is not one"
	} : void 0;
}
function readTraces(file, scratch, map) {
	const playReader = (line) => () => {
		const { transcript, failure } = (require_datasets ??= require("./chunk-datasets.js")).splitTrace(scratch.value(line));
		return {
			transcript,
			failure: failure ?? unanswered(transcript)
		};
	};
	return mapTraces(file, (trace) => ({
		testCase: (require_datasets ??= require("./chunk-datasets.js")).splitTrace(trace, { file }).testCase,
		readPlay: playReader(scratch.append((require_in_workers ??= require("./chunk-in-workers.js")).toJson(trace)))
	}), map);
}
function tracesPieces(run) {
	const traceAt = (index) => {
		const { testCase, attempts } = run.read(index);
		return (require_in_workers ??= require("./chunk-in-workers.js")).toJson(traceOf(testCase, attempts.find(({ failure }) => failure) ?? attempts[0]));
	};
	return (require_documents ??= require("./chunk-documents.js")).jsonPieces({ eval_cases: new (require_documents ??= (require("./chunk-documents.js"))).Streamed(run.cases.length, traceAt) });
}
// src/results/read-results.ts
const TRACES = [
	"evaluation_dataset",
	0,
	"eval_cases"
];
const OUR_CASES = ["gate", "cases"];
const THEIR_CASES = ["eval_case_results"];
const DISPLAY_ROWS = ["metadata", "dataset"];
const STANDINGS = [
	"gate",
	"verdict",
	"cases"
];
function validate(schema, value, file, path = []) {
	const { data, error } = schema.safeParse(value);
	const issue = error?.issues[0];
	if (issue) (require_model ??= require("./chunk-model.js")).refuse(`this is not a results file (${(require_model ??= require("./chunk-model.js")).describeIssue(issue, path)}). Name a results_*.json.`, { file });
	return data;
}
function toScore(stored) {
	if (!stored) return void 0;
	const { score, explanation, rubric_verdicts, is_violation, error = "no score", error_kind: kind, error_source: who } = stored;
	if (stored.skip !== void 0) return { skip: stored.skip };
	if (score !== void 0) return {
		score,
		explanation,
		rubric_verdicts,
		is_violation
	};
	return { failure: {
		who: who ?? "metric",
		kind: (require_in_workers ??= require("./chunk-in-workers.js")).isFailureKind(kind) ? kind : "unknown",
		message: error
	} };
}
function fromOurs(root, file, scratch) {
	const { gate, evaluation_dataset } = validate(ourResults, root, file);
	const { cases: caseLines, base: baseFacts, verdict, ...facts } = gate;
	const blamed = (verdict?.metrics.flatMap(({ checks }) => checks.filter(({ status }) => status === "missed")))?.flatMap(({ cases }) => cases);
	const traceLines = evaluation_dataset[0]?.eval_cases ?? [];
	if (traceLines.length !== caseLines.length) (require_model ??= require("./chunk-model.js")).refuse("its lists of cases differ in length. Run the evaluation again.", { file });
	const read = (index) => {
		const stored = scratch.value(caseLines[index] ?? 0);
		const { trials, base, ...noted } = validate(ourCase, stored, file, [...OUR_CASES, index]);
		const shown = (require_datasets ??= require("./chunk-datasets.js")).splitTrace(validate(traceSchema, scratch.value(traceLines[index] ?? 0), file, [...TRACES, index]));
		const toAttempt = ({ trace, scores, retried }) => {
			const { transcript, failure } = trace ? (require_datasets ??= require("./chunk-datasets.js")).splitTrace(trace) : shown;
			return {
				transcript,
				failure,
				scores: facts.metrics.map(({ name }) => toScore(scores[name])),
				retried
			};
		};
		const { trials: baseTrials, ...notedOfBase } = base ?? { counted: 0 };
		const [attempts, baseAttempts] = [trials.map(toAttempt), baseTrials?.map(toAttempt)];
		return {
			testCase: shown.testCase,
			attempts,
			baseAttempts,
			noted,
			notedOfBase
		};
	};
	return {
		facts: {
			...facts,
			blamed,
			stumbles: verdict?.crashes,
			base: baseFacts && {
				...baseFacts,
				cases: []
			}
		},
		count: caseLines.length,
		read
	};
}
function fromAgentsCli(root, file, scratch) {
	const { evaluation_dataset, eval_case_results, summary_metrics, metadata } = validate(theirResults, root, file);
	const traceLines = evaluation_dataset[0]?.eval_cases ?? [];
	const resultAt = (line, at) => validate(theirCase, scratch.value(line), file, [...THEIR_CASES, at]);
	const resultLines = new Map(eval_case_results.map((line, at) => [resultAt(line, at).eval_case_index, line]));
	const metrics = summary_metrics.map(({ metric_name }) => ({
		name: metric_name,
		bars: {}
	}));
	const read = (index) => {
		const { testCase, ...play } = (require_datasets ??= require("./chunk-datasets.js")).splitTrace(parseTrace(scratch.value(traceLines[index] ?? 0), index, file));
		const line = resultLines.get(index);
		const results = line === void 0 ? {} : resultAt(line, index).response_candidate_results[0]?.metric_results;
		const scores = metrics.map(({ name }) => {
			const { score, explanation, error_message: error } = results?.[name] ?? {};
			return toScore(error ? { error } : {
				score: score ?? void 0,
				explanation: explanation ?? void 0
			});
		});
		return {
			testCase,
			attempts: [{
				...play,
				scores
			}]
		};
	};
	return {
		facts: {
			metrics,
			usage: (require_model ??= require("./chunk-model.js")).noSpending(),
			created_at: metadata?.creation_timestamp ?? "",
			duration_ms: 0
		},
		count: traceLines.length,
		read
	};
}
function numbersOf(attempts = []) {
	const finished = attempts.find(({ failure }) => !failure)?.transcript;
	return {
		trials: attempts.map(({ scores }) => scores.map((require_model ??= require("./chunk-model.js")).numberIn)),
		effort: finished && (require_model ??= require("./chunk-model.js")).effortOf(finished)
	};
}
async function readResults(file, scratch, secrets) {
	const setAside = (item) => scratch.append((require_in_workers ??= require("./chunk-in-workers.js")).toJson(item));
	const root = await (require_documents ??= require("./chunk-documents.js")).readStoredJson(file, [...[
		TRACES,
		OUR_CASES,
		THEIR_CASES
	].map((path) => ({
		path,
		keep: setAside
	})), ...[DISPLAY_ROWS, STANDINGS].map((path) => ({
		path,
		keep: () => 0
	}))]);
	const isOurs = (require_in_workers ??= require("./chunk-in-workers.js")).isObject(root) && "gate" in root;
	if (isOurs) checkFormatVersion(root.gate, file);
	const { facts, count, read } = (isOurs ? fromOurs : fromAgentsCli)(root, file, scratch);
	const caseReader = (index) => () => (require_runtime ??= require("./chunk-runtime.js")).maskData(read(index).testCase, secrets);
	const cases = Array.from({ length: count }, (_, index) => {
		const { testCase, attempts, baseAttempts, noted, notedOfBase } = read(index);
		const shown = (require_runtime ??= require("./chunk-runtime.js")).maskData(testCase, secrets);
		const identity = {
			key: noted?.key ?? testCase.key,
			id: shown.id,
			tags: shown.tags,
			skips: shown.skipMetrics,
			quarantine: shown.quarantine,
			wording: (require_model ??= require("./chunk-model.js")).wordingOf(testCase),
			content: (require_model ??= require("./chunk-model.js")).contentOf(testCase),
			readCase: caseReader(index)
		};
		facts.base?.cases.push({
			...identity,
			...notedOfBase,
			...numbersOf(baseAttempts)
		});
		const hasPaused = attempts.some(({ transcript, failure }) => transcript.paused && !failure);
		const hasViolation = attempts.some(({ scores }) => scores.some((score) => (require_model ??= require("./chunk-model.js")).scoredIn(score)?.is_violation));
		const tally = {
			...identity,
			...noted,
			...numbersOf(attempts),
			hasPaused,
			hasViolation
		};
		for (const { transcript } of attempts) (require_results_journal ??= require("./chunk-results-journal.js")).noteStubbedTools(tally, transcript);
		return (require_model ??= require("./chunk-model.js")).withReplay(tally, noted?.replay);
	});
	const readRecord = (index) => {
		const { testCase, attempts, baseAttempts } = read(index);
		return (require_runtime ??= require("./chunk-runtime.js")).maskData({
			testCase,
			attempts,
			baseAttempts
		}, secrets);
	};
	return {
		...facts,
		cases,
		read: readRecord
	};
}
// src/results/write-results.ts
const pick = (from, keys) => Object.fromEntries(keys.map((key) => [key, from[key]]));
function metricResults(tally, { attempts }, { metrics }) {
	const results = metrics.map(({ name }, at) => {
		const scores = (require_model ??= require("./chunk-model.js")).scoresOf(tally, at);
		const worst = attempts[(require_model ??= require("./chunk-model.js")).worstTrial(tally, metrics, at)]?.scores[at];
		return [name, {
			metric_name: name,
			score: scores ? (require_gate ??= require("./chunk-gate.js")).mean(scores) : null,
			explanation: (require_model ??= require("./chunk-model.js")).scoredIn(worst)?.explanation ?? ((require_model ??= require("./chunk-model.js")).skipIn(worst) ? `Skipped: ${(require_model ??= require("./chunk-model.js")).skipIn(worst)}` : null),
			rubric_verdicts: (require_model ??= require("./chunk-model.js")).scoredIn(worst)?.rubric_verdicts ?? null,
			raw_output: null,
			error_message: (require_model ??= require("./chunk-model.js")).failureIn(worst)?.message ?? null
		}];
	});
	return Object.fromEntries(results);
}
function displayRow({ testCase }, trace) {
	const json = (value) => value ? (require_in_workers ??= require("./chunk-in-workers.js")).toJson(value) : "";
	return {
		prompt_display_text: (require_in_workers ??= require("./chunk-in-workers.js")).textOf(testCase.opening),
		prompt_raw_json: json((require_datasets ??= require("./chunk-datasets.js")).promptOf(trace)),
		reference: (require_model ??= require("./chunk-model.js")).referenceText(testCase),
		reference_raw_json: json(testCase.reference),
		response_display_text: (require_in_workers ??= require("./chunk-in-workers.js")).textOf((require_datasets ??= require("./chunk-datasets.js")).responseOf(trace)),
		response_raw_json: json((require_datasets ??= require("./chunk-datasets.js")).responseOf(trace)),
		intermediate_events: null,
		agent_data: json(trace.agent_data) || null
	};
}
function storedScore(score) {
	const failure = (require_model ??= require("./chunk-model.js")).failureIn(score);
	if (!failure) return score;
	const { message: error, kind, who } = failure;
	return kind === "unknown" ? { error } : {
		error,
		error_kind: kind,
		error_source: who
	};
}
function gateCase(index, record, shown, { cases, metrics, base }) {
	const side = ({ counted, earlier, first_tries }, attempts) => ({
		trials: attempts.map((attempt) => ({
			trace: attempt === shown ? void 0 : traceOf(record.testCase, attempt),
			scores: Object.fromEntries(metrics.map(({ name }, at) => [name, storedScore(attempt.scores[at])])),
			retried: attempt.retried
		})),
		counted,
		earlier,
		first_tries
	});
	const [own, onBase] = [cases[index], base?.cases[index]];
	const { key, file, line } = own;
	const noted = pick(own, [
		"history",
		"best",
		"loss_reported",
		"stumbled_lately",
		"replay",
		"witness",
		"base_difference"
	]);
	const ofBase = onBase && (onBase.trials.length > 0 || onBase.earlier || onBase.first_tries) ? side(onBase, record.baseAttempts ?? []) : void 0;
	return {
		key,
		...(shown.transcript.masked || shown.transcript.vars) && {
			content: own.content,
			wording: own.wording
		},
		file,
		line,
		...side(own, record.attempts),
		...noted,
		base: ofBase
	};
}
function resultsPieces(run, verdict, scratch) {
	const { cases, metrics, stopped, created_at, accepted, base } = run;
	const waiting = {
		traces: [],
		rows: [],
		gateCases: []
	};
	const caseResult = (index) => {
		const [tally, record] = [cases[index], run.read(index)];
		const shown = record.attempts[(require_model ??= require("./chunk-model.js")).worstTrial(tally, metrics)];
		const trace = traceOf(record.testCase, shown);
		waiting.traces.push(scratch.append((require_in_workers ??= require("./chunk-in-workers.js")).toJson(trace)));
		waiting.rows.push(scratch.append((require_in_workers ??= require("./chunk-in-workers.js")).toJson(displayRow(record, trace))));
		waiting.gateCases.push(scratch.append((require_in_workers ??= require("./chunk-in-workers.js")).toJson(gateCase(index, record, shown, run))));
		const candidate = {
			response_index: 0,
			metric_results: metricResults(tally, record, run)
		};
		return (require_in_workers ??= require("./chunk-in-workers.js")).toJson({
			eval_case_index: index,
			response_candidate_results: [candidate]
		});
	};
	const waitingList = (lines) => new (require_documents ??= (require("./chunk-documents.js"))).Streamed(cases.length, (index) => scratch.text(lines[index]));
	return (require_documents ??= require("./chunk-documents.js")).jsonPieces({
		eval_case_results: new (require_documents ??= (require("./chunk-documents.js"))).Streamed(cases.length, caseResult),
		summary_metrics: verdict.metrics.map((one) => ({
			metric_name: one.name,
			...pick(one, [...(require_gate ??= require("./chunk-gate.js")).COUNTS, ...(require_gate ??= require("./chunk-gate.js")).STATISTICS])
		})),
		win_rates: null,
		evaluation_dataset: [{
			bigquery_source: null,
			gcs_source: null,
			eval_cases: waitingList(waiting.traces),
			eval_dataset_df: null,
			candidate_name: null
		}],
		metadata: {
			candidate_names: ["candidate_1"],
			dataset_name: null,
			dataset_id: null,
			creation_timestamp: created_at,
			dataset: waitingList(waiting.rows)
		},
		agent_info: null,
		gate: {
			format_version: 1,
			result: verdict.result,
			complete: stopped === void 0,
			...pick(run, [
				"stopped",
				"cut_short",
				"shard",
				"commit",
				"usage",
				"created_at",
				"duration_ms",
				"metrics"
			]),
			...pick(run, [
				"max_broken",
				"max_error_rate",
				"trust_base",
				"chosen_from",
				"fields",
				"stubs",
				"hooks",
				"notices",
				"weakened",
				"never_seen"
			]),
			accepted: accepted?.length ? accepted : void 0,
			base: base && pick(base, [
				"state",
				"label",
				"why",
				"trust"
			]),
			verdict,
			cases: waitingList(waiting.gateCases)
		}
	});
}
// src/results/recordings-file.ts
const RECORDINGS_FORMAT = 1;
const MAX_RECORDING_CHARS = 4 * 2 ** 20;
const MAX_FILE_CHARS = 2 ** 30;
const takeSchema = (require_zod ??= require("./chunk-zod.js")).object({
	line: (require_zod ??= require("./chunk-zod.js")).int().min(0),
	checksum: (require_zod ??= require("./chunk-zod.js")).string(),
	liveAt: (require_zod ??= require("./chunk-zod.js")).number(),
	commit: (require_zod ??= require("./chunk-zod.js")).string().optional(),
	tools: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).string())
});
const indexSchema = (require_zod ??= require("./chunk-zod.js")).object({
	format: (require_zod ??= require("./chunk-zod.js")).literal(RECORDINGS_FORMAT),
	placeholders: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).string()),
	cases: (require_zod ??= require("./chunk-zod.js")).array((require_zod ??= require("./chunk-zod.js")).object({
		key: (require_zod ??= require("./chunk-zod.js")).string(),
		content: (require_zod ??= require("./chunk-zod.js")).string(),
		means: (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_zod ??= require("./chunk-zod.js")).number()).optional(),
		takes: (require_zod ??= require("./chunk-zod.js")).array(takeSchema)
	}))
});
function addTake(lines, json, about) {
	return {
		...about,
		lines,
		line: lines.append(json),
		checksum: (require_in_workers ??= require("./chunk-in-workers.js")).hashOf(json)
	};
}
function readTake({ lines, line, checksum }) {
	try {
		const json = lines.text(line);
		return (require_in_workers ??= require("./chunk-in-workers.js")).hashOf(json) === checksum ? json : void 0;
	} catch {
		return;
	}
}
function readRecordings(file, runtime) {
	try {
		const descriptor = (0, (node_fs ??= require("node:fs")).openSync)(file, "r");
		runtime.onDispose(() => (0, (node_fs ??= require("node:fs")).closeSync)(descriptor));
		const lines = new (require_runtime ??= (require("./chunk-runtime.js"))).LineFile({
			open: () => descriptor,
			isDurable: false,
			onFailure() {},
			ends: (require_runtime ??= require("./chunk-runtime.js")).lineEndsIn(descriptor)
		});
		const { placeholders, cases } = indexSchema.parse((require_in_workers ??= require("./chunk-in-workers.js")).tryJson(lines.text(lines.length - 1)));
		return {
			placeholders,
			cases: cases.map((one) => ({
				...one,
				takes: one.takes.map((take) => ({
					...take,
					lines
				}))
			}))
		};
	} catch {
		return;
	}
}
function* piecesOf({ placeholders, cases }) {
	const index = {
		format: RECORDINGS_FORMAT,
		placeholders,
		cases: []
	};
	let [line, chars] = [0, 0];
	for (const { takes, ...recorded } of cases) {
		const written = [];
		for (const take of takes) {
			const json = readTake(take);
			if (!json || chars + json.length > MAX_FILE_CHARS) continue;
			const { lines: _lines, ...about } = take;
			chars += json.length;
			written.push({
				...about,
				line: line++
			});
			yield `${json}\n`;
		}
		if (written.length > 0) index.cases.push({
			...recorded,
			takes: written
		});
	}
	yield `${(require_in_workers ??= require("./chunk-in-workers.js")).toJson(index)}\n`;
}
const writeRecordings = (file, recordings) => (require_runtime ??= require("./chunk-runtime.js")).writeAtomically(file, piecesOf(recordings));
// src/results/merge.ts
function whatDiffers(a, b) {
	if (a.shard.count !== b.shard.count) return "number of shards";
	if (a.shard.suite !== b.shard.suite) return "dataset, metrics or number of trials";
	if ((require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([a.metrics, a.max_broken]) !== (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([b.metrics, b.max_broken])) return "thresholds or rules";
	return a.commit === b.commit ? void 0 : "commit";
}
async function readShards(files, runtime) {
	const scratch = runtime.scratch();
	const problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
	const shards = [];
	let first;
	for (const file of files) {
		const run = await problems.attemptLater(readResults(file, scratch, runtime.secrets));
		if (run && !run.shard) problems.error("this is not a shard's results file. Merge only runs made with shard.", { file });
		if (!run?.shard) continue;
		const shard = {
			...run,
			shard: run.shard,
			file
		};
		const { index, count, total_cases } = run.shard;
		first ??= shard;
		const difference = whatDiffers(first, shard);
		const twin = shards[index - 1];
		const share = Math.ceil((total_cases - index + 1) / count);
		const name = `shard ${index}/${count}`;
		if (difference) problems.error(`${name} is mismatched: it differs from ${(require_model ??= require("./chunk-model.js")).relativePath(first.file)} in its ${difference}. Run all shards alike.`, { file });
		else if (twin) problems.error(`${name} is repeated: ${(require_model ??= require("./chunk-model.js")).relativePath(twin.file)} is that shard too. Give each once.`, { file });
		else if (index < 1 || index > count || run.cases.length !== share) problems.error(`${name} does not hold its share of the ${total_cases} cases. Run it again.`, { file });
		shards[index - 1] ??= shard;
	}
	const count = first?.shard.count ?? 0;
	const missing = Array.from({ length: count }, (_, at) => shards[at] ? [] : `${at + 1}/${count}`).flat();
	const missingCredentials = shards.every(({ cases }) => cases.every((own) => (require_model ??= require("./chunk-model.js")).isReplayed(own) && !(require_model ??= require("./chunk-model.js")).hasFailedReplay(own)));
	const message = `shard ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(missing, 20)} is missing. Check that its job ran and uploaded its results.`;
	if (missing.length > 0) problems.errors.push({
		message,
		missingCredentials
	});
	problems.throwIfAny();
	return shards;
}
function gravestStumbles(shards) {
	return shards.flatMap(({ stumbles }, at) => stumbles ? {
		...stumbles,
		cases: stumbles.cases?.map((place) => place * shards.length + at)
	} : []).sort((a, b) => (require_model ??= require("./chunk-model.js")).gravityOf(b) - (require_model ??= require("./chunk-model.js")).gravityOf(a))[0];
}
async function mergeShards(files, runtime) {
	const shards = await readShards(files, runtime);
	const { metrics, commit, shard, max_broken, max_error_rate, accepted, weakened, chosen_from, fields, stubs, hooks } = shards[0];
	const usage = (require_model ??= require("./chunk-model.js")).noSpending();
	for (const part of shards) (require_model ??= require("./chunk-model.js")).addSpending(usage, part.usage);
	const partWith = (index) => shards[index % shard.count];
	const placeInPart = (index) => Math.floor(index / shard.count);
	const played = shards.filter(({ cases }) => cases.length > 0);
	const isInAll = (what) => played.every((part) => part.never_seen?.some((one) => one.what === what));
	const neverSeen = played.flatMap((part) => part.never_seen ?? []).filter(({ what }) => what.startsWith("field ") || isInAll(what));
	const unfinished = shards.find((part) => part.stopped !== void 0);
	const inOrder = (casesOf) => Array.from({ length: shard.total_cases }, (_, index) => {
		const own = partWith(index).cases[placeInPart(index)];
		return casesOf(partWith(index))?.[placeInPart(index)] ?? {
			...own,
			trials: [],
			earlier: void 0,
			counted: 0
		};
	});
	const bases = shards.flatMap((part) => part.base ?? []);
	const base = bases.find(({ state }) => state !== "ready") ?? bases[0];
	const casesNamedBy = (entry) => shards.flatMap((part, at) => (part.accepted?.[entry]?.cases ?? []).map((place) => place * shard.count + at));
	return {
		shardsHistory: shard.history,
		metrics,
		max_broken,
		max_error_rate,
		trust_base: shards[0]?.trust_base,
		weakened,
		fields,
		stubs,
		hooks,
		notices: shards.find((part) => part.notices)?.notices,
		chosen_from,
		accepted: accepted?.map((entry, at) => entry.cases ? {
			...entry,
			cases: casesNamedBy(at)
		} : entry),
		cases: inOrder((part) => part.cases),
		base: base && {
			...base,
			cases: inOrder((part) => part.base?.cases)
		},
		cut_short: shards.find((part) => part.cut_short)?.cut_short,
		read: (index) => partWith(index).read(placeInPart(index)),
		stopped: unfinished && `Shard ${unfinished.shard.index}/${shard.count} did not finish. ${unfinished.stopped}`,
		never_seen: neverSeen.length > 0 ? neverSeen : void 0,
		stumbles: gravestStumbles(shards),
		commit,
		usage,
		created_at: new Date().toISOString(),
		duration_ms: Math.max(...shards.map((part) => part.duration_ms))
	};
}
// src/results/earlier-runs.ts
const POOLED_FOR_MS = 864e5;
const earlierRun = (require_zod ??= require("./chunk-zod.js")).object({
	created_at: (require_zod ??= require("./chunk-zod.js")).string(),
	change: (require_zod ??= require("./chunk-zod.js")).array(pooledSchema)
});
function readEarlierRuns(file) {
	return (require_zod ??= require("./chunk-zod.js")).array(earlierRun).parse((require_in_workers ??= require("./chunk-in-workers.js")).tryJson((0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8"))).filter(({ created_at }) => Date.now() - Date.parse(created_at) < POOLED_FOR_MS);
}
function writeEarlierRuns(file, runs) {
	(require_runtime ??= require("./chunk-runtime.js")).writeAtomically(file, JSON.stringify(runs));
}
// src/results/limits-file.ts
function readLimits(file) {
	try {
		return (require_zod ??= require("./chunk-zod.js")).record((require_zod ??= require("./chunk-zod.js")).string(), (require_model ??= require("./chunk-model.js")).limitSchema).parse(JSON.parse((0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8")));
	} catch {
		return {};
	}
}
const limitsIn = (file, restored = Promise.resolve()) => ({
	recalled: restored.then(() => readLimits(file)),
	keep: (limits) => (require_runtime ??= require("./chunk-runtime.js")).writeAtomically(file, JSON.stringify(limits, null, 2))
});
// src/results/change-stored.ts
function withEventsChanged(stored, change) {
	const { agent_data: data, intermediate_events: flat } = stored;
	const turns = data?.turns?.map((turn) => ({
		...turn,
		events: turn.events?.flatMap(change)
	}));
	const changedData = turns && {
		...data,
		turns
	};
	return {
		...stored,
		...changedData && { agent_data: changedData },
		...changedData && "agent_eval_data" in stored && { agent_eval_data: changedData },
		...Array.isArray(flat) && { intermediate_events: flat.flatMap((event) => event ? change(event) : []) }
	};
}
const withEnding = (stored, reply, state) => ({
	...stored,
	responses: [{ response: reply }],
	...state && { final_state: state }
});
// src/results/replaceable.ts
function wasPlayed(trace, _index, raw) {
	const last = (require_datasets ??= require("./chunk-datasets.js")).eventsOf(trace).at(-1);
	return raw.gate?.format_version !== void 0 || last !== void 0 && last.author !== "user";
}
async function canHoldTraces(file, inputs) {
	const stats = (0, (node_fs ??= require("node:fs")).statSync)(file, { throwIfNoEntry: false });
	if (!stats) return true;
	if (!stats.isFile() || inputs.some((input) => (0, (node_fs ??= require("node:fs")).realpathSync)(input) === (0, (node_fs ??= require("node:fs")).realpathSync)(file))) return false;
	if (stats.size === 0) return true;
	return (await new (require_model ??= (require("./chunk-model.js"))).Problems().attemptLater(mapTraces(file, wasPlayed)))?.every((one) => one === true) ?? false;
}
Object.defineProperty(exports, "MAX_RECORDING_CHARS", {
	enumerable: true,
	get: function() {
		return MAX_RECORDING_CHARS;
	}
});
Object.defineProperty(exports, "addTake", {
	enumerable: true,
	get: function() {
		return addTake;
	}
});
Object.defineProperty(exports, "agentDataOf", {
	enumerable: true,
	get: function() {
		return agentDataOf;
	}
});
Object.defineProperty(exports, "canHoldTraces", {
	enumerable: true,
	get: function() {
		return canHoldTraces;
	}
});
Object.defineProperty(exports, "instanceOf", {
	enumerable: true,
	get: function() {
		return instanceOf;
	}
});
Object.defineProperty(exports, "limitsIn", {
	enumerable: true,
	get: function() {
		return limitsIn;
	}
});
Object.defineProperty(exports, "mapTraces", {
	enumerable: true,
	get: function() {
		return mapTraces;
	}
});
Object.defineProperty(exports, "mergeShards", {
	enumerable: true,
	get: function() {
		return mergeShards;
	}
});
Object.defineProperty(exports, "readEarlierRuns", {
	enumerable: true,
	get: function() {
		return readEarlierRuns;
	}
});
Object.defineProperty(exports, "readRecordings", {
	enumerable: true,
	get: function() {
		return readRecordings;
	}
});
Object.defineProperty(exports, "readResults", {
	enumerable: true,
	get: function() {
		return readResults;
	}
});
Object.defineProperty(exports, "readTake", {
	enumerable: true,
	get: function() {
		return readTake;
	}
});
Object.defineProperty(exports, "readTraces", {
	enumerable: true,
	get: function() {
		return readTraces;
	}
});
Object.defineProperty(exports, "remoteInstanceOf", {
	enumerable: true,
	get: function() {
		return remoteInstanceOf;
	}
});
Object.defineProperty(exports, "resultsPieces", {
	enumerable: true,
	get: function() {
		return resultsPieces;
	}
});
Object.defineProperty(exports, "traceOf", {
	enumerable: true,
	get: function() {
		return traceOf;
	}
});
Object.defineProperty(exports, "tracesPieces", {
	enumerable: true,
	get: function() {
		return tracesPieces;
	}
});
Object.defineProperty(exports, "withEnding", {
	enumerable: true,
	get: function() {
		return withEnding;
	}
});
Object.defineProperty(exports, "withEventsChanged", {
	enumerable: true,
	get: function() {
		return withEventsChanged;
	}
});
Object.defineProperty(exports, "writeEarlierRuns", {
	enumerable: true,
	get: function() {
		return writeEarlierRuns;
	}
});
Object.defineProperty(exports, "writeRecordings", {
	enumerable: true,
	get: function() {
		return writeRecordings;
	}
});
