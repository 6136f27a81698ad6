from google.adk.agents import Agent

INSTRUCTION = "Help the customer. Look orders up with your tools."


def get_order(number: int) -> dict:
    """Looks an order up."""
    return {"status": "shipped", "carrier": "Norpost"}


root_agent = Agent(name="support", model="gemini-3.8-flash", instruction=INSTRUCTION, tools=[get_order])
