// From a case as it was written, for whichever tool, to the fields that `parseCase` reads.
import { isObject, type JsonObject } from "../model/content.ts";
import { makesDemand } from "../model/field-meaning.ts";
import { toJson } from "../model/json.ts";
import { type Place, type Problems, refuse } from "../model/problems.ts";
import type { FieldMap } from "./field-map.ts";
import type { CaseSource, RawCase } from "./formats/case-source.ts";
import { fromPromptfooTest, isPromptfooTest, refuseFileValues, refuseScoringKeys } from "./import/promptfoo.ts";
import { isUsualName, withUsualNames } from "./usual-names.ts";
import { fillVars, leftForHook } from "./vars.ts";

export interface Surroundings {
  /** The vars that the agent's request takes by name. */
  varsInRequest: string[];
  map: FieldMap;
  /** A hook may give the vars that a case lacks. */
  hasHooks: boolean;
  /** Counts text that vars and shared defaults add, and refuses once the datasets have grown too large. */
  spend(chars: number): void;
  problems: Problems;
}

/** Reads the cases of one file or sheet, and says once how their names were taken. */
export class RawCaseReader {
  private readonly source: CaseSource;
  private readonly around: Surroundings;
  private readonly readAs = { prompt: new Set<string>(), reference: new Set<string>() };
  private readonly unsentVars = new Set<string>();
  private readonly usedVars = new Set<string>();
  private readonly doubts = new Set<string>();
  private readonly timesNamed = new Map<string, number>();
  private names?: string[];

  constructor(source: CaseSource, around: Surroundings) {
    this.source = source;
    this.around = around;
  }

  /** One of promptfoo's tests may stand for several cases. */
  read(raw: JsonObject, { asTyped }: RawCase, index: number, place: Place): JsonObject[] {
    const { promptfoo: shared } = this.source;
    const isPlain = !shared && !raw.vars && !raw.assert && !Object.keys(raw).some(isUsualName);
    const { varsInRequest, map, hasHooks, spend, problems } = this.around;
    if (isPlain) return [(hasHooks && leftForHook(raw)) || raw];
    const reading = {
      shared,
      spend,
      asTyped,
      bodyTakesVars: varsInRequest.length > 0,
      namesInFile: (): string[] =>
        (this.names ??= this.source.names().map((name) => (!this.source.isMapped && map.nameOf(name)) || name)),
      onRead: (name: string, as: "prompt" | "reference"): void => void this.readAs[as].add(name),
      onDoubt: (message: string): void => {
        if (!this.doubts.has(message)) problems.warn(message, place);
        this.doubts.add(message);
      },
      refuse: (message: string): never => refuse(`case ${index}: ${message}.`, place),
    };
    const isTest = shared !== undefined || isPromptfooTest(raw);
    if (!isTest && raw.assert) refuseScoringKeys(raw, reading.refuse);
    const tests = isTest ? fromPromptfooTest(raw, reading) : [raw];
    return tests.map((test) => {
      if (isTest) spend(Math.max(0, toJson(test).length - (tests.length > 1 ? 0 : toJson(raw).length)));
      if (test.vars || test.assert) refuseFileValues(test, reading.refuse);
      const fields = withUsualNames(test, reading);
      const unfilled = hasHooks && leftForHook(fields);
      if (unfilled) return isTest ? this.withId(unfilled, tests.length > 1) : unfilled;
      if (!isObject(fields.vars)) return fields;
      const [filled, used] = fillVars(fields, fields.vars, reading);
      if (Array.isArray(fields.vars.assert) && !used.has("assert"))
        reading.refuse('"assert" is under vars, where nothing checks it. Move it beside vars');
      if (!isTest) return filled;
      for (const name of used) this.usedVars.add(name);
      const isUnsent = (name: string): boolean => !used.has(name) && !varsInRequest.includes(name) && !hasHooks;
      const isField = (name: string): boolean => ["prompt", "context", "reference"].includes(name) && name in raw;
      for (const name of Object.keys(fields.vars))
        if (isUnsent(name) && !isField(name) && !this.readAs.reference.has(name)) this.unsentVars.add(name);
      return this.withId(filled, tests.length > 1);
    });
  }

  /** A test is named by its description. Those may repeat, as may the id of a test that stands for several cases. */
  private withId(test: JsonObject, isOneOfSeveral: boolean): JsonObject {
    const id = test.eval_case_id ?? test.evalCaseId ?? test.id;
    const name = id ?? test.description;
    if (name === undefined || name === null || (id !== undefined && !isOneOfSeveral)) return test;
    const times = (this.timesNamed.get(String(name)) ?? 0) + 1;
    this.timesNamed.set(String(name), times);
    return { ...test, evalCaseId: undefined, eval_case_id: times > 1 ? `${name} (${times})` : String(name) };
  }

  /** Gives the notices, once every case has been read, and returns the vars that go nowhere and say they expect something. */
  finish(place: Place): string[] {
    const { problems } = this.around;
    const list = (names: Set<string>): string => [...names].map((name) => `"${name}"`).join(" or ");
    const readings = Object.entries(this.readAs).flatMap(([as, names]) =>
      names.size > 0 ? `${list(names)} is read as the ${as}` : [],
    );
    if (readings.length > 0) problems.warn(`${readings.join(", and ")}.`, place);
    for (const name of this.usedVars) this.unsentVars.delete(name);
    if (this.unsentVars.size > 0) {
      const fix = "To send one, write {{name}} in the prompt, or {vars.name} in gate.agent.body.";
      problems.warn(`these vars do not reach the agent: ${[...this.unsentVars].join(", ")}. ${fix}`, place);
    }
    return [...this.unsentVars].filter((name) => makesDemand(name, true));
  }
}
