/** See `AGENTS` in world.test.ts. */
export const PYTHON_AGENTS = {
  "python/adk": { path: "adk_agent.py" },
  "python/langgraph": { path: "langchain_agent.py:agent" },
  "python/openai_agents": { path: "openai_agent.py:agent" },
  "python/pydantic_ai": { path: "pydantic_agent.py:agent" },
};
