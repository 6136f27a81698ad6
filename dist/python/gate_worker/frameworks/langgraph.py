"""LangGraph's graphs, and LangChain's `create_agent`, which makes one."""

from __future__ import annotations

import asyncio
import traceback
import uuid
from typing import Any

from langchain_core.messages import convert_to_messages
from langgraph.channels import LastValue
from langgraph.types import Command

from ..factories import graph_config
from ..tools import current_world, refuse_stubs, require_live
from . import Json, as_error, paused_on, tool
from .langchain_observer import ModelObserver, Observer, model_observer
from .langchain_tools import CAN_WATCH, graphs_in, watch_tools
from .langgraph_ending import direct_result, doubt_at, ending_at, finish_reason, likely_reply_key, tools_in, tools_of
from .langgraph_memory import with_memory
from .typed import context_for, fields_of

NOT_STATE = ("messages", "structured_response", "__interrupt__")
BREAKPOINT = "breakpoint"


async def describe(graph: Any) -> Json:
    if "messages" not in with_memory(graph).channels:
        raise TypeError(
            'the graph\'s state has no "messages". Name a function that fills its input and reads its output'
        )
    return {"form": "turn", "takesState": True, "takesContext": True}


def steps_of(message: Any) -> list[Json]:
    if message.type == "tool":
        value = as_error(message.content) if message.status == "error" else message.content
        return [{"type": "result", "id": message.tool_call_id, "name": message.name, "value": value}]
    if message.type != "ai":
        return []
    calls = [*message.tool_calls, *message.invalid_tool_calls]
    return [
        {"type": "message", "author": message.name},
        {"type": "blocks", "content": message.content},
        *({"type": "call", "id": call["id"], "name": call["name"], "args": call["args"]} for call in calls),
    ]


def agents_in_tools(graph: Any, found: Json) -> Json:
    """The graphs that tools could run, each under its tool's name."""
    for one, _ in tools_in(graph):
        for inner in [] if one.name in found else graphs_in(one):
            # Its nodes may run tools that no `ToolNode` lists.
            listed = [tool(own.name, own.description, None) for own, _ in tools_in(inner)]
            found[one.name] = {"tools": listed or [{}]}
            agents_in_tools(inner, found)
    return found


def calls_in_subgraphs(snapshot: Any) -> list[Any]:
    """The messages with calls and results that paused subgraphs have yet to give back."""
    found: list[Any] = []
    for inner in (task.state for task in snapshot.tasks if hasattr(task.state, "tasks")):
        own = inner.values.get("messages", []) if isinstance(inner.values, dict) else []
        found += [one for one in own if getattr(one, "tool_calls", None) or hasattr(one, "tool_call_id")]
        found += calls_in_subgraphs(inner)
    return found


def pending_in(result: Json, snapshot: Any) -> list[Json]:
    values = {pause.id: pause.value for pause in result.get("__interrupt__", [])}
    if not values and snapshot.next:
        values = {BREAKPOINT: {"next": snapshot.next}}
    return [{"id": id, "name": "interrupt", "args": {"value": value}} for id, value in values.items()]


def is_from_sync_middleware(error: NotImplementedError) -> bool:
    """Whether LangChain raised it for a middleware that was written for `invoke` alone, and not inside a tool."""
    modules = [frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)]
    return modules[-1] == "langchain.agents.middleware.types" and "langchain_core.tools.base" not in modules


