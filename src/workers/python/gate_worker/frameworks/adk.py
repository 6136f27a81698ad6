"""Google's Agent Development Kit: an agent, a Workflow or an App."""

from __future__ import annotations

import contextlib
import json
from typing import Any

from google.adk.events import Event
from google.adk.runners import InMemoryRunner
from google.genai.types import Content

from . import Json


def dump(model: Any) -> Any:
    return json.loads(model.model_dump_json(by_alias=True, exclude_none=True))


async def describe(agent: Any) -> Json:
    root = getattr(agent, "root_agent", agent) if type(agent).__name__ == "App" else agent
    agents = {}
    # ADK before 2.0 cannot tell, and a toolset may be out of reach. The judge then does without.
    with contextlib.suppress(Exception):
        from google.adk.utils.agent_info import get_agents_dict

        agents = {name: dump(info) for name, info in (await get_agents_dict(root)).items()}
    return {"form": "adk", "name": root.name, "agents": agents}


class Session:
    """Each has a runner and services of its own, so not even `app:` state is shared."""

    def __init__(self, agent: Any, id: str, seed: Json) -> None:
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
        events = self.runner.run_async(new_message=Content.model_validate_json(json.dumps(message)), **self.ids)
        return [dump(event) async for event in events]

    async def artifact(self, name: str, version: int) -> Json:
        load = self.runner.artifact_service.load_artifact
        return dump(await load(app_name=self.runner.app_name, filename=name, version=version, **self.ids))
