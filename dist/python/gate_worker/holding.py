"""Keeps an async context open from one request of the gate to another."""

from __future__ import annotations

import asyncio
from contextlib import AbstractAsyncContextManager
from typing import Any


class Held:
    """It has a task of its own, since an MCP client must be left by the task that entered it."""

    def __init__(self, manager: AbstractAsyncContextManager[Any]) -> None:
        self.entered: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self.released = asyncio.Event()
        self.task = asyncio.create_task(self.hold(manager))

    async def hold(self, manager: AbstractAsyncContextManager[Any]) -> None:
        async with manager as value:
            self.entered.set_result(value)
            await self.released.wait()

    async def value(self) -> Any:
        if not self.entered.done():
            await asyncio.wait([self.entered, self.task], return_when=asyncio.FIRST_COMPLETED)
        return (self.entered if self.entered.done() else self.task).result()

    async def release(self) -> None:
        self.released.set()
        if self.entered.done():
            await self.task
        else:
            self.task.cancel()
