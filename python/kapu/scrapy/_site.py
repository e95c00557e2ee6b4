"""What is known of one origin's file, and for how long. No I/O happens here."""

from .._kapu import Robots, after_fetch
from ._parser import RobotParser

LIFETIME = 24 * 60 * 60
SHORTEST_RETRY = 60
LONGEST_RETRY = 30 * 60


class Site:
    def __init__(self) -> None:
        self.parser = RobotParser(Robots.unreachable())
        self.is_unreachable = True
        self.expires = float("-inf")
        self._good_copy: Robots | None = None
        self._failing_since: float | None = None

    def record(self, status: int | None, body: bytes, now: float) -> None:
        """Takes in the end of a fetch; a status of None means no answer."""
        has_failed = status is None or status == 429 or not 200 <= status < 500
        since = now if self._failing_since is None else self._failing_since
        self._failing_since = since if has_failed else None
        guidance = after_fetch(
            status, failing_for=now - since, has_good_copy=self._good_copy is not None
        )
        if not has_failed:
            self._good_copy = Robots.parse(body) if guidance == "use-body" else None

        self.is_unreachable = guidance == "disallow-all"
        absence = Robots.unreachable if self.is_unreachable else Robots.unavailable
        self.parser = RobotParser(self._good_copy or absence())
        retry = min(max(now - since, SHORTEST_RETRY), LONGEST_RETRY)
        self.expires = now + (retry if has_failed else LIFETIME)
