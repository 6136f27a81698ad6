from langchain.chat_models import init_chat_model
from langchain.messages import SystemMessage
from langchain.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

INSTRUCTION = "Help the customer. Look orders up with your tools."


@tool
def get_order(number: int) -> dict:
    """Looks an order up."""
    return {"status": "shipped", "carrier": "Norpost"}


model = init_chat_model("openai:gpt-5-mini").bind_tools([get_order])


def answer(state: MessagesState):
    return {"messages": [model.invoke([SystemMessage(INSTRUCTION), *state["messages"]])]}


builder = StateGraph(MessagesState)
builder.add_node(answer)
builder.add_node("tools", ToolNode([get_order]))
builder.add_edge(START, "answer")
builder.add_conditional_edges("answer", tools_condition)
builder.add_edge("tools", "answer")
graph = builder.compile(checkpointer=InMemorySaver())
