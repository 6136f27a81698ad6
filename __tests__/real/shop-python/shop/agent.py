"""The Python twin of shop-typescript/agent.ts."""

from google.adk.agents import Agent
from google.adk.tools import FunctionTool, ToolContext


def add_item(item: str, tool_context: ToolContext) -> dict:
    """Puts an item in the basket."""
    tool_context.state["basket"] = [*tool_context.state.get("basket", []), item]
    return {"added": item}


def get_basket(tool_context: ToolContext) -> dict:
    """Lists the basket."""
    return {"basket": tool_context.state.get("basket", ["nothing"])}


def refund(amount: int, tool_context: ToolContext) -> dict:
    """Pays an amount back, once a person has approved it."""
    tool_context.state["refunded"] = amount
    return {"outcome": f"refunded {amount}"}


root_agent = Agent(
    name="shop",
    model="gemini-3.8-flash",
    instruction="Help the customer, using your tools.",
    tools=[add_item, get_basket, FunctionTool(refund, require_confirmation=True)],
)
