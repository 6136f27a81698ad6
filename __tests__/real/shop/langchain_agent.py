import asyncio

import shop
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, ToolRetryMiddleware
from langchain.messages import ToolMessage
from langchain.tools import ToolRuntime, tool
from langchain_mcp_adapters.client import MultiServerMCPClient
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command


def make(name, tools, **rest):
    return create_agent("openai:gpt-5-mini", tools, system_prompt=shop.INSTRUCTIONS[name], **rest)


billing_agent = make("billing", [shop.refund, shop.send_email])


def billing(request: str) -> str:
    """Asks billing."""
    return billing_agent.invoke({"messages": [request]})["messages"][-1].text


def whoami(runtime: ToolRuntime) -> str:
    """Names the customer."""
    return runtime.context.name


@tool
def transfer_to_returns(runtime: ToolRuntime) -> Command:
    """Hands over to returns."""
    messages = [*runtime.state["messages"], ToolMessage("Handed over.", tool_call_id=runtime.tool_call_id)]
    return Command(goto="returns", graph=Command.PARENT, update={"messages": messages})


transfer_to_returns.metadata = {"__handoff_destination": "returns"}
warehouse = asyncio.run(MultiServerMCPClient({"warehouse": {**shop.MCP_SERVER, "transport": "stdio"}}).get_tools())
own = [shop.refund, shop.charge, shop.cancel, shop.send_email, shop.track]
front = make(
    "shop",
    [*own, billing, whoami, transfer_to_returns, *warehouse],
    middleware=[HumanInTheLoopMiddleware({"cancel": True}), ToolRetryMiddleware(max_retries=0, tools=["track"])],
)

builder = StateGraph(MessagesState)
builder.add_node("shop", front)
builder.add_node("returns", make("returns", [shop.send_email]))
builder.add_edge(START, "shop")
agent = builder.compile()
