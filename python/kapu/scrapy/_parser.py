"""A parser with the interface that Scrapy's own middleware expects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scrapy import robotstxt
from scrapy.crawler import Crawler

from .._kapu import DropIn, Robots
from ._settings import store_url

if TYPE_CHECKING:
    from typing_extensions import Self


class RobotParser(robotstxt.RobotParser):
    """For `ROBOTSTXT_PARSER`. It reads by RFC 9309, and finds the token in a whole header."""

    def __init__(self, robots: Robots) -> None:
        self._file = DropIn(robots)

    @classmethod
    def from_crawler(cls, crawler: Crawler | None, robotstxt_body: bytes) -> Self:
        settings = getattr(crawler, "settings", None)
        if settings is not None:
            # The parser alone shares nothing, and says so.
            store_url(settings)
        return cls(Robots.parse(robotstxt_body))

    def allowed(self, url: str | bytes, user_agent: str | bytes) -> bool:
        return self._file.can_fetch(url, user_agent)

    def crawl_delay(self, user_agent: str | bytes) -> float | None:
        return self._file.crawl_delay(user_agent)
