"""How a graph's run ended. A graph returns its state alike whether it has answered or has given up."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from langgraph.graph import END

from . import Json

# The messages that LangGraph and LangChain's middleware write in the model's name when they give up.
GAVE_UP = re.compile(
    r"Sorry, need more steps to process|Model call limits exceeded: |('.*' t|T)ool call limit reached: "
)
MODEL_FAILED = re.compile(r"Model call failed after \d+ attempts? with ")
REPLY_KEY = re.compile(r"^final|(answer|reply|^response|^output|^result|^report)(_?text)?$", re.IGNORECASE)
NOTE_KEY = re.compile(
    r"summary|status|title|topic|memory|reason|thought|feedback|critique|query|question", re.IGNORECASE
)


def finish_reason(metadata: Json) -> object:
    """Each provider's package has its own name for it."""
    named = [metadata.get(key) for key in ("finish_reason", "stop_reason", "stopReason", "done_reason")]
    return next(filter(None, [*named, (metadata.get("incomplete_details") or {}).get("reason")]), None)


def tools_in(graph: Any) -> Iterator[tuple[Any, bool]]:
    """The tools that the graph can run, and whether each ends its run on purpose."""
    for one in [graph, *(inner for _, inner in graph.get_subgraphs(recurse=True))]:
        edges = getattr(getattr(one, "builder", None), "edges", ())
        for name, node in getattr(one, "nodes", {}).items():
            for tool in getattr(node.bound, "tools_by_name", {}).values():
                yield tool, tool.return_direct or (name, END) in edges


def tools_of(graph: Any) -> dict[str, bool]:
    return {tool.name: ends for tool, ends in tools_in(graph)}


def direct_result(graph: Any, new: list[Any]) -> object:
    """The result that the run ended on by design. Any other was left there by a limit."""
    for message in reversed(new):
        if message.type != "tool":
            break
        if tools_of(graph).get(message.name) and message.status != "error":
            return message.content
    return None


def ending_at(graph: Any, last: Any) -> Json:
    """For a run that has neither paused nor given a result apart from its messages."""
    if last is None or last.type != "ai":
        return {"type": "cut-short", "reason": "no-reply"}
    text = str(last.text)
    calls = [call["name"] for call in [*last.tool_calls, *last.invalid_tool_calls]]
    if MODEL_FAILED.match(text):
        return {"type": "failed", "error": text}
    if GAVE_UP.match(text) or (calls and (text or calls[0] in tools_of(graph))):
        return {"type": "cut-short", "reason": "step-limit"}
    kinds = {block.get("type") for block in last.content if isinstance(block, dict)}
    if not calls and not text.strip() and kinds <= {"text", "reasoning", "thinking"}:
        return {"type": "cut-short", "reason": "no-reply"}
    return {"type": "finished", "withCallsAlone": bool(calls)}


def doubt_at(last: Any) -> str | None:
    """A critic's words go to the writer in the user's name."""
    if last.type != "human":
        return None
    return "its graph ended on a message to its model, which may have turned the last draft down"


def likely_reply_key(late: dict[str, bool], state: Json, said: str) -> str | None:
    """A key that is named like an answer, or that a later node filled with prose. `late` is the observer's."""
    for key, is_after in late.items():
        value = state.get(key)
        if not value or isinstance(value, (int, float)) or str(value).strip() == said.strip():
            continue
        is_prose = is_after and isinstance(value, str) and " " in value and not NOTE_KEY.search(key)
        if is_prose or REPLY_KEY.search(key):
            return key
    return None
