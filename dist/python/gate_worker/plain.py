"""Any value that an agent or a tool may give, as data that JSON can hold."""

from __future__ import annotations

import base64
import dataclasses
import enum
import math
from collections.abc import Callable, Mapping
from typing import Any


def in_order(item: Any) -> tuple[str, Any]:
    return type(item).__name__, item if isinstance(item, (str, int, float)) else repr(item)


def plain(value: Any, other: Callable[[Any], Any] = str) -> Any:
    """`other` is given what has no form of its own in JSON."""
    if isinstance(value, enum.Enum):
        return plain(value.value, other)
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, Mapping) or type(value).__module__ == "sqlite3" and hasattr(value, "keys"):
        return {str(key): plain(inner, other) for key, inner in dict(value).items()}
    if isinstance(value, (set, frozenset)):
        # Its own order differs from one process to the next.
        return plain(sorted(value, key=in_order), other)
    if isinstance(value, (list, tuple)):
        return [plain(item, other) for item in value]
    if isinstance(value, type):
        return value.__name__
    if dataclasses.is_dataclass(value):
        return {field.name: plain(getattr(value, field.name), other) for field in dataclasses.fields(value)}
    # Pydantic's models, and numpy's arrays and numbers.
    for method in ("model_dump", "tolist"):
        if hasattr(value, method):
            return plain(getattr(value, method)(), other)
    return other(value)
