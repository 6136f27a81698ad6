import type { Event } from "@google/adk";
import type { JsonObject } from "../../../model/content.ts";
import type { ModuleInfo, ModuleSeed, ModuleTurn } from "../../protocol.ts";
import type { Seam } from "../seams.ts";

export interface FrameworkSession {
  /** ADK's events say how their turn ended too. */
  send(message: never): Promise<ModuleTurn | Event[]>;
  artifact?(name: string, version: number): Promise<unknown>;
}

export interface LoadedAgent {
  info: ModuleInfo;
  open(id: string, seed: ModuleSeed): FrameworkSession | Promise<FrameworkSession>;
}

/** An adapter knows an agent by its shape, and so depends on no framework. */
export interface Framework {
  recognises(value: JsonObject): boolean;
  /** Where its tools and its inner agents are reached. */
  seams: Seam[];
  /** `file` is the one that exports the agent. */
  load(agent: never, file: string): Promise<LoadedAgent>;
}

/** For a framework that has one context: the case's state, the hook's context, or the keys of both. */
export function contextIn({ state, context }: ModuleSeed): unknown {
  if (Object.keys(state).length === 0) return context;
  if (context === undefined || Object.getPrototypeOf(context) === Object.prototype)
    return { ...state, ...(context as object) };
  throw new Error(
    "the case's state cannot be added to the hook's context, which is not a plain object. Have the hook put it in",
  );
}

/** As ADK's app-info lists tools. */
export const declared = (tools: JsonObject[]): JsonObject[] =>
  tools.map(({ name, description, parameters }) => ({
    functionDeclarations: [
      {
        name,
        description: typeof description === "string" ? description : undefined,
        parametersJsonSchema: parameters,
      },
    ],
  }));
