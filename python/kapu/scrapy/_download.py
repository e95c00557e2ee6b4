"""Fetches a robots.txt through Scrapy's downloader."""

from typing import Any
from urllib.parse import urlsplit

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest
from scrapy.http import Response
from scrapy.http.request import NO_CALLBACK
from scrapy.utils.httpobj import urlparse_cached

DEFAULT_PORTS = {"http": 80, "https": 443}
REDIRECT_STATUSES = (301, 302, 303, 307, 308)
# RFC 9309 asks crawlers to follow at least five.
MAX_REDIRECTS = 5
# Ahead of pages, as in Scrapy's own middleware.
PRIORITY = 1000


def origin_of(request: Request) -> str | None:
    """`HTTP://user@Example.com:80/a` gives `http://example.com`. None unless it is HTTP(S)."""
    url = urlparse_cached(request)
    default_port = DEFAULT_PORTS.get(url.scheme)
    if default_port is None:
        return None
    _credentials, _, host_and_port = url.netloc.rpartition("@")
    address = host_and_port.lower().removesuffix(f":{default_port}")
    return f"{url.scheme}://{address}"


async def download_robots(crawler: Crawler, origin: str, page: Request) -> Response:
    """The file of `origin`, on behalf of `page`. After too many redirects, the last of them.

    It follows redirects itself, since Scrapy's settings for them are meant for pages.
    """
    url = f"{origin}/robots.txt"
    for _ in range(1 + MAX_REDIRECTS):
        request = _robots_request(url, page)
        if origin_of(request) is None:
            raise IgnoreRequest(f"robots.txt redirects to a {urlsplit(url).scheme}: URL")
        response = await crawler.engine.download_async(request)
        target = _redirect_target(response)
        if target is None:
            break
        url = target
    return response


def _robots_request(url: str, page: Request) -> Request:
    """A request with the proxy and the User-Agent of `page`."""
    meta: dict[str, Any] = {
        "dont_obey_robotstxt": True,
        "dont_redirect": True,
        "allow_offsite": True,
    }
    if "proxy" in page.meta:
        meta["proxy"] = page.meta["proxy"]
    headers = {}
    if b"User-Agent" in page.headers:
        headers[b"User-Agent"] = page.headers.getlist(b"User-Agent")
    return Request(url, NO_CALLBACK, headers=headers, meta=meta, priority=PRIORITY)


def _redirect_target(response: Response) -> str | None:
    location = response.headers.get(b"Location")
    if not location or response.status not in REDIRECT_STATUSES:
        return None
    return response.urljoin(location.decode(errors="replace"))
