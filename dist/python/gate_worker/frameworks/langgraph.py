"""LangGraph's graphs, and LangChain's `create_agent`, which makes one."""

from __future__ import annotations

import asyncio
import uuid
from typing import Any

from langchain_core.messages import convert_to_messages
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from . import Json, paused_on
from .langchain_observer import Observer
from .langgraph_ending import direct_result, ending_at, finish_reason, likely_reply_key
from .typed import typed

NOT_STATE = ("messages", "structured_response", "__interrupt__")
BREAKPOINT = "breakpoint"


def compiled(graph: Any) -> Any:
    graph = graph if hasattr(graph, "ainvoke") else graph.compile()
    # Only a checkpoint tells a run that stopped at a breakpoint from one that finished.
    needs_one = not graph.checkpointer and (graph.interrupt_before_nodes or graph.interrupt_after_nodes)
    return graph.copy({"checkpointer": InMemorySaver()}) if needs_one else graph


async def describe(graph: Any) -> Json:
    if "messages" not in compiled(graph).channels:
        raise TypeError(
            'the graph\'s state has no "messages". Name a function that fills its input and reads its output'
        )
    return {"form": "turn", "takesState": True}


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


def context_for(graph: Any, state: Json) -> Json:
    kind = getattr(graph, "context_schema", None)
    fields = {name for base in getattr(kind, "__mro__", ()) for name in getattr(base, "__annotations__", ())}
    return {"context": typed(kind, {key: state[key] for key in state if key in fields})} if kind else {}


class Session:
    def __init__(self, graph: Any, id: str, seed: Json) -> None:
        self.graph = compiled(graph)
        self.config = {"configurable": {"thread_id": id}}
        self.context = context_for(self.graph, seed["state"])
        # What the next turn starts from. With a checkpointer, the graph has that already after its first turn.
        self.carried: Json = {**seed["state"], "messages": convert_to_messages(seed["messages"])}
        self.seeded_state = seed["state"]
        self.seen: set[object] = set()
        # The calls that have been reported and have no result yet, by id.
        self.open_calls: dict[object, str] = {}
        self.structured: object = None

    async def call(self, method: str, *args: object, **options: object) -> Any:
        try:
            return await getattr(self.graph, f"a{method}")(*args, **options)
        except NotImplementedError:  # a checkpointer or a middleware that was written for `invoke` alone
            return await asyncio.to_thread(getattr(self.graph, method), *args, **options)

    def input_for(self, text: str, answer: Json | None) -> object:
        if answer and answer["id"] == BREAKPOINT:
            if answer.get("approved") is False:
                raise ValueError("a breakpoint cannot be refused. Answer it with {} to go on")
            return None
        if answer:
            return Command(resume={answer["id"]: answer["response"]})
        asked = [*self.carried.get("messages", []), *convert_to_messages([text])]
        for message in asked:
            message.id = message.id or str(uuid.uuid4())
        self.seen.update(message.id for message in asked)
        return {**self.carried, "messages": asked}

    async def pending(self, result: Json) -> list[Json]:
        values = {pause.id: pause.value for pause in result.get("__interrupt__", [])}
        if not values and self.graph.checkpointer and (nodes := (await self.call("get_state", self.config)).next):
            values = {BREAKPOINT: {"next": nodes}}
        return [{"id": id, "name": "interrupt", "args": {"value": value}} for id, value in values.items()]

    def steps(self, new: list[Any], observer: Observer) -> list[Json]:
        """The messages, with the calls that left none: a node's own, an inner agent's, and those that were trimmed."""
        told = [steps_of(message) for message in new]
        own = [step for steps in told for step in steps if step["type"] in ("call", "result")]
        ids = {step["id"] for step in own}
        # A node that runs a model's calls itself may not pass their ids on.
        names = {*self.open_calls.values(), *(step["name"] for step in own)}
        runs = list(observer.runs.values())
        steps: list[Json] = []
        done = 0
        # Each message comes after the tools that began before it. A turn with no message still has its tools.
        for at, message in enumerate(new or [None]):
            key = message and (getattr(message, "tool_call_id", None) or message.id)
            until = len(runs) if at >= len(new) - 1 else observer.begun_before.get(key, 0)
            for run in runs[done:until]:
                is_in_messages = run["id"] in ids if run["id"] else run["name"] in names
                if is_in_messages:
                    continue
                call = {"id": run["id"], "name": run["name"]}
                if run["id"] not in self.open_calls:
                    steps.append({"type": "call", **call, "args": run["args"]})
                if "value" in run:
                    steps.append({"type": "result", **call, "value": run["value"]})
            done = max(done, until)
            steps.extend(told[at] if message else [])
        # A subgraph's message reaches the state only after its pause, when its call has been reported.
        steps = [step for step in steps if step["type"] != "call" or step["id"] not in self.open_calls]
        for step in steps:
            if step["type"] == "call" and step["id"]:
                self.open_calls[step["id"]] = step["name"]
            if step["type"] == "result":
                self.open_calls.pop(step["id"], None)
        return steps

    async def send(self, text: str, answer: Json | None = None) -> Json:
        if not answer:
            self.open_calls.clear()
        observer = Observer()
        config = {**self.config, "callbacks": [observer]}
        result = dict(await self.call("invoke", self.input_for(text, answer), config, **self.context))

        messages = convert_to_messages(result.get("messages", []))
        keys = [message.id or at for at, message in enumerate(messages)]
        new = [message for key, message in zip(keys, messages) if key not in self.seen]
        self.seen.update(keys)
        state = {key: value for key, value in result.items() if key not in NOT_STATE}
        self.carried = {} if self.graph.checkpointer else {**state, "messages": messages}
        pending = await self.pending(result)
        # A checkpointer keeps an earlier turn's structured response until a node writes another.
        earlier, self.structured = self.structured, result.get("structured_response")
        is_fresh = earlier is None or "structured_response" in observer.written
        structured = self.structured if is_fresh or self.structured != earlier else None
        steps = self.steps(new, observer)
        last = next((message for message in reversed(new) if message.type in ("ai", "tool")), None)
        # Structured output may arrive through a tool of the framework's own.
        if last and last.type == "tool" and structured is not None:
            steps = [step for step in steps if step.get("id") != last.tool_call_id]
        output = direct_result(self.graph, new) if structured is None else structured
        said = str(last.text) if last and last.type == "ai" else ""
        written_late = [value for key, value in state.items() if key in observer.late and isinstance(value, str)]
        reason = finish_reason(last.response_metadata) if last else None
        return {
            "steps": steps,
            "output": output,
            "ending": paused_on(pending) if pending or output is not None else ending_at(self.graph, last),
            "finishReason": observer.reason_for([said, *written_late]) or reason,
            "written": [key for key in state if key in observer.late],
            "likelyReplyKey": likely_reply_key(observer.late, state, said) if output is None else None,
            "state": {**self.seeded_state, **state},
            "usage": observer.usage,
            "agents": observer.agents,
            "context": observer.context,
        }
