"""All that differs between the versions of Scrapy and its reactors, or is private to Scrapy."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.utils.defer import deferred_from_coro, maybe_deferred_to_future


def call_later(seconds: float, function: Callable[[], None]) -> None:
    loop = _running_loop()
    if loop is None:
        _reactor().callLater(seconds, function)
    else:
        loop.call_later(seconds, function)


def from_any_thread(function: Callable[[], None]) -> Callable[[], None]:
    """Returns a function that has `function` called soon, on Scrapy's thread."""
    loop = _running_loop()

    def call_soon() -> None:
        if loop is None:
            _reactor().callFromThread(function)
            return
        # The loop may be closed by now.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(function)

    return call_soon


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def _reactor() -> Any:
    # The import installs a reactor, so it must wait until Scrapy has chosen one.
    from twisted.internet import reactor

    return reactor


class Engine:
    """A crawler's engine, which is made only after the middlewares."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler: Any = crawler

    def count(self, name: str) -> None:
        self._crawler.stats.inc_value(f"robotstxt/{name}")

    def middlewares(self) -> list[object]:
        return list(self._crawler.engine.downloader.middleware.middlewares)

    async def download(self, request: Request) -> Response:
        engine = self._crawler.engine
        if hasattr(engine, "download_async"):
            answer = engine.download_async(request)
        else:
            answer = maybe_deferred_to_future(engine.download(request))
        return cast(Response, await answer)

    async def send_robots_parsed(self, parser: object, request: Request) -> None:
        """Does nothing if Scrapy is older than that signal."""
        if hasattr(signals, "robots_parsed"):
            await self._crawler.signals.send_catch_log_async(
                signals.robots_parsed, robotparser=parser, request=request
            )

    def close_spider(self, reason: str) -> None:
        engine = self._crawler.engine
        if hasattr(engine, "close_spider_async"):
            deferred_from_coro(engine.close_spider_async(reason=reason))
        else:
            engine.close_spider(self._crawler.spider, reason)

    def is_closing(self) -> bool:
        """No signal tells: `spider_closed` comes only when all requests have left the downloader."""
        slot = self._slot()
        return slot is None or slot.closing is not None

    def change_concurrency(self, change: int) -> None:
        """Lets so many more requests into the downloader than `CONCURRENT_REQUESTS` says."""
        downloader = self._crawler.engine.downloader
        has_limit = downloader.total_concurrency > 0
        if has_limit:
            downloader.total_concurrency += change
        if change > 0 and not self.is_closing():
            # Otherwise the engine may take five seconds to notice.
            self._slot().nextcall.schedule()

    def raise_slot_delay(self, request: Request, delay: float) -> None:
        """Has the download slot of `request` wait no less than `delay`."""
        downloader = self._crawler.engine.downloader
        slot = downloader.slots.get(request.meta.get(downloader.DOWNLOAD_SLOT))
        if slot is None:
            return
        has_jitter = hasattr(slot, "jitter")
        jitter = slot.jitter if has_jitter else 0.5 * slot.randomize_delay
        shortest_wait = slot.delay * (1 - jitter)
        if shortest_wait >= delay:
            return
        slot.delay = max(slot.delay, delay)
        if has_jitter:
            slot.jitter = 0
        else:
            slot.randomize_delay = False

    def _slot(self) -> Any:
        engine = self._crawler.engine
        return engine._slot if hasattr(engine, "_slot") else engine.slot
