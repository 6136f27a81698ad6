"""What every adapter does around a tool: ask whether it may run, and note what came of it."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from .channel import current_attempt
from .in_hook import is_in_hook
from .plain import plain

Json = dict[str, Any]

# The name of the tool whose body is running.
enclosing_tool: contextvars.ContextVar[str | None] = contextvars.ContextVar("tool", default=None)


@contextlib.contextmanager
def setting(variable: contextvars.ContextVar[Any], value: object) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


class World:
    """One attempt's stubs, and what its tools have done since the gate last asked."""

    were_stubs_given = False

    def __init__(self, stubs: Json | None) -> None:
        World.were_stubs_given |= stubs is not None
        self.stubs = stubs
        self.runs: list[Json] = []
        self.inner_usage: list[Json] = []
        # The instruction and the tools of each agent that has run, by its name.
        self.agents: Json = {}
        # The id of each call that reached its tool in any turn, or the tool's name where it came with none.
        self.reached: set[str] = set()
        # What must end the turn, though a framework that met it inside a tool gave it to the model and went on.
        self.fault: Exception | None = None
        self.lacks_seams = False

    def has_run(self, id: str, name: str | None) -> bool:
        return id in self.reached or name in self.reached

    def take(self) -> Json:
        taken = {"runs": self.runs, "innerUsage": self.inner_usage, "lacksSeams": self.lacks_seams}
        self.runs, self.inner_usage = [], []
        return taken


worlds: dict[str, World] = {}


def current_world() -> World:
    """Code that has lost its attempt, as on a thread of its own, might be any attempt's."""
    # A hook may seed data with the agent's own tools, which then run, and are not the agent's calls.
    if is_in_hook():
        return World(None)
    world = worlds.get((current_attempt.get() or {}).get("id", ""))
    if world is None and World.were_stubs_given:
        raise RuntimeError(
            "a tool was called outside any attempt, so its stubs are not known and it was not run. "
            "Start threads with asyncio.to_thread or contextvars.copy_context().run"
        )
    return world or World(None)


def covers(wanted: Any, given: Any) -> bool:
    """The same rule as `covers` in `model/covers.ts`."""
    if isinstance(wanted, list):
        return isinstance(given, list) and len(wanted) == len(given) and all(map(covers, wanted, given))
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(key in given and covers(wanted[key], given[key]) for key in wanted)
    if isinstance(wanted, str) and isinstance(given, str):
        return unicodedata.normalize("NFC", wanted) == unicodedata.normalize("NFC", given)
    return isinstance(wanted, bool) == isinstance(given, bool) and bool(wanted == given)


def recorded(value: Any) -> Any:
    """A tool must not fail because its result cannot be made data, as when an object refers to itself."""
    try:
        return plain(value)
    except Exception:
        return f"a {type(value).__name__}"


class ToolCall:
    """Unless it `is_live`, the model is to get `error` as a tool's error if there is one, and else `result`."""

    def __init__(self, name: str, args: Any, stays_live: bool) -> None:
        stubs = current_world().stubs
        rules: Any = "live" if stubs is None else stubs.get(name, "live" if stays_live else [])
        self.is_live = rules == "live"
        self.stub: str | None = None
        self.result: Any = None
        self.error: str | None = None
        if not self.is_live:
            rule = next((rule for rule in rules if covers(rule.get("args", {}), args)), None)
            self.stub = "refused" if rule is None else "fit"
            self.result = rule and plain(rule.get("returns"))
            self.error = f"{name} is not available for this call." if rule is None else rule.get("error")


@contextlib.contextmanager
def tool_call(
    name: str,
    args: Any,
    id: str | None,
    *,
    stays_live: bool = False,
    pauses: tuple[type[BaseException], ...] = (),
    validate: Callable[[], object] | None = None,
) -> Iterator[ToolCall]:
    """Goes around a tool's body, after approval. The block runs a live tool, and sets its `result` or `error`.

    `stays_live` is for handoffs, output tools and agents. `pauses` are what a tool raises to wait or hand over.
    `validate` is for a body that checks its own arguments, which a stub would otherwise skip.
    """
    run = {"id": id, "name": name, "args": recorded(args), "within": enclosing_tool.get()}
    call = ToolCall(name, run["args"], stays_live)
    current_world().runs.append(run)
    current_world().reached.add(id or name)
    try:
        if validate and not call.is_live:
            validate()
        run["stub"] = call.stub
        with setting(enclosing_tool, name):
            yield call
        run.update(result=recorded(call.result), error=call.error, hasEnded=True)
    except pauses:
        raise
    except (Exception, asyncio.CancelledError) as error:
        run.update(error=str(error) or type(error).__name__, hasEnded=True)
        raise


def fail_turn(error: Exception) -> NoReturn:
    current_world().fault = error
    raise error


def require_live(name: str) -> None:
    """For a tool that no stub can stand in for, such as one that the model's provider runs."""
    stubs = current_world().stubs
    if stubs is not None and stubs.get(name) != "live":
        fail_turn(CannotStub(f"{name} cannot be stubbed. Let it run, with `{name}: live` under gate.tools"))


def refuse_stubs(package: str) -> None:
    """For a version of a framework that lacks the place where a stub goes."""
    current_world().lacks_seams = True
    if current_world().stubs is not None:
        raise CannotStub(f"tools cannot be stubbed in this version of {package}. Upgrade it, or remove the stubs")


class CannotStub(Exception):
    """The gate knows this name, and does not take it for a crash."""
