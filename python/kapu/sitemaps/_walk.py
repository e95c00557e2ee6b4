"""Walks the sitemaps of a site, with or without asyncio."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from itertools import starmap
from typing import TYPE_CHECKING, Any

from .._kapu import VERSION, SitemapDownloader, SitemapWalk
from ._faults import warn_if_entries_are_missing
from ._parse import as_bytes
from ._values import Entry, Fault, SitemapError

if TYPE_CHECKING:
    from .._kapu import _Url

Fetch = Callable[[str], bytes | Awaitable[bytes]]

DEFAULT_USER_AGENT = f"kapu/{VERSION}"
DEFAULT_TIMEOUT = 30.0


def walk(
    url: "_Url",
    *,
    user_agent: str | None = None,
    timeout: float | None = None,
    fetch: Fetch | None = None,
    on_fault: Callable[[Fault], object] | None = None,
    lang: str | None = None,
) -> "Walk":
    """The pages in a site's sitemaps, for one `for` or `async for`. Each file is fetched when due.

    `url` is a site, a robots.txt, an index or a sitemap. `timeout` is in seconds for each file, and
    30 by default. To use your own client, give `fetch`: it takes a URL, and returns the body or
    raises. With `async for` it may be async.

    The walk keeps no Crawl-delay, and does not ask whether robots.txt allows a sitemap. For that,
    give a `fetch` that takes a turn from a `kapu.Gate` or `kapu.aio.Gate`.

    A bad file gives a `SitemapWarning`, and the walk goes on. If that leaves no page at all, it
    ends with `SitemapError`. With `on_fault`, that function gets every fault instead. `lang` is the
    language of the faults, such as "nl".
    """
    steps = SitemapWalk(url, lang)
    if fetch is None:
        user_agent = DEFAULT_USER_AGENT if user_agent is None else user_agent
        timeout = DEFAULT_TIMEOUT if timeout is None else timeout
        return Walk(steps, SitemapDownloader(user_agent, timeout), on_fault)
    if user_agent is not None or timeout is not None:
        raise TypeError("user_agent and timeout have no effect on fetch; set them in your client")
    return Walk(steps, fetch, on_fault)


def call_in_thread(fetch: Fetch, url: str) -> bytes | Awaitable[bytes]:
    try:
        return fetch(url)
    except StopIteration as error:
        # A future cannot hold this one exception, and would never be done.
        raise RuntimeError("fetch raised StopIteration") from error


class Walk:
    """What `walk` returns. It can be looped over once."""

    faults: list[Fault]
    """All that is wrong with the files that have been read to their end."""

    def __init__(
        self,
        steps: SitemapWalk,
        client: SitemapDownloader | Fetch,
        on_fault: Callable[[Fault], object] | None,
    ) -> None:
        self.faults = []
        self._steps = steps
        self._client = client
        self._on_fault = on_fault
        self._has_started = False
        self._has_pages = False
        # Until a page comes, it is open whether these end as warnings or as the error.
        self._held_faults: list[Fault] = []
        self._first_fetch_error: tuple[str, Exception] | None = None

    def __iter__(self) -> Iterator[Entry]:
        self._start()
        return self._pages()

    def __aiter__(self) -> AsyncIterator[Entry]:
        self._start()
        return self._pages_async()

    def _start(self) -> None:
        if self._has_started:
            raise RuntimeError("a walk can be looped over only once; make a list of its entries")
        self._has_started = True

    def _pages(self) -> Iterator[Entry]:
        while True:
            rows, fault_rows, url = self._steps.next_batch()
            yield from self._unpack(rows, fault_rows)
            if url is not None:
                self._fetch(url)
            elif not rows:
                return self._end()

    async def _pages_async(self) -> AsyncIterator[Entry]:
        # Importing it takes longer than all of kapu.
        import asyncio

        while True:
            rows, fault_rows, url = await asyncio.to_thread(self._steps.next_batch)
            for entry in self._unpack(rows, fault_rows):
                yield entry
            if url is not None:
                await self._fetch_async(url)
            elif not rows:
                self._end()
                return

    def _fetch(self, url: str) -> None:
        if isinstance(self._client, SitemapDownloader):
            return self._steps.download(self._client)
        try:
            body = self._client(url)
        except Exception as error:  # noqa: BLE001 - each client has errors of its own
            return self._fail(url, error)
        if inspect.iscoroutine(body):
            body.close()
            raise TypeError("fetch is async, so loop over the walk with `async for`")
        self._receive(body)

    async def _fetch_async(self, url: str) -> None:
        import asyncio

        if isinstance(self._client, SitemapDownloader):
            try:
                return await asyncio.to_thread(self._steps.download, self._client)
            except asyncio.CancelledError:
                self._client.cancel()
                raise
        try:
            # A blocking function must not hold up the loop. An async one only makes its coroutine.
            answer = await asyncio.to_thread(call_in_thread, self._client, url)
            body = await answer if inspect.isawaitable(answer) else answer
        except Exception as error:  # noqa: BLE001 - each client has errors of its own
            return self._fail(url, error)
        self._receive(body)

    def _receive(self, body: object) -> None:
        if not isinstance(body, bytes | bytearray | memoryview | str):
            raise TypeError(f"fetch must return the body as bytes, not {type(body).__name__}")
        self._steps.receive(as_bytes(body))

    def _fail(self, url: str, error: Exception) -> None:
        if self._first_fetch_error is None:
            self._first_fetch_error = (url, error)
        name = type(error).__name__
        self._steps.fail(f"{name}: {error}" if str(error) else name)

    def _unpack(
        self, rows: list[tuple[Any, ...]], fault_rows: list[tuple[Any, ...]]
    ) -> Iterator[Entry]:
        if rows:
            self._has_pages = True
            self._warn_of_held_faults()
        yield from starmap(Entry, rows)
        for fault in starmap(Fault, fault_rows):
            self.faults.append(fault)
            if self._on_fault is not None:
                self._on_fault(fault)
            elif self._has_pages:
                warn_if_entries_are_missing(fault)
            else:
                self._held_faults.append(fault)

    def _warn_of_held_faults(self) -> None:
        held_faults, self._held_faults = self._held_faults, []
        for fault in held_faults:
            warn_if_entries_are_missing(fault)

    def _end(self) -> None:
        fatal_fault = next((fault for fault in self._held_faults if fault.is_fatal), None)
        if fatal_fault is None:
            return self._warn_of_held_faults()
        # The error speaks for its own file.
        sitemap = fatal_fault.sitemap
        related_faults = []
        for fault in self._held_faults:
            if fault.sitemap != sitemap:
                warn_if_entries_are_missing(fault)
            elif fault is not fatal_fault:
                related_faults.append(fault)
        failed_url, cause = self._first_fetch_error or (None, None)
        error = SitemapError(fatal_fault, *related_faults)
        raise error from (cause if failed_url == sitemap else None)
