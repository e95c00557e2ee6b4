"""Reads one sitemap."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, starmap
from typing import Any, Protocol, overload

from .._kapu import SitemapReader
from ._faults import warn, warn_if_entries_are_missing
from ._values import Entry, Fault, SitemapError

# The fields of some entries.
Rows = list[tuple[Any, ...]]

LONE_URL = re.compile(r"https?://\S+", re.IGNORECASE)


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


def parse(
    source: bytes | bytearray | memoryview | str | BinaryFile,
    *,
    on_fault: Callable[[Fault], object] | None = None,
    lang: str | None = None,
) -> "Entries":
    """The entries of one sitemap. `source` is its content, or a file opened with mode "rb".

    A file that is no sitemap raises `SitemapError` at once. One that is cut short raises it after
    its last whole entry. A skipped entry gives a `SitemapWarning`. With `on_fault`, that function
    gets every fault instead. `lang` is the language of the faults, such as "nl".
    """
    if isinstance(source, str) and LONE_URL.fullmatch(source):
        warn("this URL is read as a text sitemap that lists it; to fetch it, use walk()")
    if isinstance(source, bytes | bytearray | memoryview | str):
        return Entries(as_bytes(source), on_fault, lang)
    if not hasattr(source, "read"):
        raise TypeError(f"expected bytes, str or a binary file, not {type(source).__name__}")
    return Entries(source, on_fault, lang)


def as_bytes(content: bytes | bytearray | memoryview | str) -> bytes:
    if not isinstance(content, str):
        return bytes(content)
    encoded = content.removeprefix("\ufeff").encode("utf-8", "surrogatepass")
    # The text is decoded already. The mark overrules the encoding that its XML may still declare.
    return codecs.BOM_UTF8 + encoded if encoded else b""


class NoLengthError(SitemapError, TypeError):
    """What `len` raises for a file that is cut short.

    `list` and `list.extend` ask for the length first, and go on to the loop only after a TypeError.
    """


class Entries:
    """What `parse` returns. A loop over it streams the entries, and keeps none.

    From bytes or a str, each loop starts afresh, and `len`, an index or a slice reads all entries
    into memory. A file can be looped over only once; make a `list` for more.
    """

    faults: list[Fault]
    """All that is wrong with the file, as far as it has been read."""

    def __init__(
        self,
        source: bytes | BinaryFile,
        on_fault: Callable[[Fault], object] | None,
        lang: str | None,
    ) -> None:
        self.faults = []
        self._body = source if isinstance(source, bytes) else None
        self._on_fault = on_fault
        self._lang = lang
        self._kept: list[Entry] | None = None
        # Why the kept entries are not all.
        self._cut: Fault | None = None

        # Reading the start now lets `parse` itself refuse what is no sitemap.
        batches = self._read(source)
        first_batch = next(batches, [])
        self._has_entries = bool(first_batch)
        self._first_pass: Iterator[Rows] | None = chain([first_batch], batches)

    def __iter__(self) -> Iterator[Entry]:
        if self._body is None:
            return self._stream()
        return chain.from_iterable(self._stream_or_kept())

    def __bool__(self) -> bool:
        return self._has_entries

    def __len__(self) -> int:
        if self._body is None:
            raise TypeError("the entries of a file have no len(); make a list of them")
        entries = self._keep()
        if self._cut is not None:
            raise NoLengthError(self._cut)
        return len(entries)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if self._body is None:
            raise TypeError("the entries of a file have no index; make a list of them")
        entries = self._keep()
        if self._cut is not None:
            raise SitemapError(self._cut)
        return entries[index]

    def _keep(self) -> list[Entry]:
        if self._kept is None:
            entries: list[Entry] = []
            try:
                entries.extend(self._stream())
            except SitemapError as error:
                self._cut = error.fault
            self._kept = entries
        return self._kept

    def _stream_or_kept(self) -> Iterator[Iterable[Entry]]:
        """Chooses only at the first entry, since `list.extend` calls `len` after `iter`."""
        if self._kept is None:
            yield self._stream()
            return
        yield self._kept
        if self._cut is not None:
            raise SitemapError(self._cut)

    def _stream(self) -> Iterator[Entry]:
        return starmap(Entry, chain.from_iterable(self._start_pass()))

    def _start_pass(self) -> Iterator[Rows]:
        first_pass, self._first_pass = self._first_pass, None
        if first_pass is not None:
            return first_pass
        if self._body is None:
            raise RuntimeError("a file can be read only once; make a list of its entries")
        return self._read(self._body)

    def _read(self, source: bytes | BinaryFile) -> Iterator[Rows]:
        file = io.BytesIO(source) if isinstance(source, bytes) else source
        reader = SitemapReader(file, self._lang)
        while True:
            rows, fault_rows, _ = reader.next_batch()
            faults = list(starmap(Fault, fault_rows))
            must_raise = self._on_fault is None and any(fault.is_fatal for fault in faults)
            if must_raise and faults[-1].kind == "not-a-sitemap":
                # The other faults may tell why, such as damaged gzip data.
                raise SitemapError(faults[-1], *faults[:-1])
            self._report(faults)
            if rows:
                yield rows
            if must_raise:
                raise SitemapError(faults[-1])
            if not rows:
                return

    def _report(self, faults: list[Fault]) -> None:
        for fault in faults:
            # An earlier pass may have told of it.
            if fault in self.faults:
                continue
            self.faults.append(fault)
            if self._on_fault is not None:
                self._on_fault(fault)
            elif not fault.is_fatal:
                warn_if_entries_are_missing(fault)
