from agents import Agent, function_tool

INSTRUCTION = "Help the customer. Look orders up with your tools."


@function_tool
def get_order(number: int) -> dict:
    """Looks an order up."""
    return {"status": "shipped", "carrier": "Norpost"}


agent = Agent(name="Support", instructions=INSTRUCTION, tools=[get_order])