class Session:
    def __init__(self, graph: Any, id: str, seed: Json) -> None:
        if CAN_WATCH:
            watch_tools()
        else:
            refuse_stubs("langchain-core")
        self.graph = with_memory(graph)
        self.config = graph_config(id, seed["context"])
        kind = getattr(self.graph, "context_schema", None)
        own = {key: seed["state"][key] for key in seed["state"].keys() & fields_of(kind)}
        context = context_for(kind, seed["context"], own)
        self.context = {} if context is None else {"context": context}
        self.is_async: bool | None = None
        # What the next turn starts from, beyond what the checkpointer has.
        self.carried: Json = {**seed["state"], "messages": convert_to_messages(seed["messages"])}
        self.seeded_state = seed["state"]
        self.seen: set[object] = set()
        # The calls that have been reported and have no result yet, by id.
        self.open_calls: dict[object, str] = {}
        self.structured: object = None

    async def call(self, method: str, *args: object, **options: object) -> Any:
        if self.is_async:
            return await getattr(self.graph, f"a{method}")(*args, **options)
        return await asyncio.to_thread(getattr(self.graph, method), *args, **options)

    async def invoke(self, given: object, config: Json) -> Json:
        if self.is_async is None:
            try:
                await self.graph.checkpointer.aget_tuple(self.config)
                self.is_async = True
            except NotImplementedError:
                self.is_async = False
        try:
            return dict(await self.call("invoke", given, config, **self.context))
        except NotImplementedError as error:
            if not self.is_async or not is_from_sync_middleware(error):
                raise
        # With no input, it goes on from its last checkpoint, so nothing that has run runs again.
        self.is_async = False
        return await self.invoke(None, config)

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

    def mark_unrun(self, steps: list[Json], new: list[Any], awaited: dict[object, str], is_answer: bool) -> None:
        """Finds the results that a node or a middleware wrote with no tool having run."""
        names = {**awaited, **{step["id"]: step["name"] for step in steps if step["type"] == "call"}}
        # A supervisor writes both the call and the result when a worker hands back.
        handed_back = {
            one.tool_call_id for one in new if one.type == "tool" and "__is_handoff_back" in one.response_metadata
        }
        for step in steps:
            if step["type"] != "result" or step["id"] in handed_back:
                continue
            name = step["name"] or names.get(step["id"])
            if not name or current_world().has_run(step["id"], name) or as_error(step["value"]) is step["value"]:
                continue
            if name in tools_of(self.graph):
                step["value"] = as_error(step["value"])
            elif not is_answer:
                # The node did the work itself, where no stub can reach.
                require_live(name)

    async def send(self, text: str, answer: Json | None = None) -> Json:
        if not answer:
            self.open_calls.clear()
        observer = Observer()
        config = {**self.config, "callbacks": [observer]}
        model_observer.set(models := ModelObserver())
        awaited = dict(self.open_calls)
        result = await self.invoke(self.input_for(text, answer), config)

        messages = convert_to_messages(result.get("messages", []))
        snapshot = await self.call("get_state", self.config, subgraphs=True)
        known = {message.id or at: message for at, message in enumerate(messages)}
        known |= {one.id: one for one in calls_in_subgraphs(snapshot) if one.id and one.id not in known}
        new = [message for key, message in known.items() if key not in self.seen]
        self.seen.update(known)
        state = {key: value for key, value in result.items() if key not in NOT_STATE}
        # With no reducer, the next message would take the place of the conversation.
        self.carried = {"messages": messages} if isinstance(self.graph.channels["messages"], LastValue) else {}
        pending = pending_in(result, snapshot)
        # A checkpointer keeps an earlier turn's structured response until a node writes another.
        earlier, self.structured = self.structured, result.get("structured_response")
        is_fresh = earlier is None or "structured_response" in observer.written
        structured = self.structured if is_fresh or self.structured != earlier else None
        steps = self.steps(new, observer)
        last = next((message for message in reversed(new) if message.type in ("ai", "tool")), None)
        # Structured output may arrive through a tool of the framework's own.
        if last and last.type == "tool" and structured is not None:
            steps = [step for step in steps if step.get("id") != last.tool_call_id]
        if CAN_WATCH:
            self.mark_unrun(steps, new, awaited, bool(answer))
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
            "doubt": doubt_at(new[-1]) if new and output is None else None,
            "state": {**self.seeded_state, **state},
            "usage": models.usage,
            "agents": {**agents_in_tools(self.graph, {}), **current_world().agents},
            "context": observer.context,
        }
