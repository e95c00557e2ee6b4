"""Makes the gate's requests for robots.txt through Scrapy's downloader."""

from http import HTTPStatus
from typing import Any

from scrapy import Request
from scrapy.exceptions import IgnoreRequest
from scrapy.http import Response
from scrapy.http.request import NO_CALLBACK
from scrapy.utils.httpobj import urlparse_cached

from .._kapu import Download
from ._engine import Engine

DEFAULT_PORTS = {"http": 80, "https": 443}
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


async def answer(
    download: Download, engine: Engine, page: Request, *, is_shared: bool
) -> Response | Exception:
    """Makes the request on behalf of `page`. Returns what the gate was told."""
    try:
        response = await _response(download, engine, page, is_shared)
        download.respond(response.status, response.headers, response.body)
    except Exception as error:  # noqa: BLE001 - any failure means "no answer"
        if is_shared and isinstance(error, IgnoreRequest):
            # A middleware of this crawl has refused it, which must be no outage for the others.
            download.decline(repr(error))
        else:
            download.fail(repr(error))
        return error
    return response


async def _response(download: Download, engine: Engine, page: Request, is_shared: bool) -> Response:
    conditions = {name: value for name, value in download.headers if name != "user-agent"}
    # Scrapy's cache may keep an answer for ever. An old file must not reach the fleet as a new
    # one, and a 304 would mean "no file" to the next crawl.
    if not is_shared and not conditions:
        response = await engine.download(_request(download.url, page, {}, dont_cache=False))
        if not _is_cached_failure(response):
            return response
    return await engine.download(_request(download.url, page, conditions, dont_cache=True))


def _is_cached_failure(response: Response) -> bool:
    is_failure = (
        response.status == HTTPStatus.TOO_MANY_REQUESTS
        or response.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    )
    return is_failure and "cached" in response.flags


def _request(url: str, page: Request, conditions: dict[str, bytes], *, dont_cache: bool) -> Request:
    """A request with the proxy and the User-Agent of `page`."""
    meta: dict[str, Any] = {
        "dont_obey_robotstxt": True,
        "dont_redirect": True,
        "dont_cache": dont_cache,
        "allow_offsite": True,
    }
    if "proxy" in page.meta:
        meta["proxy"] = page.meta["proxy"]
    copied_headers = ["User-Agent"]
    if page.meta.get("proxy"):
        # If the page has been past Scrapy's proxy middleware, the password has moved here.
        copied_headers.append("Proxy-Authorization")

    # Before Scrapy 2.13, `dont_filter` does the job of `allow_offsite`.
    request = Request(url, NO_CALLBACK, meta=meta, priority=PRIORITY, dont_filter=True)
    request.headers.update(conditions)
    for name in copied_headers:
        if name in page.headers:
            request.headers.setlist(name, page.headers.getlist(name))
    return request
