/** See `AGENTS` in world.test.ts. */
export const PYTHON_AGENTS = {
  "python/adk": {
    path: "adk_agent.py",
    answer: (confirmed) => ({ name: "adk_request_confirmation", response: { confirmed } }),
    cannot: { "live context": "ADK gives tools the session's state, and has no context of the application's own." },
  },
  "python/langgraph": {
    path: "langchain_agent.py:agent",
    live: ["billing"],
    answer: (yes) => ({ name: "interrupt", response: { decisions: [{ type: yes ? "approve" : "reject" }] } }),
  },
  "python/openai_agents": { path: "openai_agent.py:agent" },
  "python/pydantic_ai": { path: "pydantic_agent.py:agent", live: ["billing"] },
};
