import { type EvalCase, eventsOf } from "../datasets/eval-case.ts";
import { caseFromSession } from "../datasets/import/adk-session.ts";
import { readStoredJson } from "../documents/stored-json.ts";
import { isObject, textContent } from "../model/content.ts";
import { refuse } from "../model/problems.ts";
import { mapTraces } from "../results/traces-file.ts";

async function caseFromSessionFile(file: string): Promise<EvalCase> {
  const session = await readStoredJson(file);
  if (!isObject(session) || !Array.isArray(session.events))
    refuse('this is not an exported ADK session: it has no "events" list. For several, use --from.', { file });
  return caseFromSession(session) ?? refuse("the session has no message from the user.", { file });
}

/** The case that a trace was made from. `which` is its id or its number. */
async function caseFromTraces(file: string, which: string | undefined): Promise<EvalCase> {
  const number = /^\d+$/.test(which ?? "0") ? Number(which ?? 0) : undefined;
  const hasId = (trace: EvalCase | undefined): boolean => which !== undefined && trace?.eval_case_id === which;
  const traces = await mapTraces(file, (trace, index) => (hasId(trace) || index === number ? trace : undefined));
  const isAmbiguous = which === undefined && traces.length > 1;
  const trace = isAmbiguous ? undefined : (traces.find(hasId) ?? traces.find(Boolean));
  if (!trace)
    refuse(`choose one of its cases with --case: an id, or a number from 0 to ${traces.length - 1}.`, { file });

  const { responses: _responses, gate, final_state: _state, agent_data, ...evalCase } = trace;
  if (evalCase.prompt || evalCase.user_scenario) return evalCase;
  // The seeded events are kept, with the message that follows them.
  let room = (gate?.seeded_events ?? eventsOf(trace).findLastIndex(({ author }) => author === "user")) + 1;
  const turns = (agent_data?.turns ?? []).flatMap((turn) => {
    const events = (turn.events ?? []).slice(0, room);
    room -= events.length;
    return events.length > 0 ? { ...turn, events } : [];
  });
  return { ...evalCase, agent_data: { turns } };
}

/** One of `prompt`, `session` and `traces`, and what to set on the case. */
export interface CaseSource {
  prompt?: string;
  session?: string;
  traces?: string;
  /** The id or number of a case in `traces`. */
  which?: string;
  id?: string;
  reference?: string;
}

export async function newCase({ prompt = "", session, traces, which, id, reference }: CaseSource): Promise<EvalCase> {
  let source: EvalCase = { prompt: textContent("user", prompt) };
  if (session) source = await caseFromSessionFile(session);
  if (traces) source = await caseFromTraces(traces, which);
  const { eval_case_id, ...rest } = source;
  return {
    eval_case_id: id ?? eval_case_id,
    ...rest,
    ...(reference && { reference: { response: textContent("model", reference) } }),
  };
}
