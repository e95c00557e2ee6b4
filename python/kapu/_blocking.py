"""`kapu.Gate`: the gate for threads, as with `requests`."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from . import _courier
from ._gate import BaseGate, Turn
from ._kapu import Job, Site
from ._values import Verdict

if TYPE_CHECKING:
    from ._kapu import _Url

T = TypeVar("T")


class Gate(BaseGate):
    """Fetches and caches robots.txt, and says when each URL may be fetched. Threads can share it.

    with gate.turn(url) as turn:
        response = requests.get(url, allow_redirects=False)
        turn.report(response.status_code, response.headers)

    It blocks while it waits. In asyncio, use `kapu.aio.Gate`.
    """

    @contextmanager
    def turn(self, url: _Url, *, wait: bool = True) -> Iterator[Turn]:
        """Waits for the turn of `url`, or raises `kapu.Blocked`.

        With `wait=False` it waits only for a robots.txt and the store, and may raise `kapu.NotReady`.
        """
        slot = _outcome(self._gate.native.turn(url, wait))
        try:
            yield Turn(slot, url)
        finally:
            slot.end()
            # The process may end next, and a pause that was reported must not end with it.
            if self._gate.is_shared:
                _outcome(self._gate.native.flushing())

    def site(self, url: _Url) -> Site:
        """The robots.txt that governs `url`. A failure to fetch it is an answer too."""
        return _outcome(self._gate.native.site(url))

    def check(self, url: _Url) -> Verdict:
        """Whether `url` may be fetched, and why. It takes no turn."""
        return self.site(url).check(url)


def _outcome(job: Job[T]) -> T:
    try:
        while (outcome := job.take()) is None:
            done = threading.Event()
            _courier.current.wake_when_done(job, done.set)
            done.wait()
    except BaseException:
        job.cancel()
        raise
    return outcome
