"""The checkpointer and the store that LangGraph's server gives a graph that has none."""

from __future__ import annotations

from typing import Any

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore


def snapshot(value: Any) -> Any:
    if type(value) is dict:
        return {key: snapshot(inner) for key, inner in value.items()}
    return type(value)(map(snapshot, value)) if type(value) in (list, set) else value


class KeptObjects:
    """Stands in for serialising. A graph that was written for no checkpointer may hold a client or a lock in its state."""

    def __init__(self) -> None:
        self.kept: dict[bytes, Any] = {}

    def dumps_typed(self, value: Any) -> tuple[str, bytes]:
        kept = snapshot(value)
        key = str(id(kept)).encode()
        self.kept[key] = kept
        return "kept", key

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        return snapshot(self.kept[data[1]])


def with_memory(graph: Any) -> Any:
    graph = graph if hasattr(graph, "ainvoke") else graph.compile()
    saver = graph.checkpointer if hasattr(graph.checkpointer, "get_tuple") else InMemorySaver(serde=KeptObjects())
    return graph.copy({"checkpointer": saver, "store": InMemoryStore() if graph.store is None else graph.store})
