"""LangGraph's graphs, and LangChain's `create_agent`, which makes one."""

from __future__ import annotations

import asyncio
import uuid
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import convert_to_messages
from langgraph.types import Command

from . import Json, tool, usage

NOT_STATE = ("messages", "structured_response", "__interrupt__")


def compiled(graph: Any) -> Any:
    return graph if hasattr(graph, "ainvoke") else graph.compile()


async def describe(graph: Any) -> Json:
    if "messages" not in compiled(graph).channels:
        raise TypeError(
            'the graph\'s state has no "messages". Name a function that fills its input and reads its output'
        )
    return {"form": "turn", "takesState": True}


class Observer(BaseCallbackHandler):
    """Sees every model call and retrieval, also those that leave no message in the state."""

    run_inline = True

    def __init__(self) -> None:
        self.usage: list[Json] = []
        self.agents: Json = {}
        self.context: list[str] | None = None

    def on_chat_model_start(self, _: Any, messages: Any, *, metadata: Any = None, **extra: Any) -> None:
        listed = (extra.get("invocation_params") or {}).get("tools") or []
        specs = [spec.get("function", spec) for spec in listed if isinstance(spec, dict)]
        self.agents[(metadata or {}).get("langgraph_node", "model")] = {
            "instruction": "\n".join(str(message.text) for message in messages[0] if message.type == "system"),
            "tools": [tool(spec.get("name"), spec.get("description"), spec.get("parameters")) for spec in specs],
        }

    def on_llm_end(self, response: Any, **_: Any) -> None:
        message = getattr(response.generations[0][0], "message", None)
        counts = getattr(message, "usage_metadata", None) or {}
        cached = counts.get("input_token_details", {}).get("cache_read")
        model = getattr(message, "response_metadata", {}).get("model_name")
        self.usage.append(usage(counts.get("input_tokens", 0), counts.get("output_tokens", 0), cached, model))

    def on_retriever_end(self, documents: Any, **_: Any) -> None:
        self.context = [*(self.context or []), *(document.page_content for document in documents)]


def steps_of(message: Any) -> list[Json]:
    if message.type == "tool":
        return [{"type": "result", "id": message.tool_call_id, "name": message.name, "value": message.content}]
    if message.type != "ai":
        return []
    calls = [*message.tool_calls, *message.invalid_tool_calls]
    return [
        {"type": "message", "author": message.name},
        {"type": "blocks", "content": message.content},
        *({"type": "call", "id": call["id"], "name": call["name"], "args": call["args"]} for call in calls),
    ]


class Session:
    def __init__(self, graph: Any, id: str, seed: Json) -> None:
        self.graph = compiled(graph)
        self.id = id
        # What the next turn starts from. With a checkpointer, the graph has that already after its first turn.
        self.carried: Json = {**seed["state"], "messages": convert_to_messages(seed["messages"])}
        self.seeded_state = seed["state"]
        self.seen: set[object] = set()

    async def run(self, given: object, observer: Observer) -> Any:
        config = {"configurable": {"thread_id": self.id}, "callbacks": [observer]}
        try:
            return await self.graph.ainvoke(given, config)
        except NotImplementedError:  # a checkpointer or a middleware that was written for `invoke` alone
            return await asyncio.to_thread(self.graph.invoke, given, config)

    async def send(self, text: str, answer: Json | None = None) -> Json:
        asked = [*self.carried.get("messages", []), *convert_to_messages([] if answer else [text])]
        for message in asked:
            message.id = message.id or str(uuid.uuid4())
        self.seen.update(message.id for message in asked)
        observer = Observer()
        given = Command(resume={answer["id"]: answer["response"]}) if answer else {**self.carried, "messages": asked}
        result = dict(await self.run(given, observer))

        messages = convert_to_messages(result.get("messages", []))
        keys = [message.id or at for at, message in enumerate(messages)]
        new = [message for key, message in zip(keys, messages) if key not in self.seen]
        self.seen.update(keys)
        state = {key: value for key, value in result.items() if key not in NOT_STATE}
        self.carried = {} if self.graph.checkpointer else {**state, "messages": messages}
        interrupts = result.get("__interrupt__", [])
        structured = result.get("structured_response")
        steps = [step for message in new for step in steps_of(message)]
        # A run ends on a tool that returns directly, or on the framework's own tool for structured output.
        last_result = new[-1] if new and new[-1].type == "tool" else None
        if last_result and structured is not None:
            steps = [step for step in steps if step.get("id") != last_result.tool_call_id]
        output = last_result.content if last_result and structured is None else structured
        return {
            "steps": steps,
            "output": None if interrupts else output,
            "pending": [{"id": pause.id, "name": "interrupt", "args": {"value": pause.value}} for pause in interrupts],
            "state": {**self.seeded_state, **state},
            "usage": observer.usage,
            "agents": observer.agents,
            "context": observer.context,
        }
