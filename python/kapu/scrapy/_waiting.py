"""Lets requests wait without stalling other sites, or a spider that closes."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NoReturn

from scrapy.exceptions import IgnoreRequest
from scrapy.utils.defer import maybe_deferred_to_future
from twisted.internet.defer import Deferred

from ._engine import Engine, call_later, from_any_thread

logger = logging.getLogger("kapu.scrapy")

# How often the waits are looked at.
TICK_SECONDS = 0.25
# While the spider closes, a wait may still take this long, as for the last images of an item.
GRACE_SECONDS = 1
# Parked requests are in memory, also with a JOBDIR.
MAX_PARKED = 10_000

Wake = Callable[[], None]


class Reschedule(IgnoreRequest):
    """The request is to go back to the scheduler, and be judged anew."""

    is_dropped = False
    """Set by the first middleware that finds no scheduler for it, so that it is told only once."""


class SpiderClosing(Reschedule):
    """The request can wait no longer, since the spider closes."""


@dataclass(eq=False)
class _Wait:
    is_over: Callable[[], bool]
    started: float = field(default_factory=time.monotonic)
    # Fires with whether the wait was cut short.
    ended: Deferred[bool] = field(default_factory=Deferred)

    def end(self, *, is_cut_short: bool = False) -> None:
        if not self.ended.called:
            self.ended.callback(is_cut_short)


class WaitingRoom:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # A set that keeps its order.
        self._waits: dict[_Wait, None] = {}
        self._is_ticking = False
        self._parked = 0
        self._has_been_full = False

    async def wait(
        self,
        *,
        until: Callable[[], bool] = lambda: False,
        subscribe: Callable[[Wake], None] | None = None,
    ) -> None:
        """Returns soon after `until` is true, or raises `SpiderClosing`.

        `subscribe` is given a function that ends the wait at once, from any thread.
        """
        wait = _Wait(until)
        if subscribe is not None:
            subscribe(from_any_thread(wait.end))
        self._waits[wait] = None
        self._keep_ticking()
        try:
            is_cut_short = await maybe_deferred_to_future(wait.ended)
        finally:
            del self._waits[wait]
        if is_cut_short:
            raise SpiderClosing

    async def park_for(self, seconds: float) -> NoReturn:
        end = time.monotonic() + seconds
        await self.park(until=lambda: time.monotonic() >= end)

    async def park(self, *, until: Callable[[], bool]) -> NoReturn:
        """Waits outside of `CONCURRENT_REQUESTS`, and then raises `Reschedule`.

        If the request simply went on, thousands could enter the downloader at once.
        """
        if self._parked >= MAX_PARKED:
            self._warn_of_being_full()
            await self.wait(until=until)
            raise Reschedule

        self._parked += 1
        self._engine.change_concurrency(+1)
        try:
            await self.wait(until=until)
        finally:
            self._parked -= 1
            self._engine.change_concurrency(-1)
        raise Reschedule

    def _warn_of_being_full(self) -> None:
        if not self._has_been_full:
            self._has_been_full = True
            logger.warning(
                "%d requests wait for their sites. Any more hold up the crawl; see KAPU_MAX_WAIT",
                MAX_PARKED,
            )

    def _keep_ticking(self) -> None:
        if self._waits and not self._is_ticking:
            self._is_ticking = True
            call_later(TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        self._is_ticking = False
        self._keep_ticking()
        is_closing = self._engine.is_closing()
        now = time.monotonic()
        for wait in list(self._waits):
            if wait.is_over():
                wait.end()
            elif is_closing and now - wait.started >= GRACE_SECONDS:
                wait.end(is_cut_short=True)
