"""A graph whose own nodes decide how it ends, by the prompt."""

import shop
from langchain.chat_models import init_chat_model
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

model = init_chat_model("openai:gpt-5-mini")
HAND_BACK = {"response_metadata": {"__is_handoff_back": True}}


class State(MessagesState):
    answer: str
    title: str
    error: str
    search_result: str


def write(state: State):
    prompt = next(message.text for message in reversed(state["messages"]) if message.type == "human")
    if prompt == "hand back":
        call = {"id": "1", "name": "transfer_back_to_supervisor", "args": {}}
        notice = {"role": "ai", "content": "Transferring back to supervisor", "tool_calls": [call], **HAND_BACK}
        result = {"role": "tool", "content": "Successfully transferred back", "tool_call_id": "1", **HAND_BACK}
        return {"messages": [("ai", "A worker's notes."), notice, result, ("ai", "")]}
    if prompt == "criticised":
        return {"messages": [("ai", "A draft."), ("human", "Wrong. Try again.")]}
    if prompt == "gave up":
        return {"messages": [("ai", "One moment.")], "error": "Boom"}
    if prompt == "only thinks":
        return {"messages": [("ai", "A draft."), ("ai", [{"type": "reasoning", "reasoning": "Hm."}])]}
    if prompt == "noted":
        return {"messages": [("ai", "Found it."), ("system", "Be brief.")], "search_result": "Some long page"}
    if prompt in ("draft", "titled"):
        return {"messages": [("ai", "A draft.")]}
    said = model.invoke(state["messages"])
    return {"messages": [said if said.tool_calls else ("ai", said.text)]}


def polish(state: State):
    return {"answer": "The answer."} if state["messages"][0].text == "draft" else {"title": "A short title"}


builder = StateGraph(State)
builder.add_node(write)
builder.add_node(polish)
builder.add_node("tools", ToolNode([shop.get_order]))
builder.add_edge(START, "write")
builder.add_conditional_edges("write", tools_condition, {"tools": "tools", END: "polish"})
builder.add_conditional_edges("tools", lambda state: END if len(state["messages"]) > 4 else "write")
graph = builder.compile(InMemorySaver())
