"""Pydantic AI. The agent's `deps` are a hook's context, or else the case's state."""

from __future__ import annotations

import inspect
from typing import Any

from pydantic_ai import Agent, DeferredToolRequests, DeferredToolResults
from pydantic_ai import messages as parts

from ..finding import values_named_by
from ..plain import plain
from ..tools import current_world, refuse_stubs
from . import Json, as_error, is_approval, paused_on, tool
from .pydantic_parts import declarations, usage_of
from .typed import context_for

try:
    from .pydantic_tools import offered, watch_tools
except ImportError:
    CAN_WATCH = False
else:
    CAN_WATCH = True
    watch_tools()


async def describe(agent: Any) -> Json:
    return {"form": "turn", "name": agent.name, "takesState": True, "takesContext": True}


def seeded_messages(chat: list[Json]) -> list[Any]:
    names = {call["id"]: call["function"]["name"] for message in chat for call in message.get("tool_calls", [])}

    def convert(role: str, content: str, tool_calls: Any = (), tool_call_id: str = "") -> Any:
        if role == "user":
            return parts.ModelRequest([parts.UserPromptPart(content)])
        if role == "tool":
            return parts.ModelRequest([parts.ToolReturnPart(names[tool_call_id], content, tool_call_id)])
        calls = [parts.ToolCallPart(c["function"]["name"], c["function"]["arguments"], c["id"]) for c in tool_calls]
        return parts.ModelResponse([*([parts.TextPart(content)] if content else []), *calls])

    return [convert(**message) for message in chat]


def call_of(part: Any) -> Json:
    return {"id": part.tool_call_id, "name": part.tool_name, "args": part.args}


def steps_of(part: Any) -> list[Json]:
    kind = part.part_kind
    if kind in ("text", "thinking"):
        cited = getattr(part, "citations", None)
        said = {"type": "text" if kind == "text" else "thought", "text": part.content}
        said["isAside"] = (getattr(part, "provider_details", None) or {}).get("phase") == "commentary"
        return [said, *([{"type": "source", "name": "citations", "value": cited}] if cited else [])]
    if kind == "file":
        return [{"type": "media", "url": part.content.data_uri}]
    if not getattr(part, "tool_name", None):
        return []
    if kind.endswith("call"):
        return [{"type": "call", **call_of(part)}]
    has_failed = kind.startswith("retry-") or getattr(part, "outcome", "success") != "success"
    value = as_error(part.content) if has_failed else part.content
    return [{"type": "result", "id": part.tool_call_id, "name": part.tool_name, "value": value}]


def tools_of(agent: Any) -> list[Any]:
    return [one for toolset in agent.toolsets for one in getattr(toolset, "tools", {}).values()]


def output_functions(output: Any) -> list[Any]:
    """An `output_type` may hold them in lists, and in markers such as `ToolOutput`."""
    if isinstance(output, (list, tuple)):
        return [function for one in output for function in output_functions(one)]
    if inspect.isroutine(output):
        return [output]
    inner = [getattr(output, name, None) for name in ("output", "outputs", "output_function")]
    return [] if isinstance(output, type) else output_functions([one for one in inner if one is not None])


def output_declarations(agent: Any) -> list[Json]:
    return [tool(function.__name__, function.__doc__, None) for function in output_functions(agent.output_type)]


def agents_in_tools(agent: Any, found: Json) -> Json:
    """The agents that tools and output functions could run, each under the name of the one that names it."""
    functions = {one.name: one.function for one in tools_of(agent)}
    functions.update({function.__name__: function for function in output_functions(agent.output_type)})
    for name, function in functions.items():
        for inner in values_named_by(function):
            if isinstance(inner, Agent) and name not in found:
                # A toolset that has not been asked may have any tool.
                unknown: list[Json] = [{} for toolset in inner.toolsets if not hasattr(toolset, "tools")]
                listed = declarations(one.tool_def for one in tools_of(inner))
                found[name] = {"tools": [*listed, *output_declarations(inner), *unknown]}
                agents_in_tools(inner, found)
    return found


