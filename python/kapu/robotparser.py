"""Stands in for `urllib.robotparser`: `from kapu.robotparser import RobotFileParser`."""

from __future__ import annotations

import socket
import time
from collections.abc import Iterable
from http import HTTPStatus
from http.client import HTTPResponse, IncompleteRead
from typing import TYPE_CHECKING, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from ._kapu import SIZE_LIMIT, DropIn, Robots, url_text
from ._numbers import whole_if_possible

if TYPE_CHECKING:
    from ._kapu import _UrlObject

__all__ = ["RequestRate", "RobotFileParser"]

_DEFAULT_TIMEOUT_SECONDS = 30.0
_CHUNK_SIZE = 64 * 1024
_CLIENT_ERRORS = range(400, 500)
_ACCESS_DENIED = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)


class RequestRate(NamedTuple):
    requests: int
    seconds: float


class RobotFileParser:
    """The standard interface and status handling, with the matching of RFC 9309.

    Until a file has been read or parsed, nothing is allowed.
    """

    def __init__(self, url: str | _UrlObject = "") -> None:
        self.allow_all = False
        self.disallow_all = False
        self.last_checked: float = 0
        self.sitemaps: list[str] = []
        self._file = DropIn()
        self.set_url(url)

    def set_url(self, url: str | _UrlObject) -> None:
        """Sets the address from which `read` fetches."""
        # urllib lets None stand for an address that is set later.
        if url is not None and not isinstance(url, str):
            url = url_text(url)
        self.url = url
        address = urlsplit(url)
        self.host = address.netloc
        self.path = address.path

    def read(self, *, user_agent: str | None = None, timeout: float | None = None) -> None:
        """Fetches and parses the file.

        401 and 403 block everything, and any other 4xx allows everything. After a 5xx the last
        answer stands. A network failure raises `OSError`, as does taking over `timeout` seconds.
        """
        timeout = timeout or socket.getdefaulttimeout() or _DEFAULT_TIMEOUT_SECONDS
        try:
            body = _download(self.url, user_agent, timeout)
        except HTTPError as error:
            error.close()
            if error.code in _CLIENT_ERRORS:
                self.disallow_all = error.code in _ACCESS_DENIED
                self.allow_all = not self.disallow_all
            return
        self.allow_all = False
        self.disallow_all = False
        self._replace_file(body)

    def parse(self, lines: Iterable[str]) -> None:
        """Parses the lines of a file, with or without their line ends."""
        if isinstance(lines, str | bytes):
            # A whole file. Iterating over it would make a line of each character.
            self._replace_file(lines)
            return
        bare_lines = [line.rstrip("\r\n") for line in lines]
        self._replace_file("\n".join(bare_lines))

    def can_fetch(self, useragent: str, url: str | _UrlObject) -> bool:
        """Whether `useragent`, a token or a User-Agent header, may fetch `url`."""
        if self.disallow_all:
            return False
        if self.allow_all:
            return True
        if not self.last_checked:
            return False
        return self._file.can_fetch(url, useragent)

    def crawl_delay(self, useragent: str) -> float | None:
        """The first Crawl-delay addressed to the crawler, in seconds."""
        delay = self._file.crawl_delay(useragent)
        if delay is None:
            return None
        return whole_if_possible(delay)

    def request_rate(self, useragent: str) -> RequestRate | None:
        """The first Request-rate addressed to the crawler."""
        rates = self._file._policy(useragent).request_rates
        if not rates:
            return None
        rate = rates[0]
        return RequestRate(rate.requests, whole_if_possible(rate.seconds))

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
        return self._file._urllib_text()

    def _replace_file(self, body: str | bytes) -> None:
        robots = Robots.parse(body)
        self._file = DropIn(robots)
        self.sitemaps = robots.sitemaps
        self.modified()


def _download(url: str, user_agent: str | None, timeout: float) -> bytes:
    # The socket's timeout applies to each read, so a server that sends a byte now and then would
    # never reach it. The deadline applies to the whole download.
    deadline = time.monotonic() + timeout
    headers = {"User-Agent": user_agent} if user_agent else {}
    with urlopen(Request(url, headers=headers), timeout=timeout) as response:
        return _read_body(response, deadline)


def _read_body(response: HTTPResponse, deadline: float) -> bytes:
    """Reads to the end, or to just past the size limit, beyond which nothing is parsed."""
    body = bytearray()
    while chunk := response.read1(_CHUNK_SIZE):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{response.url} took too long")
        body += chunk
        if len(body) > SIZE_LIMIT:
            return bytes(body)

    # `read1` does not notice a connection that ends early, which could cut a rule in half.
    # The response to a `file:` URL has no `length`.
    missing_bytes = getattr(response, "length", None)
    if missing_bytes:
        raise IncompleteRead(bytes(body), missing_bytes)
    return bytes(body)
