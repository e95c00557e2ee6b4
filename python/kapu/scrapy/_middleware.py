"""The downloader middleware, which holds each request back until robots.txt allows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scrapy import Request, Spider, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.utils.httpobj import urlparse_cached

from ._judge import RESCHEDULED, Judge

if TYPE_CHECKING:
    from typing_extensions import Self

# Keys of `meta`: Scrapy's own, and the host for which Scrapy was left to choose that slot.
DOWNLOAD_SLOT = "download_slot"
SLOT_HOST = "_kapu_slot_host"


class RobotsTxtMiddleware:
    """Obeys robots.txt, its HTTP status and its delay, for each scheme, host and port.

    Scrapy passes `spider` to its methods only before version 2.14.
    """

    def __init__(self, crawler: Crawler) -> None:
        if not crawler.settings.getbool("ROBOTSTXT_OBEY"):
            raise NotConfigured
        self._crawler = crawler
        self._judge = Judge(crawler)
        crawler.signals.connect(self._judge.report_unfinished, signals.spider_closed)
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
        _leave_slot_of_other_host(request)
        await self._judge.admit(request)

    def process_exception(
        self, request: Request, exception: Exception, spider: Spider | None = None
    ) -> Request | None:
        """Sends a request that has waited back to the scheduler.

        `process_request` could return it, but a subclass that ignored that would let it through.
        """
        return self._judge.reschedule(request, exception)

    def _enforce_delay(self, request: Request) -> None:
        """Only the downloader's slot knows when a request really leaves, so it does the waiting."""
        permit = self._judge.permits.get(request)
        if permit is not None and permit.delay:
            self._judge.engine.raise_slot_delay(request, permit.delay)


def _leave_slot_of_other_host(request: Request) -> None:
    """A redirect inherits its download slot, so its host would be paced twice, in two slots."""
    host = urlparse_cached(request).hostname
    slot = request.meta.get(DOWNLOAD_SLOT)
    is_chosen_by_user = slot is not None and slot != request.meta.get(SLOT_HOST)
    if is_chosen_by_user:
        return
    if slot != host:
        request.meta.pop(DOWNLOAD_SLOT, None)
    request.meta[SLOT_HOST] = host