def asks_again(message: Any) -> bool:
    """Whether it sends back the reply before it, which the user then never sees."""
    return any(part.part_kind.startswith("retry-") and not getattr(part, "tool_name", None) for part in message.parts)


class Session:
    def __init__(self, agent: Any, id: str, seed: Json) -> None:
        if not CAN_WATCH:
            refuse_stubs("pydantic-ai")
        self.agent = agent
        self.history = seeded_messages(seed["messages"])
        self.is_seeded = bool(self.history)
        self.deps = context_for(agent.deps_type, seed["context"], seed["state"])
        self.is_state = seed["context"] is None
        # The tools that the model has been offered, by name.
        self.offered: Json = {}
        self.paused = DeferredToolRequests()

    def deferred_results(self, answer: Json) -> DeferredToolResults:
        if any(call.tool_call_id == answer["id"] for call in self.paused.approvals):
            return DeferredToolResults(approvals={answer["id"]: is_approval(answer)})
        return DeferredToolResults(calls={answer["id"]: answer["response"]})

    def setup(self) -> Json:
        requests = [message for message in self.history if message.kind == "request"]
        system = [part.content for message in requests for part in message.parts if part.part_kind == "system-prompt"]
        latest = [message.instructions for message in requests if message.instructions][-1:]
        tools = {**{one.name: one.tool_def for one in tools_of(self.agent)}, **self.offered}
        return {
            "instruction": "\n\n".join([*system, *latest]),
            "tools": [*declarations(tools.values()), *output_declarations(self.agent)],
        }

    def was_answered_for(self, step: Json) -> bool:
        """Whether a hook or a toolset gave this result in the place of a tool that has a body."""
        offer = self.offered.get(step["name"])
        has_body = offer and offer.kind != "external" and not getattr(offer, "tool_kind", None)
        return bool(has_body) and not current_world().has_run(step["id"], None)

    async def send(self, text: str, answer: Json | None = None) -> Json:
        # An agent adds its system prompt only to an empty history.
        if self.is_seeded and (system := await self.agent.system_prompt_parts(deps=self.deps)):
            self.history.insert(0, parts.ModelRequest(system))
        self.is_seeded = False
        given = {"deferred_tool_results": self.deferred_results(answer)} if answer else {"user_prompt": text}
        if CAN_WATCH:
            offered.set(self.offered)
        result = await self.agent.run(**given, message_history=self.history, deps=self.deps)
        self.history = result.all_messages()
        is_paused = isinstance(result.output, DeferredToolRequests)
        self.paused = result.output if is_paused else DeferredToolRequests()

        # Structured output arrives as a call to a tool of the framework's own, which is not one of the agent's.
        output_tool = getattr(result, "_output_tool_name", None) or "final_result"
        steps: list[Json] = []
        new = result.new_messages()
        last = next(message for message in reversed(self.history) if message.kind == "response")
        output = None if is_paused or isinstance(result.output, parts.BinaryContent) else result.output
        # Text is read from the messages, since the output can be that of an earlier one when the last is empty.
        if isinstance(output, str) and not last.tool_calls and last.text in (output, None, ""):
            output = None
        for message, following in zip(new, [*new[1:], None]):
            steps.append({"type": "message"})
            own = [part for part in message.parts if getattr(part, "tool_name", None) != output_tool]
            own = [part for part in own if getattr(part, "tool_kind", None) != "output"]
            # The user gets only what a validator or an output function made of the last text.
            if asks_again(following) if following else output is not None:
                own = [part for part in own if part.part_kind != "text"]
            steps.extend(step for part in own for step in steps_of(part))
        for step in steps:
            if step["type"] == "result" and self.was_answered_for(step):
                step["value"] = as_error(step["value"])
        state = plain(self.deps) if self.is_state else None
        inner = {**agents_in_tools(self.agent, {}), **current_world().agents}
        return {
            "steps": steps,
            "output": output,
            "ending": paused_on([call_of(call) for call in [*self.paused.approvals, *self.paused.calls]]),
            "finishReason": last.finish_reason,
            "state": state if isinstance(state, dict) else None,
            "usage": [usage_of(one) for one in new if one.kind == "response"],
            "agents": {self.agent.name or "agent": self.setup(), **inner},
        }
