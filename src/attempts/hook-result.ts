// What `before_attempt` returned, checked and put into the attempt.
import { z } from "zod";
import type { Agent, AgentContext } from "../agents/agent.ts";
import { agentKindOf } from "../agents/registry.ts";
import { agentSettings, varsInRequest } from "../config/setup.ts";
import { awaitedVars, withHookVars } from "../datasets/hook-vars.ts";
import { closedObject } from "../documents/closed-object.ts";
import { varsOf } from "../model/case.ts";
import { isObject, type JsonObject } from "../model/content.ts";
import { canonicalJson } from "../model/json.ts";
import { describeIssue } from "../model/problems.ts";
import { isSecretName, secretsInEnvironment, secretsInHeaders } from "../runtime/secret-sources.ts";
import type { Secrets } from "../runtime/secrets.ts";
import { type LiveAttempt, seedOf } from "./life-cycle.ts";

const mapping = z.record(z.string(), z.unknown(), { error: "must be a mapping" }).nullish();
const headerValue = z.string().regex(/^[\t -~]*$/, "must be one line of plain ASCII");
const resultSchema = closedObject({
  state: mapping,
  vars: mapping,
  headers: z.record(z.string().regex(/^[\w-]+$/), headerValue).nullish(),
  body: mapping,
  context: z.unknown().optional(),
});

const REACHES = {
  headers: "an agent behind a server",
  body: "an agent of type http",
  context: "a function, or an agent of a framework that has one. For others, return state, vars or headers",
};

/** A hook that logs in gets secrets that nothing else tells us of. They are known by their names, as variables are. */
export function addSecretsIn(value: unknown, secrets: Secrets, name = ""): void {
  if (typeof value === "string") for (const secret of secretsInEnvironment({ [name]: value })) secrets.add(secret);
  else if (Array.isArray(value)) for (const item of value) addSecretsIn(item, secrets, name);
  else if (isObject(value)) for (const [key, inner] of Object.entries(value)) addSecretsIn(inner, secrets, key);
}

function fillVars(attempt: LiveAttempt, vars: JsonObject, { setup }: Pick<AgentContext, "setup">): void {
  const { testCase, seed, transcript } = attempt;
  const own = varsOf(testCase.fields);
  const awaited = awaitedVars(testCase);
  // The case's own vars were filled in when it was read.
  const twice = Object.keys(vars).find(
    (name) => own[name] != null && canonicalJson(own[name]) !== canonicalJson(vars[name]),
  );
  if (twice && !varsInRequest(setup).includes(twice)) throw new Error(`the case has the var ${twice} too. Keep one`);
  if (awaited.length > 0) {
    transcript.vars = Object.fromEntries(awaited.map((name) => [name, vars[name] ?? null]));
    attempt.testCase = withHookVars(testCase, transcript.vars);
    Object.assign(seed, seedOf(attempt.testCase));
  }
  seed.vars = { ...seed.vars, ...vars };
}

/** It throws unless all that was returned will reach the agent. */
export function applyHookResult(
  given: unknown,
  attempt: LiveAttempt,
  agent: Agent,
  { setup, runtime: { secrets } }: Pick<AgentContext, "setup" | "runtime">,
): void {
  const { data, error } = resultSchema.safeParse(given ?? {});
  if (error)
    throw new Error(
      `it must return nothing, or any of state, vars, headers, body and context. ${error.issues.map((issue) => describeIssue(issue)).join(" ")}`,
    );
  const { state, vars, headers, body, context } = data;
  addSecretsIn([state, vars, body, context], secrets);
  for (const header of Object.entries(headers ?? {}))
    for (const secret of secretsInHeaders([header])) secrets.add(secret, { isCertain: isSecretName(header[0]) });
  for (const key of ["headers", "body", "context"] as const)
    if (data[key] != null && !agent.takes.includes(key))
      throw new Error(`it returned ${key}, which can reach only ${REACHES[key]}`);

  fillVars(attempt, vars ?? {}, { setup });
  const { seed, testCase } = attempt;
  Object.assign(seed, {
    state: { ...seed.state, ...state },
    headers: headers ?? undefined,
    body: body ?? undefined,
    context: context ?? undefined,
  });
  const startState = Object.keys(seed.state).length > 0 ? seed.state : undefined;
  const asPlayed = { ...testCase, startState, fields: { ...testCase.fields, vars: seed.vars } };
  const why = agentKindOf(setup).cannotPlay?.(asPlayed, agentSettings(setup));
  if (why) throw new Error(`with what it returned, the case cannot be played: ${why}`);
}
