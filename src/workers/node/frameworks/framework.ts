import type { Event } from "@google/adk";
import type { JsonObject } from "../../../model/content.ts";
import type { ModuleInfo, ModuleSeed, ModuleTurn } from "../../protocol.ts";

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
  /** `file` is the one that exports the agent. */
  load(agent: never, file: string): Promise<LoadedAgent>;
}
