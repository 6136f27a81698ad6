"""Google's Agent Development Kit: an agent, a Workflow or an App."""

from __future__ import annotations

import contextlib
import json
from typing import Any

from google.adk.agents import BaseAgent
from google.adk.events import Event
from google.adk.runners import InMemoryRunner, Runner
from google.genai.types import Content

from ..finding import values_named_by
from ..tools import refuse_stubs
from . import Json

try:
    from .adk_tools import watch_turn
except ImportError:
    CAN_WATCH = False
else:
    CAN_WATCH = True


def dump(model: Any) -> Any:
    return json.loads(model.model_dump_json(by_alias=True, exclude_none=True))


def agents_in_tools(agent: Any) -> list[Any]:
    """Those that the agent or its sub-agents use as tools, or that a tool's function names."""
    named = [
        [getattr(one, "agent", None), *values_named_by(getattr(one, "func", one))]
        for one in getattr(agent, "tools", ())
    ]
    found = [value.agent if isinstance(value, Runner) else value for values in named for value in values]
    below = [inner for sub_agent in getattr(agent, "sub_agents", ()) for inner in agents_in_tools(sub_agent)]
    return [value for value in [*found, *below] if isinstance(value, BaseAgent)]


async def describe(agent: Any) -> Json:
    root = getattr(agent, "root_agent", agent) if type(agent).__name__ == "App" else agent
    agents: Json = {}
    # ADK before 2.0 cannot tell, and a toolset may be out of reach. The judge then does without.
    with contextlib.suppress(Exception):
        from google.adk.utils.agent_info import get_agents_dict

        roots = [root]
        for one in roots:
            agents = {**{name: dump(info) for name, info in (await get_agents_dict(one)).items()}, **agents}
            roots.extend(inner for inner in agents_in_tools(one) if inner.name not in agents)
    return {"form": "adk", "name": root.name, "agents": agents}


class Session:
    """Each has a runner and services of its own, so not even `app:` state is shared."""

    def __init__(self, agent: Any, id: str, seed: Json) -> None:
        if not CAN_WATCH:
            refuse_stubs("google-adk")
        self.runner = InMemoryRunner(app=agent) if type(agent).__name__ == "App" else InMemoryRunner(agent=agent)
        self.ids = {"user_id": seed.get("userId") or id, "session_id": id}
        self.seed: Json | None = seed

    async def send(self, message: Json) -> list[Json]:
        if self.seed is not None:
            sessions = self.runner.session_service
            session = await sessions.create_session(app_name=self.runner.app_name, state=self.seed["state"], **self.ids)
            for event in self.seed["history"]:
                await sessions.append_event(session, Event.model_validate_json(json.dumps(event)))
            self.seed = None
        seen = watch_turn() if CAN_WATCH else None
        running = self.runner.run_async(new_message=Content.model_validate_json(json.dumps(message)), **self.ids)
        events = [dump(event) async for event in running]
        if seen:
            seen.add_to(events)
        return events

    async def artifact(self, name: str, version: int) -> Json:
        load = self.runner.artifact_service.load_artifact
        return dump(await load(app_name=self.runner.app_name, filename=name, version=version, **self.ids))
