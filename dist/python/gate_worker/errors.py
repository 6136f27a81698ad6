"""Copies an exception into the `RawException` of `workers/protocol.ts`. The gate says what it means."""

from __future__ import annotations

import contextlib
import functools
import os
import traceback
from typing import Any

MOST_LINKS = 20
OURS = os.path.dirname(os.path.dirname(__file__)) + os.sep
PROJECT = os.getcwd() + os.sep

# The code that the config names, which need not be in the project's folder, or in a file.
user_files: set[str] = set()


def place_of(error: BaseException) -> dict[str, object]:
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        file = frame.f_code.co_filename
        if file in user_files or (
            file.startswith(PROJECT) and not file.startswith(OURS) and "site-packages" not in file
        ):
            return {"file": os.path.relpath(file, PROJECT), "line": line} if os.path.isabs(file) else {"line": line}
    return {}


def field_at(error: BaseException, path: str) -> object:
    # A property may raise, and that must not hide the exception itself.
    with contextlib.suppress(Exception):
        value: Any = functools.reduce(getattr, path.split("."), error)
        return value if isinstance(value, (int, str)) else {str(name): str(text) for name, text in value.items()}
    return None


def raw_exception(error: BaseException, paths: list[str], seen: set[int]) -> dict[str, object]:
    seen.add(id(error))

    def inner(links: Any) -> list[dict[str, object]]:
        found = (link for link in links if isinstance(link, BaseException)) if isinstance(links, (list, tuple)) else ()
        return [raw_exception(link, paths, seen) for link in found if id(link) not in seen and len(seen) < MOST_LINKS]

    return {
        "classes": [kind.__name__ for kind in type(error).__mro__],
        "message": str(error),
        "fields": {path: field_at(error, path) for path in paths},
        **place_of(error),
        "cause": next(iter(inner([error.__cause__])), None),
        "members": inner(getattr(error, "exceptions", None)),
    }
