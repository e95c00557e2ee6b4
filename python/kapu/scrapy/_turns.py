"""The last downloader middleware, which holds a turn from when a request leaves until its answer."""

from __future__ import annotations

import logging
from functools import cached_property
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, WeakSet

from scrapy import Request, Spider, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import Response

from .._kapu import Slot
from . import _settings
from ._engine import Engine
from ._files import File
from ._judge import Judge, Permit
from ._middleware import RobotsTxtMiddleware

if TYPE_CHECKING:
    from typing_extensions import Self

logger = logging.getLogger("kapu.scrapy")

# Requests queue for their turn during the last so many seconds of a pause. Before, they are parked.
SHORT_PAUSE_SECONDS = 3


class TurnMiddleware:
    """With a store, turns keep the fleet's delay. Without one, they only keep a Retry-After."""

    def __init__(self, crawler: Crawler) -> None:
        self._has_store = _settings.store_url(crawler.settings) is not None
        if not crawler.settings.getbool("ROBOTSTXT_OBEY"):
            if self._has_store:
                raise NotConfigured("KAPU_STORE is not used, since ROBOTSTXT_OBEY is off")
            raise NotConfigured
        self._engine = Engine(crawler)
        self._max_pause = max(_settings.max_pause(crawler.settings), SHORT_PAUSE_SECONDS)
        self._turns: WeakKeyDictionary[Request, Slot] = WeakKeyDictionary()
        self._warned_of: WeakSet[File] = WeakSet()
        crawler.signals.connect(self._end_all_turns, signals.spider_closed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    @cached_property
    def _judge(self) -> Judge | None:
        for middleware in self._engine.middlewares():
            if isinstance(middleware, RobotsTxtMiddleware):
                return middleware._judge
        if self._has_store:
            logger.warning("KAPU_STORE is not used, since kapu's RobotsTxtMiddleware is off")
        return None

    async def process_request(self, request: Request, spider: Spider | None = None) -> None:
        judge = self._judge
        if judge is None or request not in judge.permits:
            return
        self._end_turn(request)
        self._turns[request] = await self._take_turn(judge, request)

    async def _take_turn(self, judge: Judge, request: Request) -> Slot:
        permit = judge.permits[request]
        pause = _pause(judge, permit)
        if pause > self._max_pause:
            self._warn_of_drops(permit.file, pause)
            raise judge.refusal(request, "The site asks for too long a pause", "paused")
        if pause > SHORT_PAUSE_SECONDS:
            await judge.room.park_for(pause - SHORT_PAUSE_SECONDS)

        delay = permit.delay if self._has_store else 0
        job = judge.gate.native.unchecked_turn(permit.origin, delay)
        turn, answer = await judge.gate.run(
            job, request, give_up=lambda: _pause(judge, permit) > SHORT_PAUSE_SECONDS
        )
        site = turn.site()
        if site == permit.file.site:
            return turn

        # The file has been fetched again meanwhile, and may no longer allow the request.
        try:
            file = await judge.files.update(permit.origin, site, answer, request)
            judge.renew_permit(request, file)
        except BaseException:
            turn.end()
            raise
        return turn

    def process_response(
        self, request: Request, response: Response, spider: Spider | None = None
    ) -> Response:
        turn = self._turns.get(request)
        try:
            if turn is not None and (self._has_store or b"Retry-After" in response.headers):
                self._report(turn, request, response)
        finally:
            self._end_turn(request)
        return response

    def process_exception(
        self, request: Request, exception: Exception, spider: Spider | None = None
    ) -> Request | None:
        self._end_turn(request)
        if self._judge is None:
            return None
        # This middleware is asked first, before one that would take a wait for a failure.
        return self._judge.reschedule(request, exception)

    def _report(self, turn: Slot, request: Request, response: Response) -> None:
        assert self._judge is not None
        gate = self._judge.gate.native
        pauses_before = gate.counts().pauses
        turn.report(response.status, response.headers)
        if gate.counts().pauses == pauses_before:
            return

        origin = self._judge.permits[request].origin
        pause = gate.ready_in(origin)
        logger.warning(
            "%s gave HTTP %d, so it is paused for %.0f s", origin, response.status, pause
        )

    def _warn_of_drops(self, file: File, pause: float) -> None:
        if file not in self._warned_of:
            self._warned_of.add(file)
            message = (
                "The site of %s is paused for %.0f s, so its URLs are dropped; see KAPU_MAX_PAUSE"
            )
            logger.warning(message, file.site.url, pause)

    def _end_turn(self, request: Request) -> None:
        turn = self._turns.pop(request, None)
        if turn is not None:
            turn.end()

    def _end_all_turns(self) -> None:
        for request in list(self._turns):
            self._end_turn(request)
        if self._judge is not None:
            self._judge.gate.native.flush()


def _pause(judge: Judge, permit: Permit) -> float:
    """For how much longer than its usual delay the host gives no turn."""
    return judge.gate.native.ready_in(permit.origin) - permit.delay
