"""Runs users' Python metrics, each call on a thread of its own."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import math
import os
import re
import sys
from collections.abc import Callable, Coroutine, Sized
from typing import Any

from .channel import Channel
from .errors import user_files
from .watched import Type, watch

functions: dict[str, Callable[[object], Any]] = {}


def load(key: str, entry: str, source: str, file: str | None = None, **_: object) -> None:
    user_files.add(file or f"<{key}>")
    if file:
        sys.path.insert(0, os.path.dirname(file))
        name = "_custom_metric_" + re.sub(r"\W", "_", key)
        loader = importlib.machinery.SourceFileLoader(name, file)
        spec = importlib.util.spec_from_file_location(name, file, loader=loader)
        assert spec
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        loader.exec_module(module)
        namespace = vars(module)
    else:
        namespace = {}
        exec(compile(source, f"<{key}>", "exec", dont_inherit=True), namespace)
    if not callable(namespace.get(entry)):
        raise LookupError(f"the code must define a function named {entry}")
    functions[key] = namespace[entry]
    # Only now, so that the classes which the code defines as it loads are made by the real one.
    for names in [namespace, *project_modules(file)]:
        names.setdefault("type", Type)


def project_modules(file: str | None) -> list[dict[str, Any]]:
    """The names in each module that is the user's own, and no library's."""
    homes = (os.getcwd() + os.sep, os.path.dirname(file or os.path.abspath("_")) + os.sep)
    others = (sys.prefix + os.sep, sys.base_prefix + os.sep, os.path.dirname(__file__) + os.sep)
    modules = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
    paths = [(names, str(names.get("__file__"))) for names in modules]
    return [names for names, path in paths if path.startswith(homes) and not path.startswith(others)]


def json_value(value: object) -> object:
    """A value for JSON, which has no NaN and no numpy numbers."""
    if value is None or isinstance(value, (str, bool)):
        return value
    if hasattr(value, "__float__"):
        number = float(value)
        return number if math.isfinite(number) else str(number)
    return {"type": type(value).__name__}


def json_field(field: object, value: object) -> object:
    """Of a list or a dict beside the score, it matters only whether it holds anything, or a verdict of failure."""
    if isinstance(value, dict) and value.get("pass", value.get("passed")) is False:
        return {"pass": False}
    is_detail = field not in ("score", "explanation") and isinstance(value, Sized) and not isinstance(value, str)
    return len(value) > 0 if is_detail else json_value(value)  # type: ignore[arg-type]


def json_result(result: Any) -> object:
    if type(result).__name__ == "EvalCaseMetricResult":
        if result.error_message:
            raise RuntimeError(result.error_message)
        result = {"score": result.score, "explanation": result.explanation}
    if isinstance(result, dict):
        return {str(field): json_field(field, value) for field, value in result.items()}
    if isinstance(result, Coroutine):
        result.close()
        raise TypeError("the function is async; agents-cli and this worker call plain functions only")
    return json_value(result)


def call(key: str, argument: object, watched: list[str]) -> object:
    seen: set[str] = set()
    result = functions[key](watch(argument, seen))
    return {"result": json_result(result), "looked_up": [name for name in watched if name in seen]}


def serve(exception_paths: list[str]) -> None:
    channel = Channel(exception_paths)
    methods: dict[str, Callable[..., object]] = {"load": load, "call": call, "ping": lambda: None}

    def handle(request: dict[str, Any]) -> None:
        with channel.handling(request):
            channel.answer(request, value=methods[request["method"]](**request["params"]))

    for request in channel:
        if request["method"] == "load":
            handle(request)  # some modules can only be imported on the main thread
        else:
            channel.threads.submit(handle, request)
