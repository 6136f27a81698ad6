"""Runs users' Python metrics: one JSON request a line in, one answer a line out, calls in parallel."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import json
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor

MARK = "agent-eval-gate:"
# Import names that differ from the package to install.
PACKAGES = {
    "google": "google-genai",
    "google.genai": "google-genai",
    "google.auth": "google-auth",
    "google.adk": "google-adk",
    "vertexai": "google-cloud-aiplatform",
    "dotenv": "python-dotenv",
    "yaml": "pyyaml",
    "sklearn": "scikit-learn",
}
# google-auth raises the last two, with no status, when a token service has a passing fault.
TRANSIENT = re.compile(r"Timeout|Connect(ion)?Error|NetworkError|RemoteProtocolError|RefreshError|^TransportError")

install_hint = sys.argv.pop(1)
functions: dict[str, Callable[[object], object]] = {}
user_files: set[str] = set()

# The protocol gets private copies of stdin and stdout, so that no print or input() can touch it.
requests = os.fdopen(os.dup(0), encoding="utf-8")
answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
answer_lock = threading.Lock()


def load(key: str, entry: str, source: str, file: str | None = None) -> None:
    user_files.add(file or f"<{key}>")
    if file:
        sys.path.insert(0, os.path.dirname(file))
        name = "_custom_metric_" + re.sub(r"\W", "_", key)
        spec = importlib.util.spec_from_loader(name, importlib.machinery.SourceFileLoader(name, file))
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        namespace = vars(module)
    else:
        namespace = {}
        exec(compile(source, f"<{key}>", "exec", dont_inherit=True), namespace)
    if not callable(namespace.get(entry)):
        raise LookupError(f"the code must define a function named {entry}")
    functions[key] = namespace[entry]


def plain(value: object) -> object:
    """A value for JSON, which has no NaN and no numpy numbers."""
    if value is None or isinstance(value, (str, bool)):
        return value
    if hasattr(value, "__float__"):
        number = float(value)
        return number if abs(number) < float("inf") else str(number)
    return {"type": type(value).__name__}


def call(key: str, argument: object) -> object:
    result = functions[key](argument)
    if type(result).__name__ == "EvalCaseMetricResult":
        if result.error_message:
            raise RuntimeError(result.error_message)
        result = {"score": result.score, "explanation": result.explanation}
    if isinstance(result, dict):
        # Without a score, the other keys show the user what was returned instead.
        fields = ("score", "explanation") if "score" in result else result
        return {str(field): plain(result[field]) for field in fields if field in result}
    if isinstance(result, Coroutine):
        result.close()
        raise TypeError("the function is async; agents-cli and this worker call plain functions only")
    return plain(result)


def causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(10):
        if error is None:
            return
        yield error
        error = error.__cause__


def describe(error: BaseException) -> dict[str, object]:
    message = f"{type(error).__name__}: {error}"
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename in user_files]
    if lines:
        message += f" (line {lines[-1]})"
    if isinstance(error, ImportError) and error.name:
        imported = re.match(r"cannot import name '(\w+)' from 'google'", str(error))
        module = f"google.{imported[1]}" if imported else error.name
        if imported or isinstance(error, ModuleNotFoundError):
            package = PACKAGES.get(module) or PACKAGES.get(module.split(".")[0], module.split(".")[0])
            message += f". Install it with `{install_hint} {package}`, or set gate.python to an interpreter that has it"
    chain = [f"{type(cause).__name__}: {cause}" for cause in causes(error)]
    described: dict[str, object] = {"message": "\nCaused by: ".join([message, *chain[1:]]), "chain": chain}
    for cause in causes(error):
        response = getattr(cause, "response", None)
        for status in (getattr(o, n, None) for o in (cause, response) for n in ("status_code", "code", "status")):
            if isinstance(status, int) and 400 <= status < 600:
                described.setdefault("status", int(status))
        headers = getattr(response, "headers", None) or getattr(cause, "headers", None)
        if hasattr(headers, "get") and headers.get("retry-after"):
            described.setdefault("retryAfter", str(headers.get("retry-after")))
        if any(TRANSIENT.search(kind.__name__) for kind in type(cause).__mro__):
            described["transient"] = True
    return described


def handle(request: dict) -> None:
    try:
        method = {"load": load, "call": call, "ping": lambda: None}[request["method"]]
        answer = {"value": method(**request["params"])}
    except BaseException as error:  # sys.exit() in a metric is that call's error too
        answer = {"error": describe(error)}
    line = json.dumps({"id": request["id"], **answer})
    with answer_lock:
        answers.write(f"\n{MARK}{line}\n")
        answers.flush()


def main() -> None:
    sys.path[0] = os.getcwd()
    pool = ThreadPoolExecutor(max_workers=1024)
    for line in requests:
        request = json.loads(line)
        if request["method"] == "load":
            handle(request)  # some modules can only be imported on the main thread
        else:
            pool.submit(handle, request)
    os._exit(0)  # a metric that hangs must not keep the worker alive


if __name__ == "__main__":
    main()
