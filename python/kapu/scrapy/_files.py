"""The robots.txt of each origin, as the gate has it."""

from __future__ import annotations

import logging
import math
import time
from collections import OrderedDict

from scrapy import Request
from scrapy.exceptions import IgnoreRequest
from scrapy.settings import BaseSettings

from .._kapu import DropIn, NativeGate, Policy, Site
from . import _settings
from ._engine import Engine
from ._gate import Answer, CrawlGate
from ._parser import RobotParser
from ._waiting import WaitingRoom, Wake

logger = logging.getLogger("kapu.scrapy")

# So many of the latest files are kept ready to use. The gate's cache has the others.
MAX_FILES = 1000
# A longer delay makes a crawl look stuck, so it gets a warning.
LONG_DELAY_SECONDS = 60


class InvalidOrigin(Exception):
    """Scrapy takes the URL, but no robots.txt can be named for it."""


class File:
    """One download of a robots.txt. Unlike the gate's `Site`, it answers for any User-Agent."""

    def __init__(self, site: Site, wait_end: float) -> None:
        self.site = site
        self.parser = RobotParser(site.robots)
        self.is_unreachable = site.guidance == "disallow-all"
        self.wait_end = wait_end
        """If it is unreachable: the `time.monotonic()` after which no request waits for it."""
        self._last_policy: tuple[str | bytes, Policy] | None = None

    def is_worth_waiting_for(self) -> bool:
        return time.monotonic() + self.site.expires_in < self.wait_end

    def delay(self, agent: str | bytes) -> float:
        """The seconds that its Crawl-delay and Request-rate ask for now."""
        if self._last_policy is None or self._last_policy[0] != agent:
            self._last_policy = (agent, DropIn(self.site.robots)._policy(agent))
        policy = self._last_policy[1]
        # A crawl that is called Googlebot is not Google's, and keeps a delay that Google ignores.
        return max(NativeGate.delay_asked_by(policy), policy.requested_crawl_delay or 0)


class Files:
    def __init__(
        self, settings: BaseSettings, engine: Engine, room: WaitingRoom, gate: CrawlGate
    ) -> None:
        self._settings = settings
        self._max_wait = _settings.max_wait(settings)
        self._engine = engine
        self._room = room
        self._gate = gate
        # By origin, with the one that was used last at the end.
        self._files: OrderedDict[str, File] = OrderedDict()
        # The origins that a request is asking the gate about, and who else waits for that.
        self._followers: dict[str, list[Wake]] = {}

    async def get(self, origin: str, page: Request) -> File:
        while True:
            file = self._files.get(origin)
            if file is not None and file.site.expires_in > 0:
                self._files.move_to_end(origin)
                return file
            if origin not in self._followers:
                return await self._ask_gate(origin, page)
            if file is not None and file.is_unreachable:
                # The site may well hang again.
                await self._room.park(until=lambda: origin not in self._followers)
            await self._room.wait(subscribe=self._followers[origin].append)

    async def _ask_gate(self, origin: str, page: Request) -> File:
        # To the gate a backslash ends the host, so it would fetch the file of another one.
        if "\\" in origin:
            raise InvalidOrigin
        try:
            job = self._gate.native.site(origin)
        except ValueError as error:
            raise InvalidOrigin from error

        self._followers[origin] = []
        try:
            site, answer = await self._gate.run(job, page)
            return await self.update(origin, site, answer, page)
        finally:
            for wake in self._followers.pop(origin):
                wake()

    async def update(self, origin: str, site: Site, answer: Answer | None, page: Request) -> File:
        """Takes note of what the gate goes by. `answer` is set if `page` has just downloaded it."""
        previous = self._files.get(origin)
        if previous is not None and previous.site == site:
            return previous

        file = File(site, self._wait_end(previous, answer))
        self._files[origin] = file
        self._files.move_to_end(origin)
        if len(self._files) > MAX_FILES:
            self._files.popitem(last=False)

        # Otherwise it comes from the gate's cache, and was announced when it got there.
        if answer is not None or self._gate.is_shared:
            self._warn_of(file, page)
            await self._engine.send_robots_parsed(file.parser, page)
        return file

    def _wait_end(self, previous: File | None, answer: Answer | None) -> float:
        if isinstance(answer, IgnoreRequest):
            # A middleware has refused the request, as the cache does offline, and would again.
            return -math.inf
        if previous is not None and previous.is_unreachable:
            return previous.wait_end
        return time.monotonic() + self._max_wait

    def _warn_of(self, file: File, page: Request) -> None:
        site = file.site
        if file.is_unreachable:
            cause = site.error or f"HTTP {site.status}"
            if file.is_worth_waiting_for():
                result = f"its URLs wait {site.expires_in:.0f} s for the next try"
            else:
                result = "its URLs are dropped for now; see KAPU_MAX_WAIT"
            logger.warning("%s gave %s, so %s", site.url, cause, result)

        delay = file.delay(_settings.user_agent(self._settings, page.headers.get(b"User-Agent")))
        if delay > LONG_DELAY_SECONDS:
            logger.warning("%s asks for %g s between requests; see KAPU_MAX_DELAY", site.url, delay)
