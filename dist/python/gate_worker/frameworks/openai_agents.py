"""The OpenAI Agents SDK. Its items are those of the Responses API, which the gate reads itself."""

from __future__ import annotations

import contextvars
import json
import re
from typing import Any, get_args

from agents import InputGuardrailTripwireTriggered, OutputGuardrailTripwireTriggered, Model, RunHooks, Runner

from ..plain import plain
from ..tools import current_world
from . import Json, as_error, is_approval, paused_on, usage
from .openai_tools import agents_under, inner_runs, model_of, offered, setup_of, watch_tools
from .typed import absent, context_for
from .wrapping import wrap_overrides

# What the SDK puts in place of a tool's result. A run that stops at that tool gives it as its output.
TOOL_FAILED = re.compile(r"An error occurred while running the tool|Tool '.*' timed out after ")


async def describe(agent: Any) -> Json:
    return {"form": "turn", "name": agent.name, "takesState": True, "takesContext": True}


# The finish reasons of the model calls that this turn has made.
reasons: contextvars.ContextVar[list[object]] = contextvars.ContextVar("reasons")


async def noting_reason(fetch: Any, *args: Any, **options: Any) -> Any:
    response = await fetch(*args, **options)
    choices = getattr(response, "choices", None)
    reasons.get([]).append(choices[0].finish_reason if choices else getattr(response, "status", None))
    return response


def watch_models() -> None:
    """The SDK drops the finish reason of a chat completion, and no hook sees it, so it is read where it is fetched."""
    for name in ("_fetch_response", "_fetch_chat_response"):
        wrap_overrides(Model, name, noting_reason)


class Observer(RunHooks):
    """Sees each model call, with the instruction as it was filled in."""

    def __init__(self) -> None:
        # The SDK lists calls with no model, so each is found again by its counts of tokens.
        self.models: dict[tuple[int, int], list[object]] = {}
        self.reason: object = None
        reasons.set([])
        offered.set({})
        inner_runs.set({})

    async def on_llm_start(self, _: Any, agent: Any, system_prompt: str | None, __: Any) -> None:
        current_world().agents[agent.name] = setup_of(agent, system_prompt)
        watch_models()

    async def on_llm_end(self, _: Any, agent: Any, response: Any) -> None:
        """Guardrails and agents that are used as tools call models too, but do not come here."""
        self.reason = reasons.get().pop() if reasons.get() else None
        tokens = (response.usage.input_tokens, response.usage.output_tokens)
        self.models.setdefault(tokens, []).append(model_of(agent))

    def usage_of(self, total: Any, told: int = 0) -> list[Json]:
        """The calls of a run, after the first `told`. An agent that is used as a tool adds its own to its caller's."""
        _, models = inner_runs.get().pop(id(total), (None, []))
        inner_model = models[0] if models and models.count(models[0]) == len(models) else None

        def entry(call: Any) -> Json:
            tokens, cache = (call.input_tokens, call.output_tokens), call.input_tokens_details
            model = (self.models.get(tokens) or [inner_model]).pop(0)
            return usage(*tokens, model, cache.cached_tokens, getattr(cache, "cache_write_tokens", None))

        return [entry(call) for call in total.request_usage_entries[told:]]


def step_of(item: Any, names: dict[str, str]) -> Json:
    raw = item.to_input_item()
    is_result = item.type == "tool_call_output_item" and raw.get("type") == "function_call_output"
    # The user or a guardrail said no, or there is no such tool.
    if is_result and not current_world().has_run(raw["call_id"], names.get(raw["call_id"])):
        raw = {**raw, "output": json.dumps(as_error(plain(raw["output"])))}
    return {"type": "item", "author": item.agent.name, "item": raw}


class Session:
    def __init__(self, agent: Any, id: str, seed: Json) -> None:
        watch_tools()
        self.agent = agent
        self.items = seed["items"]
        # Only `Agent[Customer](...)` tells which type its tools expect.
        kind = next(iter(get_args(getattr(agent, "__orig_class__", None))), None)
        context = context_for(kind, seed["context"], seed["state"])
        self.context = absent(kind) if context is None else context
        self.is_state = seed["context"] is None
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
        return await Runner.run(agent, asked, context=self.context, hooks=observer)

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
        self.context = result.context_wrapper.context

        items = [item for item in result.new_items[told_items:] if item.type not in left_out]
        calls = [item.raw_item for item in result.new_items if item.type == "tool_call_item"]
        names = {call.call_id: call.name for call in calls if getattr(call, "type", None) == "function_call"}
        world = current_world()
        used = observer.usage_of(result.context_wrapper.usage, told_calls)
        for total, _ in list(inner_runs.get().values()):
            world.inner_usage.extend(observer.usage_of(total))
        ending = paused_on([{"id": one.call_id, "name": one.name, "args": one.arguments} for one in pauses])
        if isinstance(output, str) and (
            TOOL_FAILED.match(output) or output in [run.get("error") for run in world.runs]
        ):
            ending = {"type": "failed", "error": f"the tool that ends its run failed: {output}"}
        return {
            "steps": [step_of(item, names) for item in items],
            "output": output,
            "ending": ending,
            "finishReason": observer.reason,
            "state": self.context if self.is_state else None,
            "usage": used,
            "agents": {**{name: setup_of(one) for name, one in agents_under(self.agent, {}).items()}, **world.agents},
        }
