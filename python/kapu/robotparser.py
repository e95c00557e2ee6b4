"""Stands in for `urllib.robotparser`: `from kapu.robotparser import RobotFileParser`."""

import socket
import time
from collections.abc import Iterable
from http.client import HTTPResponse, IncompleteRead
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from ._kapu import SIZE_LIMIT, DropIn, Robots
from ._numbers import whole_if_possible

__all__ = ["RequestRate", "RobotFileParser"]

_DEFAULT_TIMEOUT = 30.0


class RequestRate(NamedTuple):
    requests: int
    seconds: float


class RobotFileParser:
    """The standard interface and status handling, with the matching of RFC 9309.

    Until a file has been read or parsed, nothing is allowed.
    """

    def __init__(self, url: str = "") -> None:
        self.allow_all = False
        self.disallow_all = False
        self.last_checked: float = 0
        self.sitemaps: list[str] = []
        self._file = DropIn()
        self.set_url(url)

    def set_url(self, url: str) -> None:
        """Sets the address from which `read` fetches."""
        self.url = url
        address = urlsplit(url)
        self.host, self.path = address.netloc, address.path

    def read(self, *, user_agent: str | None = None, timeout: float | None = None) -> None:
        """Fetches and parses the file.

        401 and 403 block everything, and any other 4xx allows everything. After a 5xx the last
        answer stands. A network failure raises `OSError`, as does taking over `timeout` seconds.
        """
        timeout = timeout or socket.getdefaulttimeout() or _DEFAULT_TIMEOUT
        deadline = time.monotonic() + timeout
        request = Request(self.url, headers={"User-Agent": user_agent} if user_agent else {})
        try:
            with urlopen(request, timeout=timeout) as response:
                body = _read_until(deadline, response)
        except HTTPError as error:
            error.close()
            if 400 <= error.code < 500:
                self.disallow_all = error.code in (401, 403)
                self.allow_all = not self.disallow_all
        else:
            self.allow_all = self.disallow_all = False
            self._take(body)

    def parse(self, lines: Iterable[str]) -> None:
        """Parses the lines of a file, with or without their line ends."""
        if isinstance(lines, str | bytes):
            self._take(lines)
        else:
            self._take("\n".join(line.rstrip("\r\n") for line in lines))

    def can_fetch(self, useragent: str, url: str) -> bool:
        """Whether `useragent`, a token or a User-Agent header, may fetch `url`."""
        if self.disallow_all or self.allow_all:
            return not self.disallow_all
        return bool(self.last_checked) and self._file.can_fetch(url, useragent)

    def crawl_delay(self, useragent: str) -> float | None:
        """The first Crawl-delay addressed to the crawler, in seconds."""
        delay = self._file.crawl_delay(useragent)
        return None if delay is None else whole_if_possible(delay)

    def request_rate(self, useragent: str) -> RequestRate | None:
        """The first Request-rate addressed to the crawler."""
        for rate in self._file._policy(useragent).request_rates:
            return RequestRate(rate.requests, whole_if_possible(rate.seconds))
        return None

    def site_maps(self) -> list[str] | None:
        """The values of the Sitemap lines, or None if there are none."""
        return self.sitemaps or None

    def mtime(self) -> float:
        """When the file was last read or parsed, as `time.time` counts; 0 if never."""
        return self.last_checked

    def modified(self) -> None:
        """Sets `mtime` to now."""
        self.last_checked = time.time()

    def __str__(self) -> str:
        def lines() -> Iterable[str]:
            for group in self._file._robots.groups():
                yield from (f"User-agent: {agent}" for agent in group.agents)
                for rule in group.rules:
                    yield f"{'Allow' if rule.is_allow else 'Disallow'}: {rule.pattern}"
                yield ""

        return "\n".join(lines()).rstrip("\n")

    def _take(self, body: str | bytes) -> None:
        robots = Robots.parse(body)
        self._file, self.sitemaps = DropIn(robots), robots.sitemaps
        self.modified()


def _read_until(deadline: float, response: HTTPResponse) -> bytes:
    """A socket's timeout alone would let a server hold us with a byte now and then."""
    body = bytearray()
    while len(body) <= SIZE_LIMIT and (chunk := response.read1(1 << 16)):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{response.url} took too long")
        body += chunk
    # `read1` does not notice a connection that ends early. Half a rule must not pass for a whole.
    if len(body) <= SIZE_LIMIT and getattr(response, "length", None):
        raise IncompleteRead(bytes(body), response.length)
    return bytes(body)
