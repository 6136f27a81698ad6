"""An exception in users' code, as the `Thrown` that the gate reads."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

MOST_CAUSES = 10
# Import names that differ from the package to install.
PACKAGES = {
    "google": "google-genai",
    "google.genai": "google-genai",
    "google.auth": "google-auth",
    "google.adk": "google-adk",
    "vertexai": "google-cloud-aiplatform",
    "dotenv": "python-dotenv",
    "yaml": "pyyaml",
    "agents": "openai-agents",
    "pydantic_ai": "pydantic-ai",
    "sklearn": "scikit-learn",
}
STATUS_FIELDS = ("status_code", "code", "status")
# google-auth raises the last two, with no status, when a token service has a passing fault.
TRANSIENT = re.compile(r"Timeout|Connect(ion)?Error|NetworkError|RemoteProtocolError|RefreshError|^TransportError")


def causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(MOST_CAUSES):
        if error is None:
            return
        yield error
        # A task group raises its tasks' errors as a group.
        error = error.__cause__ or next(iter(getattr(error, "exceptions", ())), None)


def describe(error: BaseException, place: str, install_hint: str) -> dict[str, object]:
    """`place` is where in the user's code it was raised, if that is known."""
    message = f"{type(error).__name__}: {error}" + (f" ({place})" if place else "")
    if isinstance(error, ImportError) and error.name:
        imported = re.match(r"cannot import name '(\w+)' from 'google'", str(error))
        module = f"google.{imported[1]}" if imported else error.name
        if imported or isinstance(error, ModuleNotFoundError):
            top = module.split(".")[0]
            package = PACKAGES.get(module) or PACKAGES.get(top, top)
            message += f". Install it with `{install_hint} {package}`, or set gate.python to an interpreter that has it"
    chain = [f"{type(cause).__name__}: {cause}" for cause in causes(error)]
    described: dict[str, object] = {"message": "\nCaused by: ".join([message, *chain[1:]]), "chain": chain}
    for cause in causes(error):
        response = getattr(cause, "response", None)
        for status in (getattr(holder, name, None) for holder in (cause, response) for name in STATUS_FIELDS):
            if isinstance(status, int) and 400 <= status < 600:
                described.setdefault("status", int(status))
        headers: Any = getattr(response, "headers", None) or getattr(cause, "headers", None)
        if hasattr(headers, "get") and headers.get("retry-after"):
            described.setdefault("retryAfter", str(headers.get("retry-after")))
        if any(TRANSIENT.search(kind.__name__) for kind in type(cause).__mro__):
            described["transient"] = True
    return described
