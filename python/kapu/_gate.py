"""What the blocking gate, the one for asyncio and Scrapy's have in common."""

from __future__ import annotations

import os
import time
import weakref
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _courier
from ._kapu import NativeGate, Policy, Site, Slot
from ._values import Counts

if TYPE_CHECKING:
    from ._kapu import _Headers, _Url

DEFAULT_TIMEOUT = 30.0


@dataclass(frozen=True)
class Settings:
    """The compiled module reads and checks these."""

    user_agent: str | Sequence[str]
    agent: str | Sequence[str] | None = None
    profile: str | None = None
    store: str | None = field(default=None, repr=False)
    min_delay: float | None = None
    max_delay: float | None = None
    per_host: int | None = None
    delay_after_response: bool = False
    timeout: float = DEFAULT_TIMEOUT
    public_only: bool = False
    cache_bytes: int | None = None
    caller_downloads: bool = False
    """Whether a job leaves each request for a robots.txt to its caller, as a `Download`."""


class ProcessGate:
    """The compiled gate of the current process. Another process gets one that starts empty."""

    def __init__(self, settings: Settings, identity: bytes | None = None) -> None:
        self._settings = settings
        self._identity = identity or os.urandom(16)
        self.is_shared = settings.store is not None
        self._open()
        _gates[self._identity] = self

    def _open(self) -> None:
        courier = _courier.current
        self._native = NativeGate(courier.background, self._settings)
        self._courier = courier
        # Also at exit. The fleet would take a cancelled task's turn for that of a dead worker.
        weakref.finalize(self, self._native.flush)

    @property
    def native(self) -> NativeGate:
        if self._courier is not _courier.current:
            self._open()
        return self._native

    def __reduce__(self) -> tuple[object, tuple[Settings, bytes]]:
        return _unpickle, (self._settings, self._identity)


_gates: weakref.WeakValueDictionary[bytes, ProcessGate] = weakref.WeakValueDictionary()
_unpickled_gates: list[ProcessGate] = []


def _unpickle(settings: Settings, identity: bytes) -> ProcessGate:
    """A pool sends the gate along with each task, and each must find the files and turns so far."""
    gate = _gates.get(identity)
    if gate is None:
        gate = ProcessGate(settings, identity)
        _unpickled_gates.append(gate)
    return gate


class BaseGate:
    def __init__(
        self,
        user_agent: str | Sequence[str],
        *,
        agent: str | Sequence[str] | None = None,
        profile: str | None = None,
        store: str | None = None,
        min_delay: float | None = None,
        max_delay: float | None = None,
        per_host: int | None = None,
        delay_after_response: bool = False,
        timeout: float = DEFAULT_TIMEOUT,
        public_only: bool = False,
        cache_bytes: int | None = None,
    ) -> None:
        """Times are in seconds.

        user_agent: The header with which robots.txt is fetched. The crawler's token is taken from
            it. Of a list of names, the most specific first, the first is sent.
        agent: The name or names that the crawler answers to, if the header does not tell.
        profile: How to read files, such as "google". The default is the agent's own way.
        store: The URL of a Redis or Valkey server, through which workers share files and turns.
        min_delay: The least time between two turns on a host, whatever the site asks.
        max_delay: A site that asks for more is refused, and not waited for.
        per_host: How many turns of one host may be open at once. The default is no limit.
        delay_after_response: Whether a delay runs from the end of a turn, and not from its start.
        timeout: For the whole download of a robots.txt.
        public_only: Whether to refuse sites on private addresses, such as 127.0.0.1.
        cache_bytes: The bound on memory. The default is 256 MiB.
        """
        settings = Settings(
            user_agent,
            agent=agent,
            profile=profile,
            store=store,
            min_delay=min_delay,
            max_delay=max_delay,
            per_host=per_host,
            delay_after_response=delay_after_response,
            timeout=timeout,
            public_only=public_only,
            cache_bytes=cache_bytes,
        )
        self._gate = ProcessGate(settings)

    def ready_at(self, url: _Url) -> float:
        """The earliest `time.monotonic()` at which the host of `url` could give a turn.

        It asks neither the site nor the store, so the turn may come later.
        """
        now = time.monotonic()
        return now + self._gate.native.ready_in(url)

    def counts(self) -> Counts:
        """What the gate has done so far, in this process."""
        return self._gate.native.counts()


class Turn:
    """Permission to make one request now. The request counts as in flight until its block ends."""

    __slots__ = ("_slot", "_url")

    def __init__(self, slot: Slot, url: _Url) -> None:
        self._slot = slot
        self._url = url

    def report(self, status: int, headers: _Headers | None = None) -> None:
        """Tells the gate how the request went.

        A 429 or 503 pauses the host for its Retry-After, or else for 30 seconds.
        """
        self._slot.report(status, headers)

    @property
    def url(self) -> str:
        """The URL as it was judged: with `..` resolved and odd characters escaped, as by a browser."""
        return NativeGate.judged_url(self._url)

    @property
    def delay(self) -> float:
        """The seconds of delay between this turn and the host's next."""
        return self._slot.delay

    @property
    def site(self) -> Site:
        """The robots.txt that allowed the URL."""
        return self._slot.site()

    @property
    def policy(self) -> Policy:
        """What that file means for the crawler."""
        return self.site.policy
