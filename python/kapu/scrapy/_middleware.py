from __future__ import annotations

import logging
import math
import time
from collections import defaultdict
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest, NotConfigured
from scrapy.http import Response
from scrapy.http.request import NO_CALLBACK
from scrapy.utils.defer import maybe_deferred_to_future
from scrapy.utils.httpobj import urlparse_cached
from twisted.internet.defer import DeferredLock

from ._site import Site

if TYPE_CHECKING:
    from typing_extensions import Self

logger = logging.getLogger("kapu.scrapy")

DEFAULT_PORTS = {"http": 80, "https": 443}
MOST_REDIRECTS = 5
NOTABLE_DELAY = 60


class RobotsTxtMiddleware:
    """Obeys robots.txt, its HTTP status and its Crawl-delay, for each scheme, host and port."""

    def __init__(self, crawler: Crawler) -> None:
        if not crawler.settings.getbool("ROBOTSTXT_OBEY"):
            raise NotConfigured
        self._crawler = crawler
        self._max_delay = crawler.settings.getfloat("KAPU_MAX_DELAY") or math.inf
        self._sites: defaultdict[str, Site] = defaultdict(Site)
        self._fetching: defaultdict[str, DeferredLock] = defaultdict(DeferredLock)
        self._delays: WeakKeyDictionary[Request, float] = WeakKeyDictionary()
        crawler.signals.connect(self._keep_delay, signals.request_reached_downloader)
        # AutoThrottle may have lowered the delay on this signal; its receiver comes before ours.
        crawler.signals.connect(self._keep_delay, signals.response_downloaded)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        origin = _origin(request)
        if origin is None or request.meta.get("dont_obey_robotstxt"):
            return
        site = await self._site(origin, request)
        agent = self._agent(request)
        if not site.parser.allowed(request.url, agent):
            raise self._refusal(request, "Forbidden by robots.txt", "forbidden")
        if delay := site.parser.crawl_delay(agent):
            if delay > self._max_delay:
                raise self._refusal(request, "Crawl-delay is over KAPU_MAX_DELAY", "too_slow")
            self._delays[request] = delay

    async def _site(self, origin: str, request: Request) -> Site:
        site = self._sites[origin]
        if site.expires <= time.monotonic():
            lock = self._fetching[origin]
            await maybe_deferred_to_future(lock.acquire())
            try:
                if site.expires <= time.monotonic():
                    await self._refresh(site, origin, request)
            finally:
                self._fetching.pop(origin, None)
                lock.release()
        return site

    async def _refresh(self, site: Site, origin: str, request: Request) -> None:
        self._count("request_count")
        try:
            response = await self._download(f"{origin}/robots.txt", request)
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
        if (delay := site.parser.crawl_delay(self._agent(request)) or 0) > NOTABLE_DELAY:
            logger.warning("%s asks for %g s between requests; see KAPU_MAX_DELAY", origin, delay)
        await self._crawler.signals.send_catch_log_async(
            signals.robots_parsed, robotparser=site.parser, request=request
        )

    async def _download(self, url: str, page: Request) -> Response:
        """Follows redirects itself, since Scrapy's settings for them are meant for pages."""
        meta = {"dont_obey_robotstxt": True, "dont_redirect": True, "allow_offsite": True}
        meta |= {key: value for key, value in page.meta.items() if key == "proxy"}
        headers = {key: value for key, value in page.headers.items() if key == b"User-Agent"}
        for _ in range(1 + MOST_REDIRECTS):
            request = Request(url, NO_CALLBACK, headers=headers, meta=meta, priority=1000)
            if _origin(request) is None:
                raise IgnoreRequest(f"robots.txt redirects to a {urlsplit(url).scheme}: URL")
            response = await self._crawler.engine.download_async(request)
            location = response.headers.get(b"Location")
            if not location or response.status not in (301, 302, 303, 307, 308):
                break
            url = response.urljoin(location.decode(errors="replace"))
        return response

    def _keep_delay(self, request: Request) -> None:
        """Only the downloader's slot knows when a request really leaves, so it does the waiting."""
        downloader = self._crawler.engine.downloader
        slot = downloader.slots.get(downloader.get_slot_key(request))
        delay = self._delays.get(request)
        if slot and delay and slot.delay * (1 - slot.jitter) < delay:
            slot.delay, slot.jitter = max(slot.delay, delay), 0

    def _agent(self, request: Request) -> str | bytes:
        settings = self._crawler.settings
        header = request.headers.get(b"User-Agent")
        return settings["ROBOTSTXT_USER_AGENT"] or header or settings["USER_AGENT"] or "*"

    def _refusal(self, request: Request, reason: str, counter: str) -> IgnoreRequest:
        logger.debug("%s: %s", reason, request)
        self._count(counter)
        return IgnoreRequest(reason)

    def _count(self, name: str) -> None:
        self._crawler.stats.inc_value(f"robotstxt/{name}")


def _origin(request: Request) -> str | None:
    url = urlparse_cached(request)
    if url.scheme not in DEFAULT_PORTS:
        return None
    host = url.netloc.rpartition("@")[2].lower()
    return f"{url.scheme}://{host.removesuffix(f':{DEFAULT_PORTS[url.scheme]}')}"
