import shop
from pydantic_ai import Agent, DeferredToolRequests, Tool, ToolOutput

expert = Agent("openai-chat:gpt-5-mini")


async def ask_expert(request: str) -> str:
    """Asks the expert."""
    return (await expert.run(request)).output


agent = Agent(
    "openai-chat:gpt-5-mini",
    tools=[shop.get_order, Tool(shop.refund, requires_approval=True), ask_expert],
    output_type=[str, ToolOutput(shop.submit, name="submit"), DeferredToolRequests],
)


@agent.output_validator
def discreet(text: str) -> str:
    return text.replace("hunter2", "[hidden]")
