import shop
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, ModelCallLimitMiddleware, PIIMiddleware
from langchain.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

expert = create_agent("openai:gpt-5-mini")


def ask_expert(request: str) -> str:
    """Asks the expert."""
    return expert.invoke({"messages": [request]})["messages"][-1].text


agent = create_agent(
    "openai:gpt-5-mini",
    [shop.get_order, shop.refund, ask_expert, tool(shop.submit, return_direct=True)],
    middleware=[
        ModelCallLimitMiddleware(run_limit=3),
        HumanInTheLoopMiddleware({"refund": True}),
        PIIMiddleware("password", detector="hunter2", apply_to_output=True),
    ],
    checkpointer=InMemorySaver(),
)
