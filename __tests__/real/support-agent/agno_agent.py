"""Agno has no adapter, so the gate is given a plain function that returns only the reply."""

from agno.agent import Agent
from agno.db.in_memory import InMemoryDb
from agno.models.openai import OpenAIChat

INSTRUCTION = "Help the customer. Look orders up with your tools."


def get_order(number: int) -> dict:
    """Looks an order up."""
    return {"status": "shipped", "carrier": "Norpost"}


agent = Agent(
    model=OpenAIChat(id="gpt-5-mini"),
    instructions=INSTRUCTION,
    tools=[get_order],
    db=InMemoryDb(),
    add_history_to_context=True,
    add_datetime_to_context=True,
    telemetry=False,
)


async def chat(request):
    return (await agent.arun(request["prompt"], session_id=request["attempt"]["id"])).content
