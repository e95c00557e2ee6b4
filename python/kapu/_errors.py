"""Why a gate gives no turn. The compiled module fills in the fields by position."""

import time
from typing import Literal

from ._values import Verdict


class Blocked(Exception):
    """A URL may not be fetched. Its text says why."""

    def __init__(
        self,
        message: str,
        url: str,
        reason: Literal["rule", "unreachable", "paused", "delay"],
        verdict: Verdict,
        status: int | None,
        retry_in: float | None,
        delay: float | None,
    ) -> None:
        super().__init__(message, url, reason, verdict, status, retry_in, delay)
        self.url = url
        self.reason = reason
        """The last two mean that the host's pause, or the site's delay, is over `max_delay`."""
        self.verdict = verdict
        self.status = status
        """The HTTP status of robots.txt, or None if no whole answer came."""
        self.retry_in = retry_in
        """If the refusal will pass: keep the URL, and ask again after so many seconds."""
        self.delay = delay
        """If the pause or the delay is too long: how many seconds the site asks for."""

    def __str__(self) -> str:
        return str(self.args[0])


class NotReady(Exception):
    """A URL is allowed, but its turn has not come, and the caller would not wait."""

    def __init__(self, url: str, seconds: float) -> None:
        super().__init__(url, seconds)
        self.url = url
        self.ready_at = time.monotonic() + seconds
        """When to ask again, on the clock of `time.monotonic`."""

    def __str__(self) -> str:
        return f"the turn of {self.url} is {self.args[1]:.3f} s or more away"


class StoreError(Exception):
    """The shared store cannot be used, and waiting would not help. It says nothing of the URL."""
