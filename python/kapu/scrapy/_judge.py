"""Decides on each request: it may go, it is dropped, or it waits and is judged anew."""

from __future__ import annotations

import logging
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest

from . import _settings
from ._download import origin_of
from ._engine import Engine
from ._files import File, Files, InvalidOrigin
from ._gate import CrawlGate
from ._waiting import Reschedule, SpiderClosing, WaitingRoom

logger = logging.getLogger("kapu.scrapy")

# A key of `meta`: the request has `dont_filter` only to get through the scheduler a second time.
RESCHEDULED = "_kapu_rescheduled"


class Permit(NamedTuple):
    """`file` allows a request, with `delay` seconds between two of them."""

    origin: str
    file: File
    delay: float


class Judge:
    """Decides on each request of one crawl. Both middlewares use the same one."""

    def __init__(self, crawler: Crawler) -> None:
        self._settings = crawler.settings
        self._max_delay = _settings.max_delay(crawler.settings)
        self.engine = Engine(crawler)
        self.room = WaitingRoom(self.engine)
        self.gate = CrawlGate(crawler.settings, self.engine, self.room)
        self.files = Files(crawler.settings, self.engine, self.room, self.gate)
        self.permits: WeakKeyDictionary[Request, Permit] = WeakKeyDictionary()
        self._rescheduled_at_close: WeakSet[Request] = WeakSet()
        self._unfinished = 0

    async def admit(self, request: Request) -> None:
        """Returns only if `request` may be fetched."""
        self.permits.pop(request, None)
        origin = origin_of(request)
        if origin is None or request.meta.get("dont_obey_robotstxt"):
            return
        try:
            file = await self.files.get(origin, request)
        except InvalidOrigin:
            reason = "No robots.txt for an invalid host or port"
            raise self.refusal(request, reason, "invalid_url", logging.WARNING) from None

        agent = self._agent(request)
        if not file.parser.allowed(request.url, agent):
            if not file.is_unreachable:
                raise self.refusal(request, "Forbidden by robots.txt", "forbidden")
            if not file.is_worth_waiting_for():
                raise self.refusal(request, "robots.txt is unreachable", "unreachable")
            await self.room.park_for(file.site.expires_in)

        delay = file.delay(agent)
        if delay > self._max_delay:
            raise self.refusal(request, "Crawl-delay is over KAPU_MAX_DELAY", "too_slow")
        self.permits[request] = Permit(origin, file, delay)

    def renew_permit(self, request: Request, file: File) -> None:
        """Raises `Reschedule` unless a newer `file` allows `request` at the pace that it has."""
        permit = self.permits[request]
        agent = self._agent(request)
        if not file.parser.allowed(request.url, agent) or file.delay(agent) > permit.delay:
            raise Reschedule
        self.permits[request] = permit._replace(file=file)

    def _agent(self, request: Request) -> str | bytes:
        return _settings.user_agent(self._settings, request.headers.get(b"User-Agent"))

    def reschedule(self, request: Request, exception: Exception) -> Request | None:
        """What goes back to the scheduler, if `exception` says that `request` has waited."""
        if not isinstance(exception, Reschedule):
            return None
        if request in self._rescheduled_at_close:
            # It comes from `engine.download`, which has no scheduler and would try for ever.
            if not exception.is_dropped:
                exception.is_dropped = True
                logger.warning("Dropped, since the spider closes: %s", request)
                self._unfinished -= 1
            return None

        copy = request.replace(dont_filter=True)
        if not request.dont_filter:
            copy.meta[RESCHEDULED] = True
        if isinstance(exception, SpiderClosing):
            self._rescheduled_at_close.add(copy)
            self._unfinished += 1
            self.engine.count("waiting_at_close")
        else:
            self.engine.count("rescheduled")
        return copy

    def report_unfinished(self) -> None:
        if self._unfinished:
            logger.warning(
                "%d requests were still waiting, and went back to the scheduler. "
                "With a JOBDIR, the next run fetches them",
                self._unfinished,
            )

    def refusal(
        self, request: Request, reason: str, counter: str, level: int = logging.DEBUG
    ) -> IgnoreRequest:
        """Logs and counts a dropped request, and returns the exception that drops it."""
        logger.log(level, "%s: %s", reason, request)
        self.engine.count(counter)
        return IgnoreRequest(reason)
