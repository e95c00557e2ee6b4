"""The downloader middleware, which holds each request back until robots.txt allows it."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from scrapy import Request, Spider, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest, NotConfigured

from . import _settings
from ._download import origin_of
from ._engine import Engine
from ._files import File, Files, InvalidOrigin
from ._gate import CrawlGate
from ._waiting import Reschedule, SpiderClosing, WaitingRoom

if TYPE_CHECKING:
    from typing_extensions import Self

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

        agent = _settings.user_agent(self._settings, request.headers.get(b"User-Agent"))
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

    def refusal(
        self, request: Request, reason: str, counter: str, level: int = logging.DEBUG
    ) -> IgnoreRequest:
        """Logs and counts a dropped request, and returns the exception that drops it."""
        logger.log(level, "%s: %s", reason, request)
        self.engine.count(counter)
        return IgnoreRequest(reason)


class RobotsTxtMiddleware:
    """Obeys robots.txt, its HTTP status and its delay, for each scheme, host and port.

    Scrapy passes `spider` to its methods only before version 2.14.
    """

    def __init__(self, crawler: Crawler) -> None:
        if not crawler.settings.getbool("ROBOTSTXT_OBEY"):
            raise NotConfigured
        self._crawler = crawler
        self._judge = Judge(crawler)
        self._rescheduled_at_close: WeakSet[Request] = WeakSet()
        self._unfinished = 0
        crawler.signals.connect(self._report_unfinished, signals.spider_closed)
        if not self._judge.gate.is_shared:
            crawler.signals.connect(self._enforce_delay, signals.request_reached_downloader)
            # AutoThrottle may have lowered the delay on this signal; its receiver comes first.
            crawler.signals.connect(self._enforce_delay, signals.response_downloaded)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request, spider: Spider | None = None) -> None:
        if request.meta.pop(RESCHEDULED, False):
            request.dont_filter = False
        await self._judge.admit(request)

    def process_exception(
        self, request: Request, exception: Exception, spider: Spider | None = None
    ) -> Request | None:
        """Sends a request that has waited back to the scheduler.

        `process_request` could return it, but a subclass that ignored that would let it through.
        """
        if not isinstance(exception, Reschedule):
            return None
        if request in self._rescheduled_at_close:
            # It comes from `engine.download`, which has no scheduler and would try for ever.
            logger.warning("Dropped, since the spider closes: %s", request)
            self._unfinished -= 1
            return None

        copy = request.replace(dont_filter=True)
        if not request.dont_filter:
            copy.meta[RESCHEDULED] = True
        if isinstance(exception, SpiderClosing):
            self._rescheduled_at_close.add(copy)
            self._unfinished += 1
            self._judge.engine.count("waiting_at_close")
        else:
            self._judge.engine.count("rescheduled")
        return copy

    def _enforce_delay(self, request: Request) -> None:
        """Only the downloader's slot knows when a request really leaves, so it does the waiting."""
        permit = self._judge.permits.get(request)
        if permit is not None and permit.delay:
            self._judge.engine.raise_slot_delay(request, permit.delay)

    def _report_unfinished(self) -> None:
        if self._unfinished:
            logger.warning(
                "%d requests were still waiting, and went back to the scheduler. "
                "With a JOBDIR, the next run fetches them",
                self._unfinished,
            )
