from langchain.agents import create_agent

INSTRUCTION = "Help the customer. Look orders up with your tools."


def get_order(number: int) -> dict:
    """Looks an order up."""
    return {"status": "shipped", "carrier": "Norpost"}


agent = create_agent(model="openai:gpt-5-mini", tools=[get_order], system_prompt=INSTRUCTION)
