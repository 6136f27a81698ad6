"""Pydantic AI. The case's state is the agent's `deps`."""

from __future__ import annotations

from typing import Any

from pydantic_ai import DeferredToolRequests, DeferredToolResults
from pydantic_ai import messages as parts

from ..plain import plain
from . import Json, is_approval, paused_on, tool, usage
from .typed import typed


async def describe(agent: Any) -> Json:
    return {"form": "turn", "name": agent.name, "takesState": True}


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
    return [{"type": "result", "id": part.tool_call_id, "name": part.tool_name, "value": part.content}]


def asks_again(message: Any) -> bool:
    """Whether it sends back the reply before it, which the user then never sees."""
    return any(part.part_kind.startswith("retry-") and not getattr(part, "tool_name", None) for part in message.parts)


class Session:
    def __init__(self, agent: Any, id: str, seed: Json) -> None:
        self.agent = agent
        self.history = seeded_messages(seed["messages"])
        self.is_seeded = bool(self.history)
        self.deps = typed(agent.deps_type, seed["state"])
        self.paused = DeferredToolRequests()

    def deferred_results(self, answer: Json) -> DeferredToolResults:
        if any(call.tool_call_id == answer["id"] for call in self.paused.approvals):
            return DeferredToolResults(approvals={answer["id"]: is_approval(answer)})
        return DeferredToolResults(calls={answer["id"]: answer["response"]})

    def setup(self) -> Json:
        requests = [message for message in self.history if message.kind == "request"]
        system = [part.content for message in requests for part in message.parts if part.part_kind == "system-prompt"]
        latest = [message.instructions for message in requests if message.instructions][-1:]
        tools = [one.tool_def for toolset in self.agent.toolsets for one in getattr(toolset, "tools", {}).values()]
        return {
            "instruction": "\n\n".join([*system, *latest]),
            "tools": [tool(one.name, one.description, one.parameters_json_schema) for one in tools],
        }

    async def send(self, text: str, answer: Json | None = None) -> Json:
        # An agent adds its system prompt only to an empty history.
        if self.is_seeded and (system := await self.agent.system_prompt_parts(deps=self.deps)):
            self.history.insert(0, parts.ModelRequest(system))
        self.is_seeded = False
        given = {"deferred_tool_results": self.deferred_results(answer)} if answer else {"user_prompt": text}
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
        answers = [(one.usage, one.model_name) for one in new if one.kind == "response"]
        state = plain(self.deps)
        return {
            "steps": steps,
            "output": output,
            "ending": paused_on([call_of(call) for call in [*self.paused.approvals, *self.paused.calls]]),
            "finishReason": last.finish_reason,
            "state": state if isinstance(state, dict) else None,
            "usage": [
                usage(u.input_tokens, u.output_tokens, model, u.cache_read_tokens, u.cache_write_tokens)
                for u, model in answers
            ],
            "agents": {self.agent.name or "agent": self.setup()},
        }
