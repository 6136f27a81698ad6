"""As `record_spans.py`, for one conversation with a team: a handoff, an agent as a tool, and tools that may fail."""

import asyncio
import contextlib
import os
import sys

from record_spans import play_adk, record_adk_messages, write_spans

PROMPT = "Help me"


def get_order(number: int) -> dict:
    """Looks an order up."""
    return {"number": number, "gift": number == 7, "note": None, "label": "Dear {{name}}"}


def get_policy(topic: str) -> str:
    """Looks a policy up."""
    return f"30 days for {topic}"


def charge(amount: int) -> str:
    """Charges the card."""
    raise ValueError("Card declined")


async def pydantic_ai():
    from pydantic import BaseModel
    from pydantic_ai import Agent

    class Answer(BaseModel):
        status: str

    expert = Agent("openai:gpt-5-mini", tools=[get_policy])

    async def ask_expert(request: str) -> str:
        return (await expert.run(request)).output

    Agent.instrument_all()
    agent = Agent("openai:gpt-5-mini", tools=[get_order, ask_expert, charge], output_type=Answer)
    await agent.run(PROMPT)


async def adk():
    from google.adk.agents import Agent
    from google.adk.tools.agent_tool import AgentTool

    model = "gemini-3.8-flash"
    expert = AgentTool(Agent(name="ask_expert", model=model, tools=[get_policy]))
    desk = Agent(
        name="desk",
        model=model,
        tools=[get_order, expert, charge],
        on_tool_error_callback=lambda error, **_: {"error": str(error)},
    )
    await play_adk(Agent(name="triage", model=model, sub_agents=[desk]), [[PROMPT]])


async def adk_genai():
    record_adk_messages()
    await adk()


async def adk_legacy():
    os.environ["ADK_TELEMETRY_SCHEMA_VERSION_OPT_IN"] = "1"
    os.environ["ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS"] = "true"
    await adk()


async def langchain():
    from langchain.agents import create_agent
    from langchain.messages import ToolMessage
    from langchain.tools import ToolRuntime
    from langgraph.types import Command
    from openinference.instrumentation.langchain import LangChainInstrumentor

    def transfer_to_desk(runtime: ToolRuntime) -> Command:
        """Hands over."""
        return Command(update={"messages": [ToolMessage("Over to you", tool_call_id=runtime.tool_call_id)]})

    expert = create_agent(model="openai:gpt-5-mini", tools=[get_policy])

    async def ask_expert(request: str) -> str:
        """Asks the expert."""
        return (await expert.ainvoke({"messages": [("user", request)]}))["messages"][-1].text

    LangChainInstrumentor().instrument()
    agent = create_agent(model="openai:gpt-5-mini", tools=[transfer_to_desk, get_order, ask_expert, charge])
    await agent.ainvoke({"messages": [("user", PROMPT)]})


async def openai_agents():
    from agents import Agent, Runner, function_tool
    from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor

    OpenAIAgentsInstrumentor().instrument()
    expert = Agent(name="Expert", tools=[function_tool(get_policy)]).as_tool("ask_expert", "Asks the expert.")
    desk = Agent(name="Desk", tools=[function_tool(get_order), expert, function_tool(charge)])
    await Runner.run(Agent(name="Triage", handoffs=[desk]), PROMPT)


# Pydantic AI and LangChain end the run with the exception of `charge`.
with contextlib.suppress(ValueError):
    asyncio.run(globals()[sys.argv[1]]())
write_spans()
