// Google's Agent Development Kit: an agent, a Workflow or an App.
import type * as Adk from "@google/adk";
import { importAsUser } from "../serve.ts";
import { ADK_SEAMS, ownPlugins, setupOf } from "./adk-seams.ts";
import type { Framework } from "./framework.ts";

type Message = Parameters<Adk.Runner["runAsync"]>[0]["newMessage"];
type Node = Adk.BaseAgent & { tools?: unknown[]; graph?: { nodes?: Node[] }; agent?: Node };

export const isAdkApp = (value: object): value is Adk.App => "rootAgent" in value && "plugins" in value;

function agentsIn(node: Node, seen = new Set<Node>()): Node[] {
  if (seen.has(node)) return [];
  seen.add(node);
  // A Workflow's nodes are functions, further Workflows, and agents, each of which it may have wrapped.
  if (!("runAsync" in (node as object)))
    return (node.graph?.nodes ?? [node.agent ?? []].flat()).flatMap((inner) => agentsIn(inner, seen));
  // An AgentTool holds an agent, and a NodeTool a node.
  const asTools = (node.tools ?? []).flatMap((tool) => Object(tool).agent ?? Object(tool).node ?? []);
  return [node, ...[...(node.subAgents ?? []), ...asTools].flatMap((inner) => agentsIn(inner, seen))];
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

/** ADK answers a call of a tool that it lacks with an error event, and goes on. With no result, the call would seem to have run. */
function resultsOfUnknownTool({ errorMessage: error = "", ...event }: Adk.Event, before: Adk.Event[]): Adk.Event[] {
  const [, missing] = /^Function (.*) is not found in the toolsDict/.exec(error) ?? [];
  if (!missing) return [];
  const calls = before.flatMap(({ content }) => content?.parts ?? []).map(({ functionCall }) => functionCall);
  const functionResponse = {
    id: calls.findLast((call) => call?.name === missing)?.id,
    name: missing,
    response: { error },
  };
  return [
    {
      ...event,
      id: `${event.id}-result`,
      errorCode: undefined,
      content: { role: "user", parts: [{ functionResponse }] },
    },
  ];
}

export const adk: Framework = {
  // A Workflow is a node, and lacks an agent's `runAsync`.
  recognises: (value) =>
    isAdkApp(value) ||
    ("runAsync" in value && "subAgents" in value) ||
    (typeof value.run === "function" && "graph" in value),
  seams: ADK_SEAMS,

  async load(given: Adk.App | Adk.BaseAgent, file) {
    // The project's own copy of ADK, which made the agent, must be the one that runs it.
    const kit = (await importAsUser("@google/adk", file)) as unknown as typeof Adk;
    kit.setLogLevel(kit.LogLevel.WARN);
    const agent = (isAdkApp(given) ? given.rootAgent : given) as Adk.BaseAgent;
    return {
      info: {
        form: "adk",
        name: agent.name,
        agents: Object.fromEntries(agentsIn(agent).map((one) => [one.name, setupOf(one)])),
      },

      // Each session has a runner and services of its own, so not even `app:` state is shared.
      async open(id, { state, history, userId = id }) {
        const runner = new kit.InMemoryRunner(isAdkApp(given) ? { app: given } : { agent });
        ownPlugins.add(runner.pluginManager);
        const ids = { appName: runner.appName, userId, sessionId: id };
        const session = await runner.sessionService.createSession({ ...ids, state });
        for (const event of history)
          await runner.sessionService.appendEvent({ session, event: kit.createEvent(event as Adk.Event) });
        return {
          async send({ message }: { message: Message }) {
            const events: Adk.Event[] = [];
            for await (const event of runner.runAsync({ userId, sessionId: id, newMessage: message }))
              events.push(...resultsOfUnknownTool(event, events), withModel(event, agent));
            return events;
          },
          artifact: async (filename, version) => runner.artifactService?.loadArtifact({ ...ids, filename, version }),
        };
      },
    };
  },
};
