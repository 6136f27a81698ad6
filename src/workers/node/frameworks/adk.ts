// Google's Agent Development Kit: an agent, a Workflow or an App.
import type * as Adk from "@google/adk";
import type { JsonObject } from "../../../model/content.ts";
import { importAsUser } from "../serve.ts";
import type { Framework } from "./framework.ts";

type Message = Parameters<Adk.Runner["runAsync"]>[0]["newMessage"];
type Node = Adk.BaseAgent & { instruction?: unknown; tools?: unknown[]; graph?: { nodes?: Node[] }; agent?: Node };

export const isAdkApp = (value: object): value is Adk.App => "rootAgent" in value && "plugins" in value;

function agentsIn(node: Node): Node[] {
  // A Workflow's nodes are functions, further Workflows, and agents, each of which it may have wrapped.
  if (!("runAsync" in (node as object))) return (node.graph?.nodes ?? [node.agent ?? []].flat()).flatMap(agentsIn);
  return [node, ...(node.subAgents ?? []).flatMap(agentsIn)];
}

function describeAgent(agent: Node): [string, JsonObject] {
  const { instruction, tools = [], subAgents = [] } = agent;
  const declarations = tools.flatMap((tool) => (tool as Partial<Adk.BaseTool>)._getDeclaration?.() ?? []);
  const own = {
    description: agent.description,
    instruction: typeof instruction === "string" ? instruction : undefined,
    tools: declarations.map((declaration) => ({ functionDeclarations: [declaration] })),
    sub_agents: subAgents.map(({ name }) => name),
  };
  return [agent.name, own];
}

/** ADK's TypeScript events do not say which model answered, so it is taken from their author. */
function withModel(event: Adk.Event, root: Node): Adk.Event {
  if (!event.usageMetadata || event.modelVersion) return event;
  let author: (Adk.BaseAgent & { model?: string | Adk.BaseLlm }) | undefined = agentsIn(root).find(
    ({ name }) => name === event.author,
  );
  // An agent with no model has its parent's.
  while (author && !author.model) author = author.parentAgent;
  return { ...event, modelVersion: typeof author?.model === "string" ? author.model : author?.model?.model };
}

export const adk: Framework = {
  // A Workflow is a node, and lacks an agent's `runAsync`.
  recognises: (value) =>
    isAdkApp(value) ||
    ("runAsync" in value && "subAgents" in value) ||
    (typeof value.run === "function" && "graph" in value),

  async load(given: Adk.App | Adk.BaseAgent, file) {
    // The project's own copy of ADK, which made the agent, must be the one that runs it.
    const kit = (await importAsUser("@google/adk", file)) as unknown as typeof Adk;
    kit.setLogLevel(kit.LogLevel.WARN);
    const agent = (isAdkApp(given) ? given.rootAgent : given) as Adk.BaseAgent;
    return {
      info: { form: "adk", name: agent.name, agents: Object.fromEntries(agentsIn(agent).map(describeAgent)) },

      // Each session has a runner and services of its own, so not even `app:` state is shared.
      async open(id, { state, history, userId = id }) {
        const runner = new kit.InMemoryRunner(isAdkApp(given) ? { app: given } : { agent });
        const ids = { appName: runner.appName, userId, sessionId: id };
        const session = await runner.sessionService.createSession({ ...ids, state });
        for (const event of history)
          await runner.sessionService.appendEvent({ session, event: kit.createEvent(event as Adk.Event) });
        return {
          async send({ message }: { message: Message }) {
            const events: Adk.Event[] = [];
            for await (const event of runner.runAsync({ userId, sessionId: id, newMessage: message }))
              events.push(withModel(event, agent));
            return events;
          },
          artifact: async (filename, version) => runner.artifactService?.loadArtifact({ ...ids, filename, version }),
        };
      },
    };
  },
};
