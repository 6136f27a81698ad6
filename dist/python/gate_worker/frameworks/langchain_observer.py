"""Sees every model call, tool call and retrieval of a graph's turn, also those that leave no message in its state."""

from __future__ import annotations

import contextvars
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.tracers.context import register_configure_hook
from langgraph.errors import GraphBubbleUp

from ..tools import current_world, enclosing_tool, require_live
from . import Json, as_error, tool, usage
from .langgraph_ending import finish_reason

FUNCTION_KEYS = ("name", "function", "function_declarations", "toolSpec")


def provider_tool(spec: Json) -> str | None:
    """The name of a tool that the model's provider runs. Gemini's has no type, and is the only key."""
    kind = spec.get("type")
    if kind is None:
        return next(iter(spec), None) if spec.keys().isdisjoint(FUNCTION_KEYS) else None
    return None if kind in ("function", "custom") or "tool_search" in kind else spec.get("name", kind)


class ModelObserver(BaseCallbackHandler):
    run_inline = True
    # A model must not be asked once its tools have been refused.
    raise_error = True

    def __init__(self) -> None:
        self.usage: list[Json] = []

    def on_chat_model_start(self, _: Any, messages: Any, *, metadata: Any = None, **extra: Any) -> None:
        listed = [spec for spec in (extra.get("invocation_params") or {}).get("tools") or [] if isinstance(spec, dict)]
        for name in filter(None, map(provider_tool, listed)):
            require_live(name)
        specs = [spec.get("function", spec) for spec in listed]
        node = (metadata or {}).get("langgraph_node", "model")
        current_world().agents[enclosing_tool.get() or node] = {
            "instruction": "\n".join(str(message.text) for message in messages[0] if message.type == "system"),
            "tools": [tool(spec.get("name"), spec.get("description"), spec.get("parameters")) for spec in specs],
        }

    def on_llm_end(self, response: Any, **_: Any) -> None:
        message = getattr(next(iter(response.generations[0]), None), "message", None)
        counts = getattr(message, "usage_metadata", None) or {}
        cached = [counts.get("input_token_details", {}).get(kind) for kind in ("cache_read", "cache_creation")]
        model = getattr(message, "response_metadata", {}).get("model_name")
        self.usage.append(usage(counts.get("input_tokens", 0), counts.get("output_tokens", 0), model, *cached))


# LangChain adds it to every call, also inside a tool that passes callbacks of its own.
model_observer: contextvars.ContextVar[ModelObserver | None] = contextvars.ContextVar("models", default=None)
register_configure_hook(model_observer, inheritable=True)


class Observer(BaseCallbackHandler):
    run_inline = True

    def __init__(self) -> None:
        self.context: list[str] | None = None
        # The tools that ran, in the order in which they began. Each has a `value` once it has ended.
        self.runs: dict[object, Json] = {}
        # How many tools had begun when a message was made, by the id of the message or of the call that it answers.
        self.begun_before: dict[object, int] = {}
        # What nodes last wrote to each key of the state.
        self.written: Json = {}
        # The keys that were written with the last message (False) or after it (True).
        self.late: dict[str, bool] = {}
        # The text and the finish reason of each model call.
        self.said: list[tuple[str, object]] = []

    def on_llm_end(self, response: Any, **_: Any) -> None:
        message = getattr(response.generations[0][0], "message", None)
        generation = response.generations[0][0]
        about = {**(generation.generation_info or {}), **getattr(message, "response_metadata", {})}
        self.said.append((generation.text.strip(), finish_reason(about)))
        if message and message.id:
            self.begun_before[message.id] = len(self.runs)

    def on_retriever_end(self, documents: Any, **_: Any) -> None:
        self.context = [*(self.context or []), *(document.page_content for document in documents)]

    def on_tool_start(self, about: Any, text: str, *, run_id: object, inputs: Any = None, **extra: Any) -> None:
        args = text if inputs is None else inputs
        self.runs[run_id] = {"id": extra.get("tool_call_id"), "name": about["name"], "args": args}

    def on_tool_end(self, output: Any, *, run_id: object, **_: Any) -> None:
        run = self.runs[run_id]
        value = getattr(output, "content", output)
        run["value"] = as_error(value) if getattr(output, "status", None) == "error" else value
        if run["id"]:
            self.begun_before[run["id"]] = len(self.runs)

    def on_tool_error(self, error: BaseException, *, run_id: object, **_: Any) -> None:
        if not isinstance(error, GraphBubbleUp):  # a pause or a handover is raised too
            self.runs[run_id]["value"] = {"error": str(error)}

    def on_chain_end(self, outputs: Any, *, parent_run_id: object = None, **_: Any) -> None:
        for output in outputs if isinstance(outputs, list) else [outputs]:
            update = output if isinstance(output, dict) else getattr(output, "update", None)
            if parent_run_id and isinstance(update, dict):
                # A subgraph gives its whole state back, which holds again what its nodes wrote.
                fresh = [key for key in update if key not in self.written or self.written[key] is not update[key]]
                if update.get("messages"):
                    self.late = {}
                self.late.update(dict.fromkeys(fresh, not update.get("messages")))
                self.written.update(update)

    def reason_for(self, texts: list[str]) -> object:
        """Why the model stopped that wrote one of these. A node may have copied its words into a message of its own."""
        for said, reason in reversed(self.said):
            # A word or two, such as a classifier's, could be in the text by chance.
            if said and any(said == text.strip() or (len(said) > 20 and said in text) for text in texts):
                return reason
        return None
