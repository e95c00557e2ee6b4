"""Stands in for Protego 0.7: `from kapu.protego import Protego`."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import time
from typing import TYPE_CHECKING, NamedTuple

from ._kapu import DropIn, Robots
from ._numbers import whole_if_possible

if TYPE_CHECKING:
    from typing_extensions import Self

__all__ = ["Protego", "RequestRate", "VisitTime"]


class RequestRate(NamedTuple):
    requests: int
    seconds: float
    start_time: time | None
    end_time: time | None


class VisitTime(NamedTuple):
    start_time: time
    end_time: time


class Protego(DropIn):
    """A robots.txt, read by RFC 9309. `can_fetch` and `crawl_delay` are inherited."""

    @classmethod
    def parse(cls, content: str | bytes) -> Self:
        """Parses the content of a file."""
        # The compiled base class takes the file in `__new__`. A subclass may have an `__init__`
        # of its own, which Protego calls without arguments.
        parser = cls.__new__(cls, Robots.parse(content))
        if cls is not Protego:
            cls.__init__(parser)
        return parser

    def request_rate(self, user_agent: str) -> RequestRate | None:
        """The first Request-rate addressed to the crawler."""
        rates = self._policy(user_agent).request_rates
        if not rates:
            return None
        rate = rates[0]
        seconds = whole_if_possible(rate.seconds)
        if rate.window is None:
            return RequestRate(rate.requests, seconds, None, None)
        return RequestRate(rate.requests, seconds, rate.window.start, rate.window.end)

    def visit_time(self, user_agent: str) -> VisitTime | None:
        """The first Visit-time addressed to the crawler, in UTC."""
        window = self._policy(user_agent).visit_time
        if window is None:
            return None
        return VisitTime(window.start, window.end)

    @property
    def sitemaps(self) -> Iterator[str]:
        """The values of the Sitemap lines."""
        return iter(self._robots.sitemaps)

    @property
    def preferred_host(self) -> str | None:
        """The value of the first Host line."""
        return self._robots.host
