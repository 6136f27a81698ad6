"""The OpenAI Agents SDK. Its items are those of the Responses API, which the gate reads itself."""

from __future__ import annotations

import contextvars
import functools
import re
from typing import Any, get_args

from agents import InputGuardrailTripwireTriggered, OutputGuardrailTripwireTriggered, Model, RunHooks, Runner

from . import Json, is_approval, paused_on, tool, usage
from .typed import typed

# What the SDK puts in place of a tool's result. A run that stops at that tool gives it as its output.
TOOL_FAILED = re.compile(r"An error occurred while running the tool|Tool '.*' timed out after ")


async def describe(agent: Any) -> Json:
    return {"form": "turn", "name": agent.name, "takesState": True}


# The finish reasons of the model calls that this turn has made.
reasons: contextvars.ContextVar[list[object]] = contextvars.ContextVar("reasons")


def noting_reason(fetch: Any) -> Any:
    @functools.wraps(fetch)
    async def noting(*args: Any, **options: Any) -> Any:
        response = await fetch(*args, **options)
        choices = getattr(response, "choices", None)
        reasons.get([]).append(choices[0].finish_reason if choices else getattr(response, "status", None))
        return response

    noting.notes_reason = True  # type: ignore[attr-defined]
    return noting


def watch_models(kind: Any = Model) -> None:
    """The SDK drops the finish reason of a chat completion, and no hook sees it, so it is read where it is fetched."""
    for name in ("_fetch_response", "_fetch_chat_response"):
        if name in vars(kind) and not hasattr(vars(kind)[name], "notes_reason"):
            setattr(kind, name, noting_reason(vars(kind)[name]))
    for subclass in kind.__subclasses__():
        watch_models(subclass)


class Observer(RunHooks):
    """Sees each model call, with the instruction as it was filled in."""

    def __init__(self) -> None:
        self.agents: Json = {}
        # The SDK lists calls with no model, so each is found again by its counts of tokens.
        self.models: dict[tuple[int, int], list[object]] = {}
        self.reason: object = None
        reasons.set([])

    async def on_llm_start(self, _: Any, agent: Any, system_prompt: str | None, __: Any) -> None:
        schemas = [(one, getattr(one, "params_json_schema", None)) for one in agent.tools]
        tools = [tool(one.name, getattr(one, "description", None), schema) for one, schema in schemas]
        self.agents[agent.name] = {"instruction": system_prompt, "tools": tools}
        watch_models()

    async def on_llm_end(self, _: Any, agent: Any, response: Any) -> None:
        """Guardrails and agents that are used as tools call models too, but do not come here."""
        self.reason = reasons.get().pop() if reasons.get() else None
        tokens = (response.usage.input_tokens, response.usage.output_tokens)
        self.models.setdefault(tokens, []).append(getattr(agent.model, "model", agent.model))

    def usage_of(self, call: Any) -> Json:
        tokens, cache = (call.input_tokens, call.output_tokens), call.input_tokens_details
        model = (self.models.get(tokens) or [None]).pop(0)
        return usage(*tokens, model, cache.cached_tokens, getattr(cache, "cache_write_tokens", None))


class Session:
    def __init__(self, agent: Any, id: str, seed: Json) -> None:
        self.agent = agent
        self.items = seed["items"]
        # Only `Agent[Customer](...)` tells which type its tools expect.
        kind = next(iter(get_args(getattr(agent, "__orig_class__", None))), None)
        context = typed(kind, seed["state"])
        self.state = {} if context is None else context
        self.last: Any = None

    def resumed(self, answer: Json) -> Any:
        state = self.last.to_state()
        asked = next(item for item in self.last.interruptions if item.call_id == answer["id"])
        (state.approve if is_approval(answer) else state.reject)(asked)
        return state

    async def run(self, text: str, answer: Json | None, observer: Observer) -> Any:
        if answer:
            return await Runner.run(self.agent, self.resumed(answer), hooks=observer)
        # After a handoff, the user goes on talking to the agent that took over.
        agent = self.last.last_agent if self.last else self.agent
        asked = [*self.items, {"role": "user", "content": text}]
        return await Runner.run(agent, asked, context=self.state, hooks=observer)

    async def send(self, text: str, answer: Json | None = None) -> Json:
        observer = Observer()
        # A run that is resumed lists again all that came before its pause.
        told_items = len(self.last.new_items) if answer else 0
        told_calls = len(self.last.context_wrapper.usage.request_usage_entries) if answer else 0
        left_out = ["tool_approval_item"]
        try:
            result = await self.run(text, answer, observer)
            self.last, self.items = result, result.to_input_list()
            output, pauses = result.final_output, result.interruptions
            # Text is read from its message, which may be mere commentary.
            if isinstance(output, str) and result.new_items and result.new_items[-1].type == "message_output_item":
                output = None
        except (InputGuardrailTripwireTriggered, OutputGuardrailTripwireTriggered) as stop:
            if not stop.run_data:
                raise
            # A guardrail that trips is the agent's refusal, and the user gets nothing that the model wrote.
            result, pauses, observer.reason = stop.run_data, [], None
            output = f"Blocked by the guardrail {stop.guardrail_result.guardrail.get_name()}."
            left_out.append("message_output_item")
        self.state = result.context_wrapper.context

        items = [item for item in result.new_items[told_items:] if item.type not in left_out]
        calls = result.context_wrapper.usage.request_usage_entries[told_calls:]
        ending = paused_on([{"id": one.call_id, "name": one.name, "args": one.arguments} for one in pauses])
        if isinstance(output, str) and TOOL_FAILED.match(output):
            ending = {"type": "failed", "error": f"the tool that ends its run failed: {output}"}
        return {
            "steps": [{"type": "item", "author": item.agent.name, "item": item.to_input_item()} for item in items],
            "output": output,
            "ending": ending,
            "finishReason": observer.reason,
            "state": self.state,
            "usage": [observer.usage_of(call) for call in calls],
            "agents": observer.agents,
        }
