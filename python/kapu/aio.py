"""Polite crawling in asyncio, beside httpx, aiohttp or any other client.

gate = kapu.aio.Gate("ExampleBot/1.0")
async with gate.turn(url) as turn:
    response = await client.get(url)
    turn.report(response.status_code, response.headers)
"""

from __future__ import annotations

import asyncio
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, TypeVar

from . import _courier
from ._gate import BaseGate, ProcessGate, Turn
from ._kapu import Job, Site, Slot
from ._values import Verdict

if TYPE_CHECKING:
    from ._kapu import _Url

__all__ = ["Gate"]

_T = TypeVar("_T")


class Gate(BaseGate):
    """Fetches and caches robots.txt, and says when each URL may be fetched.

    It belongs to no event loop, and needs no closing. A task that is cancelled while it waits costs
    its host no turn.
    """

    def turn(self, url: _Url, *, wait: bool = True) -> AbstractAsyncContextManager[Turn, None]:
        """For `async with`. Waits for the turn of `url`, or raises `kapu.Blocked`.

        With `wait=False` it waits only for a robots.txt and the store, and may raise `kapu.NotReady`.
        """
        return _TurnBlock(self._gate, url, wait)

    async def site(self, url: _Url) -> Site:
        """The robots.txt that governs `url`. A failure to fetch it is an answer too."""
        return await _outcome(self._gate.native.site(url))

    async def check(self, url: _Url) -> Verdict:
        """Whether `url` may be fetched, and why. It takes no turn."""
        site = await self.site(url)
        return site.check(url)


class _TurnBlock:
    """A class, since `asynccontextmanager` would cost more than the turn itself."""

    __slots__ = ("_gate", "_slots", "_url", "_wait")

    def __init__(self, gate: ProcessGate, url: _Url, wait: bool) -> None:
        self._gate = gate
        self._url = url
        self._wait = wait
        self._slots: list[Slot] = []

    async def __aenter__(self) -> Turn:
        slot = await _outcome(self._gate.native.turn(self._url, self._wait))
        self._slots.append(slot)
        return Turn(slot, self._url)

    async def __aexit__(self, _type: object, error: BaseException | None, _trace: object) -> None:
        self._slots.pop().end()
        # The process may end next, and a pause that was reported must not end with it.
        can_wait = error is None or isinstance(error, Exception)
        if self._gate.is_shared and can_wait:
            await _outcome(self._gate.native.flushing())


async def _outcome(job: Job[_T]) -> _T:
    try:
        while (outcome := job.take()) is None:
            done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            _courier.current.wake_when_done(job, done)
            await done
    except BaseException:
        job.cancel()
        raise
    return outcome
