from pydantic_ai import Agent

INSTRUCTION = "Help the customer. Look orders up with your tools."

agent = Agent("openai:gpt-5-mini", instructions=INSTRUCTION)


@agent.tool_plain
def get_order(number: int) -> dict:
    """Looks an order up."""
    return {"status": "shipped", "carrier": "Norpost"}
