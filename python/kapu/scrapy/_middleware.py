"""The downloader middleware, which holds each request back until robots.txt allows it."""

from __future__ import annotations

import logging
import math
import time
from collections import defaultdict
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest, NotConfigured
from scrapy.utils.defer import maybe_deferred_to_future
from twisted.internet.defer import DeferredLock

from ._download import download_robots, origin_of
from ._site import Site

if TYPE_CHECKING:
    from typing_extensions import Self

logger = logging.getLogger("kapu.scrapy")

# A longer Crawl-delay makes a crawl look stuck, so it gets a warning.
LONG_DELAY_SECONDS = 60


class RobotsTxtMiddleware:
    """Obeys robots.txt, its HTTP status and its Crawl-delay, for each scheme, host and port."""

    def __init__(self, crawler: Crawler) -> None:
        if not crawler.settings.getbool("ROBOTSTXT_OBEY"):
            raise NotConfigured
        self._crawler = crawler
        self._max_delay = crawler.settings.getfloat("KAPU_MAX_DELAY") or math.inf
        self._sites: defaultdict[str, Site] = defaultdict(Site)
        self._fetch_locks: defaultdict[str, DeferredLock] = defaultdict(DeferredLock)
        self._delays: WeakKeyDictionary[Request, float] = WeakKeyDictionary()
        crawler.signals.connect(self._enforce_delay, signals.request_reached_downloader)
        # AutoThrottle may have lowered the delay on this signal; its receiver comes before ours.
        crawler.signals.connect(self._enforce_delay, signals.response_downloaded)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        origin = origin_of(request)
        if origin is None or request.meta.get("dont_obey_robotstxt"):
            return
        site = await self._up_to_date_site(origin, request)
        agent = self._user_agent(request)
        if not site.parser.allowed(request.url, agent):
            raise self._refusal(request, "Forbidden by robots.txt", counter="forbidden")

        delay = site.parser.crawl_delay(agent)
        if not delay:
            return
        if delay > self._max_delay:
            raise self._refusal(request, "Crawl-delay is over KAPU_MAX_DELAY", counter="too_slow")
        self._delays[request] = delay

    async def _up_to_date_site(self, origin: str, request: Request) -> Site:
        site = self._sites[origin]
        if not site.has_expired(time.monotonic()):
            return site

        lock = self._fetch_locks[origin]
        await maybe_deferred_to_future(lock.acquire())
        try:
            # Another request may have fetched the file while this one waited for the lock.
            if site.has_expired(time.monotonic()):
                await self._refresh(site, origin, request)
        finally:
            self._fetch_locks.pop(origin, None)
            lock.release()
        return site

    async def _refresh(self, site: Site, origin: str, request: Request) -> None:
        self._count("request_count")
        try:
            response = await download_robots(self._crawler, origin, request)
        except Exception as error:  # noqa: BLE001 - any failure means "unreachable"
            self._count(f"exception_count/{type(error)}")
            site.record(None, b"", time.monotonic())
            answer = repr(error)
        else:
            self._count("response_count")
            self._count(f"response_status_count/{response.status}")
            site.record(response.status, response.body, time.monotonic())
            answer = f"HTTP {response.status}"

        if site.is_unreachable:
            logger.warning("%s/robots.txt gave %s, so its URLs are dropped for now", origin, answer)
        delay = site.parser.crawl_delay(self._user_agent(request))
        if delay is not None and delay > LONG_DELAY_SECONDS:
            logger.warning("%s asks for %g s between requests; see KAPU_MAX_DELAY", origin, delay)
        await self._crawler.signals.send_catch_log_async(
            signals.robots_parsed, robotparser=site.parser, request=request
        )

    def _enforce_delay(self, request: Request) -> None:
        """Only the downloader's slot knows when a request really leaves, so it does the waiting."""
        downloader = self._crawler.engine.downloader
        slot = downloader.slots.get(downloader.get_slot_key(request))
        delay = self._delays.get(request)
        if slot is None or delay is None:
            return
        shortest_wait = slot.delay * (1 - slot.jitter)
        if shortest_wait < delay:
            slot.delay = max(slot.delay, delay)
            slot.jitter = 0

    def _user_agent(self, request: Request) -> str | bytes:
        settings = self._crawler.settings
        header = request.headers.get(b"User-Agent")
        return settings["ROBOTSTXT_USER_AGENT"] or header or settings["USER_AGENT"] or "*"

    def _refusal(self, request: Request, reason: str, *, counter: str) -> IgnoreRequest:
        """Logs and counts a dropped request, and returns the exception that drops it."""
        logger.debug("%s: %s", reason, request)
        self._count(counter)
        return IgnoreRequest(reason)

    def _count(self, name: str) -> None:
        self._crawler.stats.inc_value(f"robotstxt/{name}")
