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
        parser = cls.__new__(cls, Robots.parse(content))
        if cls is not Protego:
            cls.__init__(parser)
        return parser

    def request_rate(self, user_agent: str) -> RequestRate | None:
        """The first Request-rate addressed to the crawler."""
        for rate in self._policy(user_agent).request_rates:
            start, end = (rate.window.start, rate.window.end) if rate.window else (None, None)
            return RequestRate(rate.requests, whole_if_possible(rate.seconds), start, end)
        return None

    def visit_time(self, user_agent: str) -> VisitTime | None:
        """The first Visit-time addressed to the crawler, in UTC."""
        window = self._policy(user_agent).visit_time
        return VisitTime(window.start, window.end) if window else None

    @property
    def sitemaps(self) -> Iterator[str]:
        """The values of the Sitemap lines."""
        return iter(self._robots.sitemaps)

    @property
    def preferred_host(self) -> str | None:
        """The value of the first Host line."""
        return self._robots.host
